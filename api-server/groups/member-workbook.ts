import type { Download } from '#schema/api/contract.ts'
import type { GroupMember } from '#schema/api/group-members.ts'
import type { Language } from '#schema/language.ts'

const TEXTS = {
  ru: { sheet: 'Участники', headers: ['Фамилия', 'Имя', 'Почта', 'Личная ссылка'] },
  en: { sheet: 'Members', headers: ['Last name', 'First name', 'E-mail', 'Personal link'] },
} satisfies Record<Language, unknown>

const WIDTHS = [24, 28, 36, 60]

/** With no group, the template to fill in. Every cell is text, so a name such as `=1+1` is no formula. */
export async function memberWorkbook(
  language: Language,
  group?: { name: string; members: GroupMember[] },
): Promise<Download> {
  const { default: writeXlsx } = await import('write-excel-file/node')
  const { sheet, headers } = TEXTS[language]
  const rows = [
    headers.slice(0, group ? 4 : 3).map((value) => ({ value, fontWeight: 'bold' as const })),
    ...(group?.members ?? []).map(({ surname, name, email, link }) =>
      [surname, name, email, link].map((value) => ({ value, type: String })),
    ),
  ]
  const options = { sheet, stickyRowsCount: 1, columns: WIDTHS.map((width) => ({ width })) }
  return {
    fileName: `${group?.name ?? sheet}.xlsx`,
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    content: await writeXlsx(rows, options).toBuffer(),
  }
}

import type { Download } from '#schema/api/contract.ts'
import type { GroupMember } from '#schema/api/group-members.ts'
import type { Language } from '#schema/language.ts'
import { MEDIA_TYPES } from '../export/media-types.ts'

export interface Table {
  sheet: string
  language: Language
  columns: { title: string; width: number }[]
  rows: string[][]
}

const TEXTS = {
  ru: { sheet: 'Участники', headers: ['Фамилия', 'Имя', 'Почта', 'Личная ссылка'] },
  en: { sheet: 'Members', headers: ['Last name', 'First name', 'E-mail', 'Personal link'] },
} satisfies Record<Language, unknown>
const WIDTHS = [24, 28, 36, 60]

/** With no group, the template to fill in. */
export async function memberWorkbook(
  write: (table: Table) => Promise<Uint8Array>,
  language: Language,
  group?: { name: string; members: GroupMember[] },
): Promise<Download> {
  const { sheet, headers } = TEXTS[language]
  const rows = group?.members.map(({ surname, name, email, link }) => [surname, name, email, link]) ?? []
  const columns = WIDTHS.slice(0, group ? 4 : 3).map((width, at) => ({ title: headers[at] ?? '', width }))
  return {
    fileName: `${group?.name ?? sheet}.xlsx`,
    type: MEDIA_TYPES.XLSX,
    content: await write({ sheet, rows, language, columns }),
  }
}

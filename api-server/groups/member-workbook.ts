import type { GroupMember } from '#schema/api/group-members.ts'
import type { Language } from '#schema/language.ts'
import type { Workbook } from '../export/xlsx/sheet.ts'

const TEXTS = {
  ru: { sheet: 'Участники', headers: ['Фамилия', 'Имя', 'Почта', 'Личная ссылка'] },
  en: { sheet: 'Members', headers: ['Last name', 'First name', 'E-mail', 'Personal link'] },
} satisfies Record<Language, unknown>
const WIDTHS = [24, 28, 36, 60]

/** With no members, the template to fill in. */
export function memberWorkbook(language: Language, members?: readonly GroupMember[]): Workbook {
  const { sheet, headers } = TEXTS[language]
  const rows = members?.map(({ surname, name, email, link }) => [surname, name, email, link]) ?? []
  const columns = WIDTHS.slice(0, members ? 4 : 3).map((width, at) => ({ title: headers[at] ?? '', width }))
  return { title: sheet, language, sheets: [{ name: sheet, columns, rows }] }
}

import type { SheetRow } from '#api-server/import/sheets/sheet.ts'
import { hasAddress } from './addresses.ts'
import { type Columns, nameIn } from './find-columns.ts'
import type { Table } from './find-tables.ts'
import { headingOf, isForeign } from './headings.ts'
import { kindOf, looksLikeName, wordsOf } from './names.ts'

const TOTAL = /^(итого?|всего|количество|кол-во|(grand |sub)?totals?|count)(?!\p{L})/iu
const FOOTER =
  /^(классный|кл\.|руководитель|учитель|преподаватель|куратор|директор|подпись|дата|страница|стр\.|составила?|сформирован[оа]?|примечание|teacher|signature|date|page \d+|generated|exported|printed|note)(?!\p{L})/iu
const TITLE =
  /(?<!\p{L})(список|класс|группа|подгруппа|курс|школа|отч[её]т|мальчики|девочки|list|class|group|grade|school|report|roster)(?!\p{L})|^\d{1,2}\W{0,2}\p{L}\W?$/iu

/** "Учитель: Иванова", but neither "mailto:" nor a time of day. */
const hasCaption = (cell: string) => /\p{L}(?<!mailto):(?!\/)/iu.test(cell)
const startsWithName = (text: string) =>
  wordsOf(text).slice(0, 2).some(kindOf) && !TITLE.test(wordsOf(text)[0] ?? '')

/** Totals, signatures, titles of sections and bare numbers. In doubt a row is a person, so that it is reported. */
function isFurniture(cells: string[], { email, name, surname }: Columns): boolean {
  const texts = cells.filter((cell) => /[\p{L}@]/u.test(cell))
  const [first] = texts
  if (first === undefined) return !cells[email ?? -1] || !cells[name ?? -1]
  if (hasAddress(cells[email ?? -1] ?? '')) return FOOTER.test(first) && hasCaption(first)
  if (TOTAL.test(first)) return true
  // A column of roles may say "Учитель" too.
  const isInNames = [name, surname].includes(cells.indexOf(first))
  if (FOOTER.test(first)) return texts.length === 1 || isInNames || hasCaption(first) || first.includes(' ')
  return texts.length === 1 && TITLE.test(first) && !startsWithName(first)
}

/** Where a list begins when no header says so, a row has to look like a person to count as one. */
function opensList({ cells }: SheetRow, { email, name, surname }: Columns, needsAddress: boolean): boolean {
  const names = [name, surname].map((column) => nameIn(cells[column ?? -1])).filter(Boolean)
  const address = cells[email ?? -1] ?? ''
  const first = cells.find(Boolean) ?? ''
  if (names.some(isForeign) || (hasCaption(first) && !kindOf(wordsOf(first)[0]))) return false
  if (hasAddress(address)) return !needsAddress || !cells.some((cell) => FOOTER.test(cell))
  if (needsAddress || names.length === 0 || !names.every(looksLikeName) || names.some(headingOf)) return false
  const isCapitalised = names.flatMap(wordsOf).every((word) => /^\p{Lu}/u.test(word))
  return (
    cells.filter(Boolean).length > 1 ||
    (isCapitalised && names.some((text) => text.includes(' ') || kindOf(text)))
  )
}

/** The rows of a table that are meant as people, complete or not. */
export function personRows({ header, above, rows }: Table, columns: Columns): SheetRow[] {
  const fromFirstPerson = (list: SheetRow[], needsAddress: boolean) => {
    const start = list.findIndex(
      (row) => !isFurniture(row.cells, columns) && opensList(row, columns, needsAddress),
    )
    return start < 0 ? [] : list.slice(start)
  }
  const body = header.length > 0 ? [...fromFirstPerson(above, true), ...rows] : fromFirstPerson(rows, false)
  return body.filter(({ cells }) => !isFurniture(cells, columns))
}

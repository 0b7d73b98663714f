import { readDelimited } from '#api-server/import/sheets/read-delimited.ts'
import { readSheets } from '#api-server/import/sheets/read-sheets.ts'
import type { ReadFault, SheetRow } from '#api-server/import/sheets/sheet.ts'
import type { MemberSkip } from '#schema/api/group-members.ts'
import { cleanLine } from '#schema/text.ts'
import { hasAddress, unwrapAddress, withLinkedAddress } from './addresses.ts'
import { type Columns, findColumns, nameIn } from './find-columns.ts'
import { findTables, type Table } from './find-tables.ts'
import { headingOf } from './headings.ts'
import { kindOf, looksLikeName, splitName, wordsOf } from './names.ts'
import { personRows } from './person-rows.ts'
import { holdsSeveral, isWholeName, splitRecipients, unfold } from './side-by-side.ts'

export interface MemberRow {
  line: number
  /** Only when the rows come from several sheets. */
  sheet?: string
  name: string
  surname: string
  email: string
  /** What the source itself holds against the person. */
  skip?: MemberSkip
}

export type SheetFault = ReadFault | 'no_name_column' | 'no_people'

/** Longer than any name or address. Cutting first bounds the work that one cell can cause. */
const MAX_CELL = 500
/** What people write in the place of an address that someone does not have. */
const NO_ADDRESS = /^([-–—?]+|нет( почты)?|отсутствует|none?|n\/a)$/i

/** Excel puts a CSV with a separator it does not expect into column A, and people save it so. */
function splitLoneColumn(rows: SheetRow[]): SheetRow[] {
  if (rows.some(({ cells, links }) => cells.length > 1 || links)) return rows
  const lines = rows.map(({ cells }) => cleanLine(cells[0] ?? '', MAX_CELL))
  // A column of names has commas of its own: "Фамилия, имя" above them, or "Lee, Ann" under "Name".
  const plain = lines.filter((line) => !/[,;|]/.test(line))
  const isOfNames = plain.length * 2 > lines.length || plain.some((line) => headingOf(line)?.rank === 2)
  if (isOfNames && !lines.some(hasAddress)) return rows
  return readDelimited(lines.join('\n')).map(({ line, cells }) => ({
    line: rows[line - 1]?.line ?? line,
    cells,
  }))
}

function cleanRow({ line, cells, links }: SheetRow): SheetRow {
  function clean(cell: string): string {
    const isList = cell.includes('\n') && holdsSeveral(cell.slice(0, MAX_CELL))
    const text = isList ? cell.replaceAll('\n', ', ') : cell
    return text && cleanLine(text, MAX_CELL).replaceAll('\u00ad', '').normalize('NFC')
  }
  return { line, cells: cells.map((cell, column) => withLinkedAddress(clean(cell), links?.[column])) }
}

function memberOf({ line, cells }: SheetRow, columns: Columns): MemberRow {
  const text = (column = -1) => nameIn(cells[column])
  const { name, surname } = columns.order
    ? splitName(text(columns.name), columns.order)
    : { name: text(columns.name), surname: text(columns.surname) }
  const patronymic = text(columns.patronymic)
  const addsPatronymic =
    name && looksLikeName(patronymic) && !/^нет$/i.test(patronymic) && !name.endsWith(` ${patronymic}`)
  const { address } = unwrapAddress(cells[columns.email ?? -1] ?? '')
  const email = NO_ADDRESS.test(address) ? '' : address
  if (holdsSeveral(text(columns.name)))
    return { line, name: text(columns.name), surname: '', email, skip: 'several_people' }
  return { line, name: addsPatronymic ? `${name} ${patronymic}` : name, surname, email }
}

/** With no headings, another name in a row may be a classmate or a parent. So it is reported, and not added. */
function othersIn({ line, cells }: SheetRow, { name, surname }: Columns): MemberRow[] {
  return cells
    .map((cell) => nameIn(cell))
    .filter((text, column) => column !== name && column !== surname && isWholeName(text))
    .map((text) => ({ line, name: text, surname: '', email: '', skip: 'several_people' }))
}

function swapped(columns: Columns): Columns {
  const { name, surname, order } = columns
  if (order) return { ...columns, order: order === 'given-first' ? 'surname-first' : 'given-first' }
  return { ...columns, name: surname, surname: name }
}

interface Found {
  sheet: string
  table: Table
  columns: Columns
}

const hasNames = ({ columns }: Found) => (columns.name ?? columns.surname) !== undefined

function holdsKnownNames({ table: { rows }, columns: { name = -1, surname = -1 } }: Found): boolean {
  const known = rows.filter(({ cells }) =>
    wordsOf(`${cells[name] ?? ''} ${cells[surname] ?? ''}`).some(kindOf),
  )
  return known.length * 5 >= rows.length
}

/** The signs of a list of people, surest first. Only the sheets with the surest are read: the rest are notes or marks. */
const SIGNS: ((found: Found) => boolean)[] = [
  ({ columns }) => columns.email !== undefined,
  (found) => hasNames(found) && found.table.header.some((label) => headingOf(label)?.rank === 2),
  (found) => hasNames(found) && holdsKnownNames(found),
]

/**
 * Every row of a spreadsheet that is meant as a person. Nothing is validated: a field may be empty or wrong.
 * With `swap`, what looks like the surname is read as the name.
 */
export function readMembers(file: Uint8Array, swap = false): { rows: MemberRow[] } | { fault: SheetFault } {
  const read = readSheets(file)
  if ('fault' in read) return read
  const sheets = read.sheets.map(({ name, rows }) =>
    findTables(splitRecipients(splitLoneColumn(rows)).map(cleanRow))
      .flatMap(unfold)
      .map((table): Found => {
        const cells = (table.rows.length > 0 ? table.rows : table.above).map((row) => row.cells)
        return { sheet: name, table, columns: findColumns(table.header, cells) }
      }),
  )
  const sign = SIGNS.find((each) => sheets.flat().some(each))
  const tables = sheets.filter((found) => sign && found.some(sign)).flat()
  if (!tables.some(hasNames)) return { fault: 'no_name_column' }
  const members = tables.flatMap(({ sheet, table, columns }) =>
    personRows(table, columns)
      .flatMap((row) => [
        memberOf(row, swap ? swapped(columns) : columns),
        ...(table.header.length === 0 ? othersIn(row, columns) : []),
      ])
      .map((member) => ({ sheet, member })),
  )
  if (members.length === 0) return { fault: 'no_people' }
  const isSeveral = members.some(({ sheet }) => sheet !== members[0]?.sheet)
  return { rows: members.map(({ sheet, member }) => (isSeveral ? { ...member, sheet } : member)) }
}

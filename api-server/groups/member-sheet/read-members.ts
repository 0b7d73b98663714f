import { readDelimited } from '#api-server/import/sheets/read-delimited.ts'
import { readSheets } from '#api-server/import/sheets/read-sheets.ts'
import type { ReadFault, SheetRow } from '#api-server/import/sheets/sheet.ts'
import { cleanLine } from '#schema/text.ts'
import { unwrapAddress, withLinkedAddress } from './addresses.ts'
import { type Columns, findColumns, nameIn } from './find-columns.ts'
import { findTables } from './find-tables.ts'
import { looksLikeName, splitName } from './names.ts'
import { personRows } from './person-rows.ts'

export interface MemberRow {
  line: number
  /** Only when the rows come from several sheets. */
  sheet?: string
  name: string
  surname: string
  email: string
}

export type SheetFault = ReadFault | 'no_email_column' | 'no_name_column' | 'no_people'

/** Longer than any name or address. Cutting first bounds the work that one cell can cause. */
const MAX_CELL = 500

/** Excel puts a CSV with a separator it does not expect into column A, and people save it so. */
function splitLoneColumn(rows: SheetRow[]): SheetRow[] {
  if (rows.some(({ cells, links }) => cells.length > 1 || links)) return rows
  const text = rows.map(({ cells }) => cleanLine(cells[0] ?? '', MAX_CELL)).join('\n')
  return readDelimited(text).map(({ line, cells }) => ({ line: rows[line - 1]?.line ?? line, cells }))
}

function cleanRow({ line, cells, links }: SheetRow): SheetRow {
  const clean = (cell: string) => cell && cleanLine(cell, MAX_CELL).replaceAll('\u00ad', '').normalize('NFC')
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
  const email = unwrapAddress(cells[columns.email ?? -1] ?? '').address
  return { line, name: addsPatronymic ? `${name} ${patronymic}` : name, surname, email }
}

/** Every row of a spreadsheet that is meant as a person. Nothing is validated: a field may be empty or wrong. */
export function readMembers(file: Uint8Array): { rows: MemberRow[] } | { fault: SheetFault } {
  const read = readSheets(file)
  if ('fault' in read) return read
  const tables = read.sheets.flatMap(({ name, rows }) => {
    const found = findTables(splitLoneColumn(rows).map(cleanRow)).map((table) => {
      const cells = table.rows.length > 0 ? table.rows : table.above
      return {
        sheet: name,
        table,
        columns: findColumns(
          table.header,
          cells.map((row) => row.cells),
        ),
      }
    })
    return found.some(({ columns }) => columns.email !== undefined) ? found : []
  })
  if (tables.length === 0) return { fault: 'no_email_column' }
  if (tables.every(({ columns }) => (columns.name ?? columns.surname) === undefined))
    return { fault: 'no_name_column' }
  const members = tables.flatMap(({ sheet, table, columns }) =>
    personRows(table, columns).map((row) => ({ sheet, member: memberOf(row, columns) })),
  )
  if (members.length === 0) return { fault: 'no_people' }
  const isSeveral = members.some(({ sheet }) => sheet !== members[0]?.sheet)
  return { rows: members.map(({ sheet, member }) => (isSeveral ? { ...member, sheet } : member)) }
}

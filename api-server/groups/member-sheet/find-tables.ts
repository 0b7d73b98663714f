import type { SheetRow } from '#api-server/import/sheets/sheet.ts'
import { hasAddress } from './addresses.ts'
import { headingOf, isForeign } from './headings.ts'

export interface Table {
  /** Empty for a list with no header. */
  header: string[]
  /** What stands above a sheet's first header: titles, or people if the header was sorted in among them. */
  above: SheetRow[]
  rows: SheetRow[]
}

const filled = (row?: SheetRow) => row?.cells.filter(Boolean).length ?? 0
const holdsAddress = ({ cells }: SheetRow) => cells.some((cell) => hasAddress(cell) && !headingOf(cell))

/** Two headings of different kinds, one of them plain, make a header wherever they stand. */
function isHeader(row: SheetRow): boolean {
  if (holdsAddress(row)) return false
  const headings = row.cells.flatMap((cell) => headingOf(cell) ?? [])
  const roles = new Set(headings.map(({ role }) => role))
  return roles.size > 1 && headings.some(({ role, rank }) => rank === 2 && role !== 'person')
}

/** Failing that, the last row before the addresses that has any heading, unless it is a title or a value. */
function likelyHeader(rows: SheetRow[]): SheetRow | undefined {
  const first = rows.findIndex((row) => holdsAddress(row) && filled(row) >= Math.min(2, filled(rows.at(-1))))
  return rows.slice(0, first < 0 ? 30 : first).findLast((row, at) => {
    const next = rows[at + 1]
    const hasHeading = row.cells.some((cell, column) => headingOf(cell) && cell !== next?.cells[column])
    return hasHeading && (filled(row) > 1 || filled(next) < 2)
  })
}

/** Merged cells above a header say whose its columns are: "Родитель" over "ФИО" and "Почта". */
function withOwners(header: SheetRow, upper?: SheetRow): string[] {
  if (upper?.line !== header.line - 1 || filled(upper) < 2) return header.cells
  let owner = ''
  return header.cells.map((cell, column) => {
    owner = upper.cells[column] || owner
    return isForeign(owner) && !owner.includes(':') ? `${cell} ${owner}` : cell
  })
}

/** Cuts a sheet at its headers. One that merely repeats the last, as on a printed page, starts nothing new. */
export function findTables(rows: SheetRow[]): Table[] {
  const headers = new Set(rows.filter(isHeader))
  const likely = headers.size === 0 ? likelyHeader(rows)?.cells.join('\n') : undefined
  let table: Table = { header: [], above: [], rows: [] }
  const tables = [table]
  for (const [at, row] of rows.entries()) {
    if (!headers.has(row) && row.cells.join('\n') !== likely) {
      table.rows.push(row)
      continue
    }
    const header = withOwners(row, rows[at - 1])
    if (table.header.length === 0) Object.assign(table, { header, above: table.rows, rows: [] })
    else if (table.rows.length === 0) {
      // The lower half of a header of two rows.
      for (const [column, cell] of header.entries())
        table.header[column] = cell || (table.header[column] ?? '')
    } else if (header.join('\n') !== table.header.join('\n')) {
      table = { header, above: [], rows: [] }
      tables.push(table)
    }
  }
  return tables
}

import type { SkipCode } from '#schema/import/reasons.ts'
import type { Entry } from '../questions/question.ts'
import type { Sheet, SheetRow } from '../sheets/sheet.ts'
import { type Columns, columnsOf, isAdvice } from './columns.ts'
import { guessColumns } from './guess-columns.ts'
import { cellAt, keyReader } from './row-keys.ts'
import { rowQuestion } from './row-question.ts'
import { TEMPLATE_TEXTS } from './template-texts.ts'

/** How far down a header is looked for. */
const HEADER_ROWS = 100
const GUIDES = Object.values(TEMPLATE_TEXTS).map(({ guide }) => guide.name)

interface Table {
  columns: Columns
  rows: SheetRow[]
  isGuessed?: boolean
  /** The header's `fields`. */
  fields?: number
}

/** The line under the header of a table in Markdown. */
const isRule = ({ cells }: SheetRow) => cells.every((cell) => /^(:?-+:?)?$/.test(cell))

/** The sum of the times or the points, under the questions. */
const isTotal = ({ cells }: SheetRow, { question, options }: Columns) =>
  /^(total|sum|итого|всего):?$/i.test(cellAt(cells, question)) &&
  options.length > 0 &&
  !options.some(({ column }) => cellAt(cells, column))

export function headedTable({ rows }: Sheet): Table | undefined {
  for (const [at, header] of rows.slice(0, HEADER_ROWS).entries()) {
    const columns = columnsOf(header)
    if (!columns) continue
    const asked = [columns.question, columns.key, ...columns.options.map(({ column }) => column)]
    const repeatsHeader = ({ cells }: SheetRow) =>
      asked.every((column) => cellAt(cells, column) === cellAt(header.cells, column))
    // A template numbers its empty rows, and may give each a time and a type.
    const isFilled = ({ cells }: SheetRow) => asked.some((column) => cellAt(cells, column))
    return {
      columns,
      fields: header.fields,
      rows: rows
        .slice(at + 1)
        .filter(
          (row) =>
            isFilled(row) &&
            !repeatsHeader(row) &&
            !isAdvice(row, columns) &&
            !isRule(row) &&
            !isTotal(row, columns),
        ),
    }
  }
  return undefined
}

/** A CSV row with more fields than its header has a comma that was not quoted. Most often it is in a key: 1,3. */
function mended(row: SheetRow, { columns: { key }, fields = Number.POSITIVE_INFINITY }: Table) {
  const { cells } = row
  const surplus = (row.fields ?? 0) - fields
  if (key === undefined || surplus <= 0) return { row, isShifted: false }
  const parts = cells.slice(key, key + surplus + 1)
  const isKey =
    parts.length > 1 && parts.every((part, at) => /^[1-8]$/.test(part) && part > (parts[at - 1] ?? ''))
  if (!isKey) return { row, isShifted: cells.length > fields && !cells.includes('typing') }
  return { row: { ...row, cells: cells.toSpliced(key, parts.length, parts.join()) }, isShifted: true }
}

function rowEntries(table: Table, section?: string): Entry[] {
  const { columns } = table
  const readKey = keyReader(columns, table.rows)
  let isGuessUntold = table.isGuessed
  return table.rows.map((written) => ({
    section,
    place() {
      const text = cellAt(written.cells, columns.question) || written.cells.filter(Boolean).join(' | ')
      return { row: written.line, excerpt: section ? `${section}: ${text}` : text }
    },
    read() {
      const { row, isShifted } = mended(written, table)
      const questions = rowQuestion(row, columns, readKey)
      if (typeof questions === 'string') return questions
      const doubts: SkipCode[] = isGuessUntold ? ['columns_guessed'] : isShifted ? ['cells_shifted'] : []
      isGuessUntold = false
      return questions.map((each) => ({ ...each, changes: [...(each.changes ?? []), ...doubts] }))
    },
  }))
}

function guessedTable({ rows }: Sheet): Table | undefined {
  const guessed = guessColumns(rows)
  return guessed && { ...guessed, isGuessed: true }
}

/** The rows of every sheet that has questions. Nothing, if none has. */
export function sheetEntries(all: readonly Sheet[]): Entry[] | undefined {
  const sheets = all.filter(({ name }) => !GUIDES.includes(name))
  const tables = sheets.map((sheet) => headedTable(sheet) ?? guessedTable(sheet))
  const count = tables.filter(Boolean).length
  if (count === 0) return undefined
  return sheets.flatMap(({ name, rows }, at): Entry[] => {
    const table = tables[at]
    if (table) return rowEntries(table, count > 1 ? name : undefined)
    return [{ place: () => ({ row: rows[0]?.line, excerpt: name }), read: () => 'sheet_skipped' }]
  })
}

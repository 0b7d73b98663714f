import Papa from 'papaparse'
import { type Cells, columnCount } from '#schema/elements/grid.ts'

const isFilled = (cell = '') => cell !== ''
const filledIn = (row: readonly string[]) => row.filter((cell) => isFilled(cell)).length

/** A tab is what spreadsheets copy with. Semicolons and commas count only if every line has as many. */
function delimiterOf(text: string): string {
  if (text.includes('\t')) return '\t'
  const isDelimiter = (delimiter: string) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' })
    // A title, or several lines of one, may come first.
    const [first = [], ...rest] = data.slice(
      Math.max(
        0,
        data.findIndex(({ length }) => length > 1),
      ),
    )
    // A column of "1,5" and "2,25" is one column of numbers.
    const isDecimals =
      delimiter === ',' && [first, ...rest].every((row) => /^\s*-?\d+,\d+\s*$/.test(row.join()))
    return (
      first.length > 1 &&
      rest.length > 0 &&
      rest.every(({ length }) => length === first.length) &&
      !isDecimals
    )
  }
  return [';', ','].find(isDelimiter) ?? '\t'
}

/** Cells as a spreadsheet copies them or saves them as text. Every row is as long as the others. */
export function parseCells(pasted: string, { tabsOnly = false } = {}): Cells {
  const text = pasted
    .replace(/^\ufeff?(sep=.\r?\n)?/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*\n|\n(```\n?)?$/g, '')
  const delimiter = tabsOnly ? '\t' : delimiterOf(text)
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' })
  // Some spreadsheets do not quote a cell that starts with a quotation mark.
  const rows = errors.length > 0 ? text.split('\n').map((line) => line.split(delimiter)) : data
  const length = rows.reduce((longest, row) => Math.max(longest, row.length), 1)
  return rows.map((row) => Array.from({ length }, (_, column) => row[column]?.trim() ?? ''))
}

/** Without the empty rows and columns that were selected along with the data. */
export function withoutBlanks(cells: Cells): Cells {
  const rows = cells.filter((row) => filledIn(row) > 0)
  const used = (cells[0] ?? []).map((_, column) => rows.some((row) => isFilled(row[column])))
  return rows.map((row) => row.filter((_, column) => used[column]))
}

/** Splits off the rows above the headings that hold one cell each, such as a title. */
export function withoutTitle(cells: Cells): { title: string; cells: Cells } {
  const start = cells.findIndex((row) => filledIn(row) > 1 || !isFilled(row[0]))
  if (start <= 0 || columnCount(cells.slice(0, 1)) === 1) return { title: '', cells }
  return { title: cells[0]?.[0] ?? '', cells: withoutBlanks(cells.slice(start)) }
}

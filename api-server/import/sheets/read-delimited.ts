import Papa from 'papaparse'
import { collectRows, MAX_COLUMNS, type SheetRow } from './sheet.ts'

/** On a tie the earlier one wins: it is less likely to be part of a cell's text. */
const SEPARATORS = ['\t', ';', '|', ',']

type Visit = (cells: string[], line: number) => void

/** False when it stopped at a quotation mark that does not close its cell. */
function visitRecords(text: string, delimiter: string, visit: Visit): boolean {
  let line = 0
  let sound = true
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      sound = errors.length === 0
      if (sound) visit(data, ++line)
      else parser.abort()
    },
  })
  return sound
}

/** A stray quotation mark would swallow the rows below it, so such a file is read a line at a time. */
function visitLines(text: string, delimiter: string, visit: Visit): void {
  for (const [at, line] of text.split('\n').entries()) {
    const quoted = line.includes('"') && visitRecords(line, delimiter, (cells) => visit(cells, at + 1))
    if (!quoted) visit(line.split(delimiter, MAX_COLUMNS), at + 1)
  }
}

/** How well a separator explains the text: many rows of one width, cut where prose would not have it. */
function fitOf(sample: string, delimiter: string): number {
  const byWidth = new Map<number, number>()
  visitLines(sample, delimiter, (cells) => {
    if (cells.length < 2) return
    const inProse = cells.slice(1).every((cell) => cell.startsWith(' '))
    const inQuotes = cells.some((cell) => cell.split('"').length % 2 === 0)
    const trailing = cells.length === 2 && !cells[1]
    byWidth.set(cells.length, (byWidth.get(cells.length) ?? 0) + (inProse || inQuotes || trailing ? 1 : 4))
  })
  const fits = [...byWidth.values()]
  return Math.max(0, ...fits) + fits.reduce((sum, fit) => sum + fit, 0)
}

function separatorOf(text: string): string {
  const sample = text.trimStart().slice(0, 50_000)
  const fits = SEPARATORS.map((separator) => fitOf(sample, separator))
  return SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ','
}

/** CSV and its kin. As in Excel, a `sep=` line is not a row, and a cell's line breaks start none. */
export function readDelimited(file: string): SheetRow[] {
  const declared = /^"?sep=([^\n"])"?[,;\t ]*(\n|$)/i.exec(file)
  const text = file.slice(declared?.[0].length)
  const delimiter = declared?.[1] ?? separatorOf(text)
  let sheet = collectRows()
  const visit: Visit = (cells, line) => {
    for (const [column, cell] of cells.entries()) sheet.put(line, column, cell)
  }
  if (!visitRecords(text, delimiter, visit)) {
    sheet = collectRows()
    visitLines(text, delimiter, visit)
  }
  return sheet.rows()
}

// Cells that were copied without their header. They are taken only where one reading fits them.
import { keyByLabel, keyByText } from '../questions/key.ts'
import type { SheetRow } from '../sheets/sheet.ts'
import type { Columns } from './columns.ts'
import { kindOf } from './kinds.ts'

const SAMPLE_ROWS = 50
/** The times that Kahoot, Quizizz and Blooket offer. */
const USUAL_TIME = /^(5|10|15|20|25|30|40|45|60|90|120|180|240|300)$/
const MAX_WIDTH = 16

const range = (start: number, end: number) =>
  Array.from({ length: Math.max(0, end - start) }, (_, at) => start + at)

/** With the key of each row in one column, where rows end with their keys after more or fewer options. */
function aligned(rows: readonly SheetRow[], width: number): SheetRow[] {
  return rows.map(({ line, cells }) => ({
    line,
    cells: [
      ...range(0, width - 1).map((at) => (at < cells.length - 1 ? (cells[at] ?? '') : '')),
      cells.at(-1) ?? '',
    ],
  }))
}

function guess(rows: readonly SheetRow[], width: number): Columns | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells)
  const most = (holds: (cells: string[]) => unknown, share = 0.75) =>
    sample.filter(holds).length >= sample.length * share
  const column = (at: number, pattern: RegExp) => most((cells) => pattern.test(cells[at] ?? ''))
  const question = column(0, /^\d{0,4}[.)]?$/) ? 1 : 0
  const asks = column(question, /[?:…]$|___/)
  if (!asks && !column(question, /\p{L} \S/u)) return undefined
  if (width === question + 2)
    return column(question, /\?$/) ? { question, key: question + 1, options: [], wrong: [] } : undefined

  const type = most((cells) => kindOf(cells[question + 1] ?? '')) ? question + 1 : undefined
  const first = (type ?? question) + 1
  const readings = range(first + 2, width).flatMap((key): Columns[] => {
    // Kahoot and Blooket have the time between four answers and the key.
    const isTimed =
      key === first + 5 &&
      column(key - 1, USUAL_TIME) &&
      !most((cells) => USUAL_TIME.test(cells[first] ?? ''), 1)
    const places = range(first, isTimed ? key - 1 : key)
    const isKey = (cells: string[]) => {
      const offered = { texts: places.map((at) => cells[at] ?? '') }
      const text = cells[key] ?? ''
      if (!text) return type !== undefined
      return (
        offered.texts.filter(Boolean).length > 1 && (keyByLabel(text, offered) ?? keyByText(text, offered))
      )
    }
    if (!most(isKey) || !most((cells) => cells[key], 0.25)) return []
    const time = isTimed ? key - 1 : column(key + 1, /^\d{0,4}$/) ? key + 1 : undefined
    const isWhole =
      width <= key + 1 || (time === key + 1 && most((cells) => /^(\d{2,4}|5|)$/.test(cells[time] ?? '')))
    const later =
      type === undefined
        ? { type: key + 2, explanation: key + 3 }
        : { type, picture: key + 2, explanation: key + 3 }
    const options = places.map((at, place) => ({ column: at, label: String(place + 1) }))
    return isWhole ? [{ question, key, time, ...later, options, wrong: [] }] : []
  })
  return readings.length === 1 ? readings[0] : undefined
}

export function guessColumns(rows: SheetRow[]): { columns: Columns; rows: SheetRow[] } | undefined {
  const width = rows.slice(0, SAMPLE_ROWS).reduce((most, { cells }) => Math.max(most, cells.length), 0)
  if (width < 2 || width > MAX_WIDTH) return undefined
  for (const each of [rows, aligned(rows, width)]) {
    const columns = guess(each, width)
    if (columns) return { columns, rows: each }
  }
  return undefined
}

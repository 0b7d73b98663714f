import { BorderStyle, Paragraph, Table, TableCell, TableRow } from 'docx'
import { sum } from '#schema/arithmetic.ts'
import { COLORS, TEXT_WIDTH } from './styles.ts'
import { printable, runsOf, type Writing } from './writing.ts'

const NUMBER = /^[-−+~≈<>$€£]?\s?\p{Nd}[\p{Nd}\s.,]*[%$€£₽]?$/u
/** A table of no more rows stays on one page. */
const SHORT = 10
/** A column's claim to the width, in letters. */
const CLAIM = { padding: 3, word: 20, text: 40 }
/** So many letters fit across the page in the table's usual type, of this size. */
const [ACROSS, USUAL_SIZE, SMALLEST_SIZE] = [90, 21, 12]

const longest = (texts: string[]) => texts.reduce((most, { length }) => Math.max(most, length), 1)

/** Each column has room for its longest word, and shares the rest by its longest text. A wide table gets smaller type. */
function layoutOf(columns: string[][]) {
  const needs = columns.map(
    (texts) => Math.min(CLAIM.word, longest(texts.flatMap((text) => text.split(' ')))) + CLAIM.padding,
  )
  const wishes = columns.map((texts) => Math.min(CLAIM.text, longest(texts)))
  const spare = Math.max(0, ACROSS - sum(needs))
  const claims = needs.map((need, at) => need + (spare * (wishes[at] ?? 0)) / sum(wishes))
  return {
    widths: claims.map((claim) => Math.floor((TEXT_WIDTH * claim) / sum(claims))),
    size: spare > 0 ? undefined : Math.max(SMALLEST_SIZE, Math.floor((USUAL_SIZE * ACROSS) / sum(needs))),
  }
}

/** The first row is the header. Nothing, for a table with no text. */
export function tableOf(source: string[][], writing: Writing): (Table | Paragraph)[] {
  const rows = source.map((row) => row.map(printable)).filter((row) => row.some(Boolean))
  if (rows.length === 0) return []
  const count = rows.reduce((most, { length }) => Math.max(most, length), 0)
  const columns = Array.from({ length: count }, (_, at) => rows.map((row) => row[at] ?? ''))
  const { widths, size } = layoutOf(columns)
  const areNumbers = columns.map((texts, at) => {
    const values = texts.slice(1).filter(Boolean)
    return at > 0 && values.length > 0 && values.every((text) => NUMBER.test(text))
  })
  const bidirectional = writing.isRightToLeft || undefined

  function cellOf(row: number, width: number, column: number): TableCell {
    const paragraph = new Paragraph({
      style: row === 0 ? 'TableHeading' : 'TableText',
      bidirectional,
      // Digits line up on the right, which is where a right-to-left paragraph starts.
      alignment: areNumbers[column] && !bidirectional ? 'right' : undefined,
      keepNext: (row < rows.length - 1 && (row === 0 || rows.length <= SHORT)) || undefined,
      children: runsOf(rows[row]?.[column] ?? '', writing, size),
    })
    const shading = row === 0 ? { type: 'clear' as const, fill: COLORS.band } : undefined
    return new TableCell({ width: { size: width, type: 'dxa' }, shading, children: [paragraph] })
  }

  const line = { style: BorderStyle.SINGLE, size: 4, color: COLORS.rule }
  const side = size ? 50 : 110
  const table = new Table({
    width: { size: sum(widths), type: 'dxa' },
    columnWidths: widths,
    layout: 'fixed',
    visuallyRightToLeft: bidirectional,
    margins: { top: 60, bottom: 60, left: side, right: side },
    borders: {
      top: line,
      bottom: line,
      left: line,
      right: line,
      insideHorizontal: line,
      insideVertical: line,
    },
    rows: rows.map(
      (texts, row) =>
        new TableRow({
          tableHeader: row === 0 || undefined,
          // A row that is taller than a page would be cut off.
          cantSplit: longest(texts) < 300,
          children: widths.map((width, column) => cellOf(row, width, column)),
        }),
    ),
  })
  // Word joins tables that touch, and a table has no space after it.
  return [table, new Paragraph({ style: 'TableGap' })]
}

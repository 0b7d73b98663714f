import { sum } from '#schema/arithmetic.ts'
import { alphaOf, type Fill, hexOf } from '#schema/design/color.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import type { Box } from '#schema/elements/frame.ts'
import type { CellStyle } from '#schema/elements/table/cell-style.ts'
import { type Span, spansOf } from '#schema/elements/table/merges.ts'
import type { StyledText } from '#schema/elements/text/text-box.ts'
import { remember, type Setting } from '../../painter.ts'
import { label } from '../../text/paint-text.ts'
import { layOutText } from '../../text/text-layout.ts'

type Table = ElementOf<'table'>

export interface Cell extends Span {
  box: Box
  /** The box without its padding. */
  area: Box
  text: StyledText
  /** Its own, the header's or a stripe's. It lies over the table's fill. */
  fill: Fill | null
  padding: NonNullable<CellStyle['padding']>
}

export function columnWidths({ cells, widths, frame }: Table): number[] {
  const shares = (cells[0] ?? []).map((_, column) => widths[column] ?? 1)
  return shares.map((share) => (frame.width * share) / sum(shares))
}

function lookOf({ palette }: Setting, table: Table, { row, column }: Span) {
  const { font, size, align, valign, lineHeight, header, striped, stripes } = table
  const { top, right, bottom, left, ...own } = table.styles[row]?.[column] ?? {}
  const isHeader = header && row === 0
  const stripe = striped ? stripes?.[(row - Number(header)) % 2] : undefined
  const gap = Math.round(size * 0.45)
  const {
    fill = (isHeader ? table.headerFill : stripe) ?? null,
    padding = table.cellPadding ?? [gap, gap, gap, gap],
    ...type
  } = own
  const isFaint = typeof fill === 'string' && alphaOf(hexOf(fill, palette.colors)) < 0.5
  const text = label(table.cells[row]?.[column] ?? '', {
    ...{ font, size, align, valign, lineHeight, fit: 'grow', bold: isHeader, literal: false },
    color: isHeader ? (table.headerColor ?? 'text') : table.color,
    fill: isFaint ? table.fill : (fill ?? table.fill),
    ...type,
  })
  return { text, fill, padding }
}

/** Heights that make up `total`. A row that needs more than its share takes that, and the others share the rest. */
function spread(needs: number[], heights: number[], total: number): number[] {
  const spare = Math.max(0, total - sum(needs))
  if (heights.length === 0 || spare === 0) return needs.map((need) => need + spare / needs.length)
  const rows = needs.map((need, row) => ({ need, share: heights[row] ?? 1 }))
  let [room, shares] = [total, sum(rows.map(({ share }) => share))]
  for (const { need, share } of rows.toSorted((a, b) => b.need / b.share - a.need / a.share)) {
    if (need <= (room * share) / shares) break
    room -= need
    shares -= share
  }
  return rows.map(({ need, share }) => Math.max(need, shares > 0 ? (room * share) / shares : 0))
}

/** Each cell's look, and the height that each row needs. */
export function measureTable(setting: Setting, table: Table) {
  const { cells, frame, ...style } = table
  return remember(setting.host, cells, [style, frame.width, setting.palette.fonts], () => {
    const widths = columnWidths(table)
    const needs = cells.map(() => 0)
    const looks = [...new Set(spansOf(table).flat())].map((span) => ({
      ...span,
      ...lookOf(setting, table, span),
    }))
    // Cells of several rows come last, and add what those rows still lack.
    for (const { row, rows, column, columns, text, padding } of looks.toSorted((a, b) => a.rows - b.rows)) {
      const [top, right, bottom, left] = padding
      const width = sum(widths.slice(column, column + columns)) - left - right
      const height = layOutText(setting, text, { width, height: 0 }).height + top + bottom
      const own = (list: number[]) => list.slice(row, row + rows)
      needs.splice(row, rows, ...spread(own(needs), own(table.heights), height))
    }
    return { looks, needs }
  })
}

export const rowHeights = (setting: Setting, table: Table): number[] =>
  spread(measureTable(setting, table).needs, table.heights, table.frame.height)

/** Row by row, with a merged cell once. */
export function layOutTable(setting: Setting, table: Table): Cell[] {
  const [heights, widths] = [rowHeights(setting, table), columnWidths(table)]
  return measureTable(setting, table).looks.map((look) => {
    const { row, rows, column, columns, padding } = look
    const [x, y] = [sum(widths.slice(0, column)), sum(heights.slice(0, row))]
    const [width, height] = [sum(widths.slice(column, column + columns)), sum(heights.slice(row, row + rows))]
    const [top, right, bottom, left] = padding
    const area = {
      x: x + left,
      y: y + top,
      width: Math.max(0, width - left - right),
      height: Math.max(0, height - top - bottom),
    }
    return { ...look, box: { x, y, width, height }, area }
  })
}

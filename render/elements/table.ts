import { hexOf, withAlpha } from '#schema/design/color.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { type Box, inset } from '#schema/elements/frame.ts'
import type { CellRef } from '#schema/elements/grid.ts'
import type { StyledText } from '#schema/elements/text/text-box.ts'
import { inkFor } from '../ink.ts'
import { type Brush, type Painter, remember, type Setting } from '../painter.ts'
import { label, paintText } from '../text/paint-text.ts'
import { layOutText } from '../text/text-layout.ts'

type Table = ElementOf<'table'>

export interface Cell extends CellRef {
  box: Box
  text: StyledText
}

export const cellPadding = ({ size }: Table): number => Math.round(size * 0.45)

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0)

export function columnWidths({ cells, widths, frame }: Table): number[] {
  const shares = (cells[0] ?? []).map((_, column) => widths[column] ?? 1)
  return shares.map((share) => (frame.width * share) / sum(shares))
}

/** Each cell's text, and the height that each row's texts need. */
function measureRows(setting: Setting, table: Table) {
  const { cells, font, size, color, align, header, headerFill, fill } = table
  const [widths, padding] = [columnWidths(table), 2 * cellPadding(table)]
  const inputs = [widths, font, size, color, align, header, headerFill, fill, setting.palette.fonts]
  return remember(setting.host, cells, inputs, () =>
    cells.map((row, at) => {
      const own = header && at === 0 ? { bold: true, color: 'text', fill: headerFill } : { color, fill }
      const texts = row.map((text) => label(text, { font, size, align, fit: 'grow', ...own }))
      const heights = texts.map(
        (text, column) =>
          layOutText(setting, text, { width: (widths[column] ?? 0) - padding, height: 0 }).height,
      )
      return { texts, height: Math.max(...heights) + padding }
    }),
  )
}

/** Row by row. Room that the texts do not need is shared equally among the rows. */
export function layOutTable(setting: Setting, table: Table): Cell[][] {
  const [rows, widths] = [measureRows(setting, table), columnWidths(table)]
  const spare = Math.max(0, table.frame.height - sum(rows.map(({ height }) => height))) / rows.length
  let y = 0
  return rows.map(({ texts, height: needed }, row) => {
    const [top, height] = [y, needed + spare]
    y += height
    return texts.map((text, column) => {
      const box = { x: sum(widths.slice(0, column)), y: top, width: widths[column] ?? 0, height }
      return { row, column, text, box }
    })
  })
}

function paintGrid(brush: Brush, table: Table): void {
  const { context, palette } = brush
  const ink = inkFor(table.color, table.fill, palette.colors)
  context.beginPath()
  for (const { row, column, box } of layOutTable(brush, table).flat()) {
    context.rect(box.x, box.y, box.width, box.height)
    const isHeader = table.header && row === 0
    if (column > 0 || !(isHeader || (table.striped && row % 2 === 0))) continue
    context.fillStyle = isHeader ? hexOf(table.headerFill, palette.colors) : withAlpha(ink, 0.07)
    context.fillRect(0, box.y, table.frame.width, box.height)
  }
  context.strokeStyle = withAlpha(ink, 0.25)
  context.lineWidth = 1.5
  context.stroke()
}

export const tablePainter: Painter<Table> = {
  clipped: true,
  height: (setting, table) => sum(measureRows(setting, table).map(({ height }) => height)),
  paint(brush, table) {
    paintGrid(brush, table)
    const open = brush.editing?.cell
    for (const { text, box, row, column } of layOutTable(brush, table).flat())
      if (row !== open?.row || column !== open.column) paintText(brush, text, inset(box, cellPadding(table)))
  },
  textAt(setting, table, [row = 0, column = 0]) {
    const cell = layOutTable(setting, table)[row]?.[column]
    return cell && { text: cell.text, area: inset(cell.box, cellPadding(table)) }
  },
}

import { sum } from '#schema/arithmetic.ts'
import { type Fill, withAlpha } from '#schema/design/color.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import type { Box } from '#schema/elements/frame.ts'
import { covers } from '#schema/elements/table/merges.ts'
import { fillStyle, inkFor } from '../../ink.ts'
import type { Brush, Painter } from '../../painter.ts'
import { paintText } from '../../text/paint-text.ts'
import { type Cell, layOutTable, measureTable } from './layout.ts'
import { paintRules } from './rules.ts'

type Table = ElementOf<'table'>

/** How much of the text's colour shades a row, where the table has chosen no colours for its stripes. */
export const shadeOf = ({ striped, stripes }: Table, row: number): number =>
  striped && !stripes && row % 2 === 0 ? 0.07 : 0

/** Cells of one colour are one path, or a seam would show between them. */
function paintFills({ context, palette }: Brush, table: Table, cells: Cell[]): void {
  const ink = inkFor(table.color, table.fill, palette.colors)
  const paths = new Map<Fill, Box[]>()
  for (const { fill, row, box } of cells) {
    const shade = shadeOf(table, row)
    const shown = fill ?? (shade > 0 && withAlpha(ink, shade))
    if (shown) paths.set(shown, [...(paths.get(shown) ?? []), box])
  }
  for (const [fill, boxes] of paths) {
    context.beginPath()
    for (const { x, y, width, height } of boxes) context.rect(x, y, width, height)
    context.fillStyle = fillStyle(context, fill, boxes[0] ?? table.frame, palette.colors)
    context.fill()
  }
}

export const tablePainter: Painter<Table> = {
  clipped: true,
  height: (setting, table) => sum(measureTable(setting, table).needs),
  paint(brush, table) {
    const cells = layOutTable(brush, table)
    paintFills(brush, table, cells)
    paintRules(brush, table)
    const open = brush.editing?.cell
    for (const cell of cells) if (!open || !covers(cell, open)) paintText(brush, cell.text, cell.area)
  },
  textAt: (setting, table, [row = 0, column = 0]) =>
    layOutTable(setting, table).find((cell) => cell.row === row && cell.column === column),
}

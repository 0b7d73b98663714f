// The lines between a table's cells.

import { sum } from '#schema/arithmetic.ts'
import { withAlpha } from '#schema/design/color.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import type { CellRef } from '#schema/elements/grid.ts'
import { NEIGHBOURS, type Side } from '#schema/elements/table/cell-style.ts'
import { spansOf } from '#schema/elements/table/merges.ts'
import { inkFor, setStroke } from '../../ink.ts'
import type { Brush } from '../../painter.ts'
import { columnWidths, rowHeights } from './layout.ts'

type Table = ElementOf<'table'>
type Rule = NonNullable<Table['rule']>

/** The line of a table that has chosen none, in the colour of its text. */
export const PLAIN_RULE = { width: 1.5, alpha: 0.25 }

/** The line that was chosen for a side of a place in the grid. Of two neighbours' lines the wider shows. */
export function ruleAt({ styles, rule }: Table, { row, column }: CellRef, side: Side): Rule | null {
  const [down, across, facing] = NEIGHBOURS[side]
  const [own, other] = [styles[row]?.[column]?.[side], styles[row + down]?.[column + across]?.[facing]]
  return (own && other && other.width > own.width ? other : (own ?? other)) ?? rule
}

function segmentsOf(brush: Brush, table: Table) {
  const edges = (lengths: number[]) => [0, ...lengths.map((_, at) => sum(lengths.slice(0, at + 1)))]
  const [xs, ys] = [edges(columnWidths(table)), edges(rowHeights(brush, table))]
  const spans = spansOf(table)
  return spans.flatMap((line, row) =>
    line.flatMap((span, column) => {
      const [left = 0, right = 0, top = 0, bottom = 0] = [xs[column], xs[column + 1], ys[row], ys[row + 1]]
      const sides = (['top', 'left', 'bottom', 'right'] as const).filter((side) => {
        const neighbour = spans[row + NEIGHBOURS[side][0]]?.[column + NEIGHBOURS[side][1]]
        return !neighbour || (neighbour !== span && (side === 'top' || side === 'left'))
      })
      return sides.map((side) => {
        const rule = ruleAt(table, { row, column }, side)
        const [down, across] = NEIGHBOURS[side]
        // The table is cut to its frame, so an outer line moves inside it.
        const inward = rule && !spans[row + down]?.[column + across] ? rule.width / 2 : 0
        const at = { top, right, bottom, left }[side] - (down + across) * inward
        return { rule, ends: down ? ([left, at, right, at] as const) : ([at, top, at, bottom] as const) }
      })
    }),
  )
}

/** Lines of one look are one path, so that translucent ones are no darker where they cross. */
export function paintRules(brush: Brush, table: Table): void {
  const { context, palette } = brush
  const color = withAlpha(inkFor(table.color, table.fill, palette.colors), PLAIN_RULE.alpha)
  const paths = new Map<string, { rule: Rule; lines: (readonly [number, number, number, number])[] }>()
  for (const { rule, ends } of segmentsOf(brush, table)) {
    const key = JSON.stringify(rule)
    const path = paths.get(key) ?? {
      rule: rule ?? { color, width: PLAIN_RULE.width, style: 'solid' },
      lines: [],
    }
    paths.set(key, path)
    path.lines.push(ends)
  }
  context.save()
  for (const { rule, lines } of [...paths.values()].sort((a, b) => a.rule.width - b.rule.width)) {
    if (rule.width === 0) continue
    context.beginPath()
    for (const [fromX, fromY, toX, toY] of lines) {
      context.moveTo(fromX, fromY)
      context.lineTo(toX, toY)
    }
    setStroke(brush, rule)
    context.stroke()
  }
  context.restore()
}

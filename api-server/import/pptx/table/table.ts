import { measureTable } from '#render/elements/table/layout.ts'
import { sum } from '#schema/arithmetic.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { upright } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { NEIGHBOURS, SIDES } from '#schema/elements/table/cell-style.ts'
import { covers, merges, spansOf } from '#schema/elements/table/merges.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { child, childrenOf, type XmlNode } from '../../xml.ts'
import { fillNodeIn, fillOf } from '../ink/fill.ts'
import { placementOf } from '../placement.ts'
import type { Scope } from '../scope.ts'
import { flagIn, madeUp, numberIn } from '../values.ts'
import { readCell } from './cell.ts'
import { ruleBeside } from './rules.ts'
import { withSharedLook } from './shared-look.ts'
import { partsAt, styleFill, styleOf } from './style.ts'

type Table = ElementOf<'table'>

/** The grid, as far as our limits allow. Lengths are the file's. */
function gridOf(scope: Scope, node: XmlNode) {
  const [allRows, allColumns] = [childrenOf(node, 'tr'), childrenOf(child(node, 'tblGrid'), 'gridCol')]
  const rows = allRows.slice(0, LIMITS.gridRows).map((row) => childrenOf(row, 'tc'))
  const count = allColumns.length || Math.max(1, ...rows.map(({ length }) => length))
  if (allRows.length > LIMITS.gridRows || count > LIMITS.gridColumns) scope.note('table_cut')
  const widths = Array.from({ length: Math.min(count, LIMITS.gridColumns) }, (_, at) =>
    Math.max(0, numberIn(allColumns[at], 'w')),
  )
  const nodes = rows.map((row) => widths.map((_, column) => row[column]))
  const spanning = nodes.flatMap((line, row) =>
    line.map((cell, column) => ({
      row,
      column,
      rows: numberIn(cell, 'rowSpan', 1),
      columns: numberIn(cell, 'gridSpan', 1),
    })),
  )
  const spans = spansOf({ cells: nodes.map((line) => line.map(() => '')), merges: merges.parse(spanning) })
  return { nodes, spans, widths, heights: rows.map((_, row) => Math.max(0, numberIn(allRows[row], 'h'))) }
}

function cellsOf(
  scope: Scope,
  node: XmlNode,
  style: XmlNode,
  { nodes, spans, widths }: ReturnType<typeof gridOf>,
) {
  const size = { rows: nodes.length, columns: widths.length }
  const places = spans.map((line, row) =>
    line.map((span, column) => ({
      ...{ row, column, span },
      properties: [nodes[span.row]?.[span.column], nodes[row]?.[column]].map((cell) => child(cell, 'tcPr')),
      parts: partsAt(style, child(node, 'tblPr'), size, { row, column }),
    })),
  )
  return places.map((line) =>
    line.map((place) => {
      const { row, column, span, parts } = place
      const isCovered = row > span.row || column > span.column
      const cell = readCell(isCovered ? { ...scope, note() {} } : scope, nodes[row]?.[column], parts)
      const outer = SIDES.filter(
        (side) => !covers(span, { row: row + NEIGHBOURS[side][0], column: column + NEIGHBOURS[side][1] }),
      )
      const rules = Object.fromEntries(outer.map((side) => [side, ruleBeside(scope, places, place, side)]))
      return { text: isCovered ? '' : cell.text, style: { ...cell.style, ...rules } }
    }),
  )
}

/** In the file a row has a least height, and grows with its text. */
async function withGrownRows(scope: Scope, table: Table): Promise<Table> {
  const { createHost } = await import('../../../export/canvas/host.ts')
  const palette = paletteOf({ ...DEFAULT_LOOK, ...(scope.ownTheme && { theme: scope.ownTheme }) })
  const { needs } = measureTable({ host: createHost(scope.language), palette }, table)
  const heights = needs.map((need, row) => Math.max(need, table.heights[row] ?? 0))
  return newElement('table', {
    ...table,
    heights,
    frame: { ...table.frame, height: Math.round(sum(heights) * 100) / 100 },
  })
}

/** The first column on the right. */
function mirrored(table: Table): Table {
  const { cells, widths, styles } = table
  const spans = spansOf(table)
  // A merged cell's text and style move to what becomes its first column.
  const sourceOf = (row: number, column: number) => {
    const from = widths.length - 1 - column
    const span = spans[row]?.[from]
    return span ? 2 * span.column + span.columns - 1 - from : from
  }
  return newElement('table', {
    ...table,
    widths: widths.toReversed(),
    cells: cells.map((line, row) => line.map((_, column) => line[sourceOf(row, column)] ?? '')),
    styles: cells.map((line, row) =>
      line.map((_, column) => {
        const { left, right } = styles[row]?.[widths.length - 1 - column] ?? {}
        return { ...styles[row]?.[sourceOf(row, column)], left: right, right: left }
      }),
    ),
    merges: table.merges.map((span) => ({ ...span, column: widths.length - span.column - span.columns })),
  })
}

/** Of a `tbl`. Its grid tells its size: some programs write any extent on its frame. */
export async function readTable(
  scope: Scope,
  node: XmlNode,
  transform: XmlNode | undefined,
): Promise<Table[]> {
  const [properties, grid] = [child(node, 'tblPr'), gridOf(scope, node)]
  if (grid.nodes.length === 0) return []
  const [wide, tall] = [sum(grid.widths), sum(grid.heights)]
  const extent = madeUp('ext', {
    cx: String(Math.round(wide || numberIn(child(transform, 'ext'), 'cx'))),
    cy: String(Math.round(tall)),
  })
  const frame = upright(placementOf(scope, madeUp('xfrm', {}, child(transform, 'off'), extent)).frame)
  const style = await styleOf(scope, properties)
  const cells = cellsOf(scope, node, style, grid)
  const own = fillNodeIn([properties])
  const ground = own ? fillOf(scope, own, frame) : styleFill(scope, [child(style, 'tblBg')], frame)
  const texts = cells.map((line) => line.map(({ text }) => text))
  const lengths = texts.flat().map(({ length }) => length)
  if (sum(lengths) > LIMITS.gridLength || Math.max(...lengths) > LIMITS.cellLength) scope.note('table_cut')
  const table = newElement('table', {
    ...withSharedLook(
      cells.map((line) => line.map((cell) => cell.style)),
      { header: flagIn(properties, 'firstRow'), ground },
    ),
    frame,
    cells: texts,
    widths: grid.widths.map((width) => (wide ? (width * grid.widths.length) / wide : 1)),
    heights: grid.heights.map((height) => (frame.height * height) / (tall || 1)),
    merges: [...new Set(grid.spans.flat())],
  })
  return [await withGrownRows(scope, flagIn(properties, 'rtl') ? mirrored(table) : table)]
}

import { type Cell, columnWidths, layOutTable, rowHeights } from '#render/elements/table/layout.ts'
import { PLAIN_RULE, ruleAt } from '#render/elements/table/rules.ts'
import { shadeOf } from '#render/elements/table/table.ts'
import { averageOf, hexOf, mix } from '#schema/design/color.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { upright } from '#schema/elements/frame.ts'
import type { CellRef } from '#schema/elements/grid.ts'
import { CLEAR } from '#schema/elements/table/cell-style.ts'
import { covers } from '#schema/elements/table/merges.ts'
import { SCHEMAS } from '../../office-xml.ts'
import { faded, fillXml, inkOf, strokeXml } from '../drawing/ink.ts'
import { paragraphsXml } from '../drawing/paragraphs.ts'
import { graphicXml } from '../drawing/placement.ts'
import type { Page } from '../page.ts'
import { ANCHORS, bit, emu } from '../units.ts'
import { type Xml, xml } from '../xml.ts'
import { plateXml } from './shape.ts'

type Table = ElementOf<'table'>

function sidesXml(page: Page, table: Table, { row, column, rows, columns }: Cell): Xml[] {
  const { cells, border } = table
  // LibreOffice draws a translucent rule opaque, so it is mixed with its ground here.
  const { colors } = page.palette
  const ground = averageOf(table.fill ?? 'background', colors)
  const color = mix(ground, hexOf(inkOf(page, table), colors), PLAIN_RULE.alpha)
  const sides = [
    ['lnL', 'left', { row, column }, column === 0],
    ['lnR', 'right', { row, column: column + columns - 1 }, column + columns === cells[row]?.length],
    ['lnT', 'top', { row, column }, row === 0],
    ['lnB', 'bottom', { row: row + rows - 1, column }, row + rows === cells.length],
  ] as const
  return sides.map(([tag, side, at, isOuter]) => {
    const rule = ruleAt(table, at, side) ?? { color, width: PLAIN_RULE.width, style: 'solid' }
    return strokeXml(page, isOuter && border?.width ? border : rule, { tag })
  })
}

/** Every place in the grid is written. Those that a merged cell covers have its look, and no text. */
function cellXml(page: Page, table: Table, cell: Cell, at: CellRef): Xml {
  const { row, column, rows, columns, text, padding } = cell
  const [isBelow, isBeside] = [at.row > row, at.column > column]
  const shade = shadeOf(table, row)
  const fill = cell.fill
    ? fillXml(page, cell.fill === CLEAR ? null : cell.fill)
    : fillXml(faded(page, shade), shade > 0 ? inkOf(page, table) : null)
  const [top, right, bottom, left] = padding.map(emu)
  const body = isBelow || isBeside ? [{ runs: [] }] : text.body
  const spans = [
    rows > 1 && !isBelow && xml` rowSpan="${rows}"`,
    columns > 1 && !isBeside && xml` gridSpan="${columns}"`,
    isBeside && xml` hMerge="1"`,
    isBelow && xml` vMerge="1"`,
  ]
  return xml`
    <a:tc${spans}>
      <a:txBody><a:bodyPr/><a:lstStyle/>${paragraphsXml(page, { ...text, body, frame: table.frame })}</a:txBody>
      <a:tcPr marL="${left}" marR="${right}" marT="${top}" marB="${bottom}" anchor="${ANCHORS[text.valign]}">
        ${sidesXml(page, table, cell)}${fill}
      </a:tcPr>
    </a:tc>`
}

/** PowerPoint's tables have square corners. */
export function tableXml(page: Page, table: Table): Xml {
  const [widths, cells] = [columnWidths(table), layOutTable(page, table)]
  const rows = rowHeights(page, table).map((height, row) => {
    const places = widths.map((_, column) => {
      const cell = cells.find((each) => covers(each, { row, column }))
      return cell && cellXml(page, table, cell, { row, column })
    })
    return xml`<a:tr h="${emu(height)}">${places}</a:tr>`
  })
  const grid = xml`
    <a:tbl>
      <a:tblPr firstRow="${bit(table.header)}" bandRow="${bit(table.striped)}"/>
      <a:tblGrid>${widths.map((width) => xml`<a:gridCol w="${emu(width)}"/>`)}</a:tblGrid>${rows}
    </a:tbl>`
  const plate = plateXml(page, { ...table, frame: upright(table.frame), radius: [0, 0, 0, 0], border: null })
  return xml`${plate}${graphicXml(page, table, `${SCHEMAS}/drawingml/2006/table`, grid)}`
}

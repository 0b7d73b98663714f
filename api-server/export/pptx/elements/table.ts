import { type Cell, cellPadding, columnWidths, layOutTable } from '#render/elements/table.ts'
import { averageOf, hexOf, mix } from '#schema/design/color.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { upright } from '#schema/elements/frame.ts'
import { SCHEMAS } from '../../report-files/xlsx/xml.ts'
import { faded, fillXml, inkOf, strokeXml } from '../drawing/ink.ts'
import { paragraphsXml } from '../drawing/paragraphs.ts'
import { graphicXml } from '../drawing/placement.ts'
import type { Page } from '../page.ts'
import { bit, emu } from '../units.ts'
import { type Xml, xml } from '../xml.ts'
import { plateXml } from './shape.ts'

type Table = ElementOf<'table'>

function cellXml(page: Page, table: Table, { row, column, text }: Cell): Xml {
  const { cells, border, header, striped, headerFill, frame } = table
  const ink = inkOf(page, table)
  // LibreOffice draws a translucent rule opaque, so it is mixed with its ground here.
  const { colors } = page.palette
  const rule = mix(averageOf(table.fill ?? 'background', colors), hexOf(ink, colors), 0.25)
  const isOuter = {
    lnL: column === 0,
    lnR: column + 1 === cells[row]?.length,
    lnT: row === 0,
    lnB: row + 1 === cells.length,
  }
  const sides = Object.entries(isOuter).map(([tag, outer]) =>
    strokeXml(page, outer && border?.width ? border : { color: rule, width: 1.5, style: 'solid' }, { tag }),
  )
  const fill =
    header && row === 0
      ? fillXml(page, headerFill)
      : fillXml(faded(page, 0.07), striped && row % 2 === 0 ? ink : null)
  const margin = emu(cellPadding(table))
  return xml`
    <a:tc>
      <a:txBody><a:bodyPr/><a:lstStyle/>${paragraphsXml(page, { ...text, frame })}</a:txBody>
      <a:tcPr marL="${margin}" marR="${margin}" marT="${margin}" marB="${margin}" anchor="ctr">${sides}${fill}</a:tcPr>
    </a:tc>`
}

/** PowerPoint's tables have square corners. */
export function tableXml(page: Page, table: Table): Xml {
  const columns = columnWidths(table).map((width) => xml`<a:gridCol w="${emu(width)}"/>`)
  const rows = layOutTable(page, table).map(
    (cells) =>
      xml`<a:tr h="${emu(cells[0]?.box.height ?? 0)}">${cells.map((cell) => cellXml(page, table, cell))}</a:tr>`,
  )
  const grid = xml`
    <a:tbl>
      <a:tblPr firstRow="${bit(table.header)}" bandRow="${bit(table.striped)}"/>
      <a:tblGrid>${columns}</a:tblGrid>${rows}
    </a:tbl>`
  const plate = plateXml(page, { ...table, frame: upright(table.frame), radius: [0, 0, 0, 0], border: null })
  return xml`${plate}${graphicXml(page, table, table.frame, `${SCHEMAS}/drawingml/2006/table`, grid)}`
}

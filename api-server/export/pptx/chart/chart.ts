import { upright } from '#schema/elements/frame.ts'
import { SCHEMAS } from '../../office-xml.ts'
import { decorXml } from '../drawing/ink.ts'
import { graphicXml } from '../drawing/placement.ts'
import { plateXml } from '../elements/shape.ts'
import type { Page } from '../page.ts'
import { TEXTS } from '../texts.ts'
import { bit } from '../units.ts'
import { DRAWING, type Xml, xml } from '../xml.ts'
import { axesXml } from './axes.ts'
import { type NativeChart, titleXml, typeXml } from './lettering.ts'
import { plotXml } from './plots.ts'
import { sheetOf, undrawnXml, workbookOf } from './sheet.ts'

const CHART = `${SCHEMAS}/drawingml/2006/chart`

export function chartXml(page: Page, element: NativeChart): Xml {
  const { parts, host } = page
  const frame = upright(element.frame)
  const sheet = sheetOf(element)
  const plotting = { page, element, sheet }
  const part = parts.add('chart')
  const workbook = parts.add('workbook').write(workbookOf(sheet, element.title, host.language))
  const title = titleXml(plotting, element.title, {
    scale: element.titleSize ? element.titleSize / element.size : 1.3,
    bold: true,
  })
  const legend = xml`
    <c:legend>
      <c:legendPos val="${sheet.options.legendAt.charAt(0)}"/><c:overlay val="0"/>${typeXml(plotting)}
    </c:legend>`
  const bare = decorXml(page, { frame, fill: null, border: null, shadow: null })
  // A chart's own corners have no radius to set, so a rounded one lies on a shape.
  const plate = element.radius.some(Boolean) ? plateXml(page, { ...element, frame }) : undefined
  part.write(xml`
    <c:chartSpace xmlns:c="${CHART}"${DRAWING}>
      <c:date1904 val="0"/><c:lang val="${TEXTS[host.language].tag}"/><c:roundedCorners val="0"/>
      <c:chart>
        ${title}<c:autoTitleDeleted val="${bit(!title)}"/>
        <c:plotArea><c:layout/>${plotXml(plotting)}${axesXml(plotting)}<c:spPr>${bare}</c:spPr></c:plotArea>
        ${element.legend && legend}<c:plotVisOnly val="1"/><c:dispBlanksAs val="${element.chart === 'scatter' ? 'span' : 'gap'}"/>
      </c:chart>
      <c:spPr>${plate ? bare : decorXml(page, { ...element, frame })}</c:spPr>${typeXml(plotting)}
      <c:externalData r:id="${part.relate(workbook)}"><c:autoUpdate val="0"/></c:externalData>
      ${undrawnXml(element, sheet)}
    </c:chartSpace>`)
  const graphic = xml`<c:chart xmlns:c="${CHART}" r:id="${page.part.relate(part)}"/>`
  return xml`${plate}${graphicXml(page, { ...element, alt: element.title }, CHART, graphic)}`
}

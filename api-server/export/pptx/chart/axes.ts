import { faded, inkOf, strokeXml } from '../drawing/ink.ts'
import { type Xml, xml } from '../xml.ts'
import { type Plotting, titleXml, typeXml } from './lettering.ts'

export const AXIS_IDS = xml`<c:axId val="1"/><c:axId val="2"/>`

interface Axis {
  id: 1 | 2
  side: 'b' | 'l'
  /** It has categories, not numbers. */
  named?: boolean
  grid: boolean
  title?: string
  reversed?: boolean
  scale?: number
  /** Where its labels are: by default at the plot's edge, clear of negative values. */
  labels?: 'low' | 'high' | 'nextTo'
}

function axisXml(
  plotting: Plotting,
  { id, side, named, grid, title = '', reversed, scale, labels }: Axis,
): Xml {
  const { page, element } = plotting
  const rule = strokeXml(faded(page, 0.18), { color: inkOf(page, element), width: 1, style: 'solid' })
  const tag = named ? 'catAx' : 'valAx'
  const isBanded = element.chart === 'bar' || element.chart === 'radar'
  const own = named
    ? xml`<c:auto val="0"/><c:lblAlgn val="ctr"/><c:lblOffset val="100"/><c:noMultiLvlLbl val="1"/>`
    : xml`<c:crossBetween val="${isBanded ? 'between' : 'midCat'}"/>`
  return xml`
    <c:${tag}>
      <c:axId val="${id}"/>
      <c:scaling><c:orientation val="${reversed ? 'maxMin' : 'minMax'}"/></c:scaling>
      <c:delete val="0"/><c:axPos val="${side}"/>
      ${grid && xml`<c:majorGridlines><c:spPr>${rule}</c:spPr></c:majorGridlines>`}
      ${titleXml(plotting, title)}
      <c:numFmt formatCode="General" sourceLinked="0"/>
      <c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="${labels ?? 'low'}"/>
      <c:spPr>${element.chart === 'radar' ? rule : strokeXml(page, null)}</c:spPr>
      ${typeXml(plotting, { scale })}
      <c:crossAx val="${3 - id}"/><c:crosses val="autoZero"/>${own}
    </c:${tag}>`
}

function axesOf({ element: { chart, horizontal }, sheet: { titles } }: Plotting): Axis[] {
  const [first, second] = [
    { id: 1, side: 'b', named: true, grid: false },
    { id: 2, side: 'l', grid: true },
  ] as const
  if (chart === 'pie' || chart === 'doughnut') return []
  if (chart === 'radar')
    return [
      { ...first, grid: true, labels: 'nextTo' },
      { ...second, scale: 0.75, labels: 'nextTo' },
    ]
  if (chart === 'scatter' || chart === 'bubble') {
    const [across, up] = chart === 'bubble' ? titles.slice(1) : titles.slice(0, 1)
    return [
      { ...first, named: false, grid: true, title: across },
      { ...second, title: up },
    ]
  }
  if (chart === 'line' || !horizontal) return [first, second]
  // The first bar is at the top, so the bottom is the far end of its axis.
  return [
    { ...first, side: 'l', reversed: true },
    { ...second, side: 'b', labels: 'high' },
  ]
}

export const axesXml = (plotting: Plotting): Xml[] => axesOf(plotting).map((axis) => axisXml(plotting, axis))

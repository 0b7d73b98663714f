// Each type of chart. The order of elements is the schema's, and PowerPoint repairs a file that has another.
import { seriesColor } from '#render/elements/chart/datasets.ts'
import { ACCENTS, type Color, inkOn } from '#schema/design/color.ts'
import { clamp } from '#schema/design/fields.ts'
import { faded, fillXml, strokeXml } from '../drawing/ink.ts'
import { type Xml, xml } from '../xml.ts'
import { AXIS_IDS } from './axes.ts'
import { type NativeChart, type Plotting, typeXml } from './lettering.ts'
import { reference } from './sheet.ts'

const hexAt = ({ page, element }: Plotting, at: number) => seriesColor(element, at, page.palette.colors)
const colorAt = (plotting: Plotting, at: number): Color =>
  plotting.element.colors[at] ?? ACCENTS[at] ?? hexAt(plotting, at)

/** An area of the colour at `at`, a line, or both. */
function paint(plotting: Plotting, at: number, { area = 0, line = 0, edge = colorAt(plotting, at) }): Xml {
  const { page } = plotting
  const fill = fillXml(faded(page, area), area > 0 ? colorAt(plotting, at) : null)
  return xml`<c:spPr>${fill}${strokeXml(page, { color: edge, width: line, style: 'solid' })}</c:spPr>`
}

function marker(plotting: Plotting, at: number, diameter: number): Xml {
  const points = clamp(Math.round(diameter * 0.75), { min: 2, max: 72 })
  return xml`<c:marker><c:symbol val="circle"/><c:size val="${points}"/>${paint(plotting, at, { area: 1 })}</c:marker>`
}

/** `on` is the colour that a label lies on. Radar and doughnut charts must state no position. */
function labelStyle(plotting: Plotting, position?: string, on?: number): Xml {
  const color = on === undefined ? undefined : inkOn(hexAt(plotting, on))
  // A slice or a stacked bar of nothing has no room for its zero.
  const format = color ? 'General;\\-General;' : 'General'
  return xml`
    <c:numFmt formatCode="${format}" sourceLinked="0"/>
    <c:spPr><a:noFill/><a:ln><a:noFill/></a:ln></c:spPr>${typeXml(plotting, { bold: true, color })}
    ${position && xml`<c:dLblPos val="${position}"/>`}
    <c:showLegendKey val="0"/><c:showVal val="1"/><c:showCatName val="0"/><c:showSerName val="0"/>
    <c:showPercent val="0"/><c:showBubbleSize val="0"/>`
}

const labels = ({ element }: Plotting, ...styles: Xml[]) =>
  element.values && xml`<c:dLbls>${styles}</c:dLbls>`

const seriesXml = (at: number, name: Xml, rest: Xml) =>
  xml`<c:ser><c:idx val="${at}"/><c:order val="${at}"/><c:tx>${name}</c:tx>${rest}</c:ser>`

/** A series for each column after the first. `style` is what comes before its data, and `end` after. */
function byColumn({ sheet, element }: Plotting, style: (at: number) => Xml, end?: Xml): Xml[] {
  const [first, second, type] =
    element.chart === 'scatter' ? (['xVal', 'yVal', 'num'] as const) : (['cat', 'val', 'str'] as const)
  return sheet.titles.slice(1).map((_, at) =>
    seriesXml(
      at,
      reference(sheet, 'str', at + 1, -1),
      xml`${style(at)}
        <c:${first}>${reference(sheet, type, 0)}</c:${first}>
        <c:${second}>${reference(sheet, 'num', at + 1)}</c:${second}>${end}`,
    ),
  )
}

function slices(plotting: Plotting, position?: string): Xml {
  const { sheet } = plotting
  const points = sheet.rows.map(
    (_, row) => xml`
      <c:dPt>
        <c:idx val="${row}"/><c:bubble3D val="0"/>${paint(plotting, row, { area: 1, line: 2, edge: 'background' })}
      </c:dPt>`,
  )
  const each = sheet.rows.map(
    (_, row) => xml`<c:dLbl><c:idx val="${row}"/>${labelStyle(plotting, position, row)}</c:dLbl>`,
  )
  const style = xml`${points}${labels(plotting, ...each, labelStyle(plotting, position))}`
  const first = { ...plotting, sheet: { ...sheet, titles: sheet.titles.slice(0, 2) } }
  return xml`<c:varyColors val="1"/>${byColumn(first, () => style)}<c:firstSliceAng val="0"/>`
}

const ONE_COLOR = xml`<c:varyColors val="0"/>`
const UPRIGHT = xml`<c:invertIfNegative val="0"/>`

/** Points with their labels above them, joined by a line of this width. */
function dotted(plotting: Plotting, line: number, diameter: number): Xml {
  const style = (at: number) =>
    xml`${paint(plotting, at, { line })}${marker(plotting, at, diameter)}${labels(plotting, labelStyle(plotting, 't'))}`
  return xml`${ONE_COLOR}${byColumn(plotting, style, xml`<c:smooth val="0"/>`)}`
}

const PLOTS: Record<NativeChart['chart'], (plotting: Plotting) => Xml> = {
  bar(plotting) {
    const { horizontal, stacked } = plotting.element
    const label = (at: number) => (stacked ? labelStyle(plotting, 'ctr', at) : labelStyle(plotting, 'outEnd'))
    const style = (at: number) =>
      xml`${paint(plotting, at, { area: 1 })}${UPRIGHT}${labels(plotting, label(at))}`
    // In widths of a bar. Chart.js leaves a fifth of a category free, and a tenth of each bar's place.
    const gap = Math.min(500, 11 + 28 * (stacked ? 1 : plotting.sheet.titles.length - 1))
    return xml`
      <c:barDir val="${horizontal ? 'bar' : 'col'}"/><c:grouping val="${stacked ? 'stacked' : 'clustered'}"/>
      ${ONE_COLOR}${byColumn(plotting, style)}
      <c:gapWidth val="${gap}"/><c:overlap val="${stacked ? 100 : -11}"/>${AXIS_IDS}`
  },
  line(plotting) {
    const { size } = plotting.element
    return xml`<c:grouping val="standard"/>${dotted(plotting, size / 6, size / 2)}<c:marker val="1"/>${AXIS_IDS}`
  },
  scatter: (plotting) =>
    xml`<c:scatterStyle val="lineMarker"/>${dotted(plotting, 0, plotting.element.size * 0.74)}${AXIS_IDS}`,
  pie: (plotting) => slices(plotting, 'ctr'),
  doughnut: (plotting) => xml`${slices(plotting)}<c:holeSize val="50"/>`,
  radar(plotting) {
    const line = plotting.element.size / 6
    const style = (at: number) =>
      xml`${paint(plotting, at, { area: 0.25, line })}${labels(plotting, labelStyle(plotting))}`
    return xml`<c:radarStyle val="filled"/>${ONE_COLOR}${byColumn(plotting, style)}${AXIS_IDS}`
  },
  bubble(plotting) {
    const { sheet } = plotting
    const series = sheet.rows.map((_, row) => {
      const data = ['xVal', 'yVal', 'bubbleSize'].map(
        (tag, at) => xml`<c:${tag}>${reference(sheet, 'num', at + 1, row)}</c:${tag}>`,
      )
      const style = xml`${paint(plotting, row, { area: 0.8 })}${UPRIGHT}${labels(plotting, labelStyle(plotting, 'ctr'))}`
      return seriesXml(row, reference(sheet, 'str', 0, row), xml`${style}${data}<c:bubble3D val="0"/>`)
    })
    // The largest bubble sets the scale, and that is too large for mere points.
    const scale = sheet.rows.every((row) => row.at(-1) === 1) ? 45 : 100
    return xml`${ONE_COLOR}${series}<c:bubbleScale val="${scale}"/><c:showNegBubbles val="0"/>${AXIS_IDS}`
  },
}

export function plotXml(plotting: Plotting): Xml {
  const { chart } = plotting.element
  return xml`<c:${chart}Chart>${PLOTS[chart](plotting)}</c:${chart}Chart>`
}

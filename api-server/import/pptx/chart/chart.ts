// A chart is read from the copy of its numbers that its part holds. The workbook behind it is never opened.
import { isSliced } from '#schema/elements/chart/series.ts'
import type { PropsOf, SlideElement } from '#schema/elements/element.ts'
import { type Frame, upright } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { standIn } from '../../slides/stand-in.ts'
import { child, childrenOf, descendantsOf, textIn, type XmlNode } from '../../xml.ts'
import { shadowOf } from '../ink/effects.ts'
import { fillNodeIn, fillOf } from '../ink/fill.ts'
import { borderOf } from '../ink/stroke.ts'
import { type Part, targetOf, unlessDamaged } from '../package.ts'
import { type Scope, type TreeReader, together } from '../scope.ts'
import { schemeColor } from '../text/runs.ts'
import { inherited, lookUp, madeUp, wordIn } from '../values.ts'
import { axesOf } from './axes.ts'
import { hasLine, styleNumberOf } from './colors.ts'
import { readData } from './data.ts'
import { labelOptions } from './labels.ts'
import { FIRST_DARK_STYLE, letteringOf, titleIn } from './lettering.ts'
import { readNewChart } from './new-chart.ts'
import { numberAt } from './numbers.ts'
import { isOn, type Plots, readPlots, settingOf } from './plots.ts'

type Props = Partial<PropsOf<'chart'>>

const LEGEND_PLACES: Record<string, Props['legendAt']> = { t: 'top', b: 'bottom', l: 'left' }
const EXTRAS = ['trendline', 'errBars', 'dTable']
const LOOKS = ['manualLayout', 'explosion', 'dropLines', 'serLines', 'legendEntry', 'blipFill']

function lineOptions({ main, series }: Plots): Props {
  const lines = series.filter(({ plot }) => plot.type === 'line' || plot.type === 'scatter')
  const drawn = lines.filter(hasLine)
  const isStock = main.node.name === 'stockChart'
  return {
    joined: main.type === 'scatter' && drawn.length > 0,
    smooth: drawn.some(({ node }) => isOn(node, 'smooth')),
    markers:
      lines.length === 0 ||
      isStock ||
      lines.some(({ node }) => settingOf(node, 'marker', 'symbol') !== 'none'),
  }
}

function decorOf(scope: Scope, space: XmlNode, frame: Frame): Props {
  const properties = child(space, 'spPr')
  const [own, isDark] = [fillNodeIn([properties]), styleNumberOf(space) >= FIRST_DARK_STYLE]
  return {
    fill: own ? fillOf(scope, own, frame) : isDark ? schemeColor(scope, 'tx1') : null,
    border: borderOf(scope, [child(properties, 'ln')]),
    shadow: shadowOf(scope, child(properties, 'effectLst'), frame),
  }
}

function propsOf(scope: Scope, space: XmlNode, frame: Frame): Props | undefined {
  if (child(space, 'chartData')) return readNewChart(scope, space)
  const chart = child(space, 'chart')
  const plots = readPlots(scope, child(chart, 'plotArea'))
  const data = plots && readData(scope, space, plots)
  if (!plots || !data || data.cells.length < 2) return undefined
  const { type } = plots.main
  const has = (name: string) => descendantsOf(chart, name).length > 0
  if (EXTRAS.some(has)) scope.note('chart_extras')
  const isBacked = inherited([child(chart, 'plotArea', 'spPr')], 'solidFill', 'gradFill')
  if (LOOKS.some(has) || isBacked || Number(settingOf(plots.main.node, 'firstSliceAng')))
    scope.note('chart_look')
  if (type === 'doughnut' && plots.series.length > 1 && !scope.ownTheme) scope.note('chart_combined')
  const legend = child(chart, 'legend')
  const legendAt = lookUp(LEGEND_PLACES, settingOf(legend, 'legendPos')) ?? 'right'
  return {
    chart: type,
    ...data,
    ...plots.options,
    ...lineOptions(plots),
    ...labelOptions(scope, plots),
    ...axesOf(scope, plots, data.cells),
    ...letteringOf(scope, space, plots),
    ...decorOf(scope, space, frame),
    legend: legend !== undefined,
    legendAt: !legend || legendAt === (isSliced(type) ? 'right' : 'bottom') ? null : legendAt,
  }
}

/** A chart that was pasted from a workbook may keep that workbook's theme. */
async function scopeOf(scope: Scope, part: Part): Promise<Scope> {
  const override = await unlessDamaged(scope.files.part(targetOf(part, 'themeOverride')))
  const theme =
    override && madeUp('themeElements', {}, ...override.root.children, ...(scope.theme?.children ?? []))
  return {
    ...scope,
    colorMap: child(part.root, 'clrMapOvr') ?? scope.colorMap,
    ...(theme && { theme, ownTheme: undefined }),
  }
}

/** Texts and shapes that were drawn on the chart. Their corners are shares of its frame. */
async function drawnOn(
  scope: Scope,
  part: Part,
  frame: Frame,
  readTree: TreeReader,
): Promise<SlideElement[]> {
  const drawing = await unlessDamaged(scope.files.part(wordIn(child(part.root, 'userShapes'), 'r:id')))
  const shapes: SlideElement[] = []
  for (const anchor of drawing?.root.children.slice(0, LIMITS.elementsPerSlide) ?? []) {
    const share = (corner: string, axis: string) => numberAt(textIn(child(anchor, corner, axis))) ?? 0
    const [x, y] = [frame.x + share('from', 'x') * frame.width, frame.y + share('from', 'y') * frame.height]
    const place: Scope['place'] = (own) => {
      const size = child(anchor, 'to')
        ? {
            width: frame.x + share('to', 'x') * frame.width - x,
            height: frame.y + share('to', 'y') * frame.height - y,
          }
        : { width: own.frame.width * scope.scale, height: own.frame.height * scope.scale }
      return { ...own, frame: { ...own.frame, x, y, ...size } }
    }
    const simple = ['sp', 'cxnSp', 'pic'].flatMap((name) => childrenOf(anchor, name))
    if (simple.length === 0) scope.note('chart_extras')
    shapes.push(...(await readTree({ ...scope, place }, madeUp('spTree', {}, ...simple.slice(0, 1)))))
  }
  return shapes
}

/** `reference` is the `chart` in a graphic frame. */
export async function readChart(
  slide: Scope,
  reference: XmlNode,
  placed: Frame,
  readTree: TreeReader,
): Promise<SlideElement[]> {
  const frame = upright(placed)
  const part = await unlessDamaged(slide.files.part(wordIn(reference, 'r:id')))
  const scope = part ? await scopeOf(slide, part) : slide
  const props = part && propsOf(scope, part.root, frame)
  if (!props) {
    scope.note('chart_missing')
    return [standIn(scope, frame, 'chart', titleIn(child(part?.root, 'chart')))]
  }
  return together(scope, [
    newElement('chart', { ...props, frame }),
    ...(await drawnOn(scope, part, frame, readTree)),
  ])
}

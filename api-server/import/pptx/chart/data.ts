// A chart's cached values as our rows of cells, with the colours that go with them.

import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { child, descendantsOf, textIn, type XmlNode } from '../../xml.ts'
import { thinned } from '../samples.ts'
import type { Scope } from '../scope.ts'
import { inherited } from '../values.ts'
import { colorsOf, type Point } from './colors.ts'
import { ownCode, seenFormat, valuesOf } from './labels.ts'
import { cacheOf, cellOf, dateWriter, formatOf, numberAt } from './numbers.ts'
import { isOn, type Plots, type Series, settingOf } from './plots.ts'

const SERIES: Record<Language, string> = { en: 'Series', ru: 'Ряд' }
const PLAIN = formatOf('General')

type Row = Point & { cells: string[] }

function valueCells(scope: Scope, plots: Plots, series: Series): string[] {
  const format = seenFormat(series, plots)
  if (format.isSimplified) scope.note('chart_numbers')
  return valuesOf(series).texts.map((text) => cellOf(numberAt(text), format, scope.language))
}

function categoryRows(scope: Scope, space: XmlNode, plots: Plots): Row[] {
  const columns = plots.series.map((series) => valueCells(scope, plots, series))
  const caches = plots.series.map(({ node }) => cacheOf(inherited([node], 'cat', 'xVal')))
  const { texts = [], code: cached = '', isNumeric } = caches.find((cache) => cache.texts.some(Boolean)) ?? {}
  const code = ownCode(plots.main.labelAxis) ?? cached
  const [asDate, format] = [dateWriter(code, scope.language, isOn(space, 'date1904')), formatOf(code)]
  const labelOf = (text: string) => {
    const number = isNumeric ? numberAt(text) : null
    return number === null ? text : (asDate?.(number) ?? cellOf(number, format, scope.language))
  }
  const length = Math.max(texts.length, ...columns.map((column) => column.length))
  return Array.from({ length }, (_, point) => ({
    cells: [
      texts.length > 0 ? labelOf(texts[point] ?? '') : String(point + 1),
      ...columns.map((column) => column[point] ?? ''),
    ],
    series: plots.series[0],
    point,
  }))
}

/** Where x holds words, or nothing, the points are counted. */
function xCells(scope: Scope, series: Series, count: number, isFormatted = false): string[] {
  const { texts, isNumeric, code } = cacheOf(child(series.node, 'xVal'))
  const format = isFormatted ? formatOf(code) : PLAIN
  return Array.from({ length: count }, (_, at) =>
    cellOf(isNumeric ? numberAt(texts[at] ?? '') : at + 1, format, scope.language),
  )
}

/** Series that have the same x share their rows. */
function scatterRows(scope: Scope, plots: Plots): Row[] {
  const blocks = new Map<string, Row[]>()
  for (const [at, series] of plots.series.entries()) {
    const ys = valueCells(scope, plots, series)
    const xs = xCells(scope, series, ys.length)
    const rows =
      blocks.get(xs.join(';')) ??
      xs.map((x, point) => ({ cells: [x, ...plots.series.map(() => '')], series, point }))
    blocks.set(xs.join(';'), rows)
    for (const { cells, point } of rows) cells[at + 1] = ys[point] ?? ''
  }
  return [...blocks.values()].flat()
}

const bubbleRows = (scope: Scope, plots: Plots): Row[] =>
  plots.series.flatMap((series) => {
    const ys = valueCells(scope, plots, series)
    const [xs, sizes] = [xCells(scope, series, ys.length, true), cacheOf(child(series.node, 'bubbleSize'))]
    return ys.map((y, point) => {
      const size = cellOf(numberAt(sizes.texts[point] ?? ''), formatOf(sizes.code), scope.language)
      return { cells: [series.name, xs[point] ?? '', y, size], series, point }
    })
  })

/** Too many points on a line are thinned, which keeps its course. Too many bars or slices are cut. */
export function fitting<Item>(scope: Scope, rows: Item[], isCourse: boolean): Item[] {
  const room = LIMITS.gridRows - 1
  if (rows.length <= room) return rows
  scope.note(isCourse ? 'chart_thinned' : 'chart_cut')
  return isCourse ? thinned(rows, room) : rows.slice(0, room)
}

/** The columns that a pie of our own export does not draw, unless its rows have been changed since. */
function withUndrawn(cells: string[][], space: XmlNode): string[][] {
  const spare = descendantsOf(child(space, 'extLst'), 'spare')
  if (spare.length !== cells.length || cells[0]?.length !== 2) return cells
  return cells.map((row, at) => [...row, ...(spare[at]?.children.map(textIn) ?? [])])
}

export function readData(scope: Scope, space: XmlNode, plots: Plots) {
  const { main, series, options } = plots
  const { type } = main
  const all =
    type === 'scatter'
      ? scatterRows(scope, plots)
      : type === 'bubble'
        ? bubbleRows(scope, plots)
        : categoryRows(scope, space, plots)
  const rows = fitting(
    scope,
    all.filter(({ cells }) => cells.some(Boolean)),
    ['line', 'area', 'scatter'].includes(type),
  )
  // Our first bar is at the top or on the left. PowerPoint's is at the bottom, unless its axis is reversed.
  const isReversed = settingOf(main.labelAxis, 'scaling', 'orientation') === 'maxMin'
  const isBackwards = ['bar', 'line', 'area'].includes(type) && isReversed !== options.horizontal
  if (isBackwards) rows.reverse()
  const order = series.map((_, at) =>
    isBackwards && options.horizontal && !options.stacked ? series.length - 1 - at : at,
  )

  const headings = descendantsOf(child(space, 'extLst'), 'heading').map(textIn)
  const unnamed = (at: number) => (child(series[at]?.node, 'tx') ? '' : `${SERIES[scope.language]} ${at + 1}`)
  const names =
    type === 'bubble'
      ? [1, 2, 3].map((at) => headings[at] ?? '')
      : order.map((at) => series[at]?.name || unnamed(at))
  const drawn = [
    [headings[0] ?? '', ...names],
    ...rows.map(({ cells }) =>
      type === 'bubble' ? cells : [cells[0] ?? '', ...order.map((at) => cells[at + 1] ?? '')],
    ),
  ]
  return {
    cells: withUndrawn(drawn, space),
    ...colorsOf(
      scope,
      space,
      plots,
      order.flatMap((at) => series[at] ?? []),
      rows,
    ),
  }
}

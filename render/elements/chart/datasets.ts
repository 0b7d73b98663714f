import type { ChartDataset } from 'chart.js'
import { ACCENTS, type Colors, hexOf, mix, withAlpha } from '#schema/design/color.ts'
import { bubblesOf, type ChartData, isSliced, scatterXs } from '#schema/elements/chart/series.ts'
import type { ElementOf } from '#schema/elements/element.ts'

type Chart = ElementOf<'chart'>

/** Past the theme's six accents come lighter and darker ones. */
export function seriesColor(chart: Pick<Chart, 'colors'>, index: number, colors: Colors): string {
  const own = chart.colors[index]
  if (own) return hexOf(own, colors)
  const round = Math.floor(index / ACCENTS.length) % 3
  return mix(
    colors[ACCENTS[index % ACCENTS.length] ?? 'accent1'],
    round === 1 ? '#ffffff' : '#000000',
    round ? 0.4 : 0,
  )
}

/** A bubble's area follows its size. */
function bubbles(data: ChartData, largestRadius: number) {
  const rows = bubblesOf(data)
  const largest = Math.max(...rows.map(({ size }) => size))
  return rows.map(({ label, x, y, size }) => {
    const share = largest > 0 ? size / largest : 0.1
    return { label, data: x === null || y === null ? [] : [{ x, y, r: Math.sqrt(share) * largestRadius }] }
  })
}

export function datasetsOf(element: Chart, data: ChartData, colors: Colors): ChartDataset[] {
  const { chart, frame, size } = element
  const colorAt = (index: number) => seriesColor(element, index, colors)
  if (isSliced(chart)) {
    const backgroundColor = data.labels.map((_, row) => withAlpha(colorAt(row), chart === 'polar' ? 0.8 : 1))
    return [
      { data: data.series[0]?.values ?? [], backgroundColor, borderColor: colors.background, borderWidth: 2 },
    ]
  }
  if (chart === 'bubble') {
    return bubbles(data, Math.min(frame.width, frame.height) / 9).map((bubble, row) => ({
      ...bubble,
      backgroundColor: withAlpha(colorAt(row), 0.8),
      clip: false,
    }))
  }
  const xs = scatterXs(data)
  return data.series.map(({ name, values }, at) => ({
    label: name,
    data:
      chart === 'scatter'
        ? values.flatMap((y, row) => (y === null || xs[row] === null ? [] : [{ x: xs[row] ?? 0, y }]))
        : values,
    borderColor: colorAt(at),
    backgroundColor: withAlpha(colorAt(at), chart === 'radar' ? 0.25 : 1),
    pointBackgroundColor: colorAt(at),
    borderWidth: chart === 'bar' ? 0 : size / 6,
    borderRadius: 6,
    pointRadius: size / (chart === 'scatter' ? 3.5 : 6),
  }))
}

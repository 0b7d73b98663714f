import { ArcElement, BarElement, type ChartOptions, type Plugin } from 'chart.js'
import { inkOn, withAlpha } from '#schema/design/color.ts'
import { fontOf } from '#schema/design/fonts.ts'
import { type ChartData, isSliced } from '#schema/elements/chart/series.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { inkFor } from '../../ink.ts'
import type { Setting } from '../../painter.ts'
import { seriesColor } from './datasets.ts'

type Chart = ElementOf<'chart'>

function typeOf({ palette }: Setting, { size, color, fill }: Chart) {
  const font = { family: fontOf('body', palette.fonts).family, size }
  return { color: inkFor(color, fill, palette.colors), font }
}

function scalesOf(setting: Setting, element: Chart, { heading, series }: ChartData) {
  const { chart, stacked, horizontal, values } = element
  const type = typeOf(setting, element)
  const grid = { color: withAlpha(type.color, 0.18) }
  if (chart === 'pie' || chart === 'doughnut') return {}
  if (chart === 'polar' || chart === 'radar') {
    const ticks = {
      ...type,
      font: { ...type.font, size: type.font.size * 0.75 },
      showLabelBackdrop: false,
      maxTicksLimit: 5,
      z: 1,
    }
    return { r: { grid, angleLines: grid, pointLabels: type, beginAtZero: true, ticks } }
  }
  const isPlot = chart === 'scatter' || chart === 'bubble'
  const names = chart === 'bubble' && series.length > 1 ? series.map(({ name }) => name) : [heading]
  const axis = (isLabels: boolean, text = '') => ({
    stacked: stacked && chart === 'bar',
    ticks: { ...type, ...((isPlot || !isLabels) && { maxTicksLimit: 7 }) },
    grid: { ...grid, display: isPlot || !isLabels },
    border: { display: false },
    grace: chart === 'bubble' ? '30%' : values ? '10%' : 0,
    title: { ...type, text, display: isPlot && text !== '' },
  })
  const isTurned = horizontal && chart === 'bar'
  return { x: axis(!isTurned, names[0]), y: axis(isTurned, names[1]) }
}

export function optionsOf(setting: Setting, element: Chart, data: ChartData): ChartOptions {
  const { chart, title, legend, size, horizontal } = element
  const type = typeOf(setting, element)
  return {
    responsive: false,
    animation: false,
    events: [],
    devicePixelRatio: 1,
    locale: setting.host.language,
    indexAxis: horizontal && chart === 'bar' ? 'y' : 'x',
    layout: { padding: size / 2 },
    scales: scalesOf(setting, element, data),
    plugins: {
      title: {
        ...type,
        display: title !== '',
        text: title,
        font: { ...type.font, size: size * 1.3, weight: 700 },
      },
      legend: {
        display: legend,
        position: isSliced(chart) ? 'right' : 'bottom',
        labels: {
          ...type,
          usePointStyle: true,
          boxHeight: size / 2,
          boxWidth: size / 2,
          padding: size * 0.8,
        },
      },
    },
  }
}

/** Prints each value inside its slice or stacked bar, or else just past its bar or point. */
export function valueLabels(setting: Setting, element: Chart): Plugin {
  const { chart: kind, stacked, horizontal, size } = element
  const { color, font } = typeOf(setting, element)
  const isInside = isSliced(kind) || (kind === 'bar' && stacked)
  const isTurned = kind === 'bar' && horizontal && !isInside
  return {
    id: 'values',
    afterDatasetsDraw(chart) {
      const { ctx } = chart
      ctx.save()
      ctx.font = `600 ${size}px ${font.family}`
      ctx.textBaseline = 'middle'
      for (const [series, { data }] of chart.data.datasets.entries()) {
        for (const [row, mark] of chart.getDatasetMeta(series).data.entries()) {
          const datum = data[row]
          const value = typeof datum === 'object' && datum && 'y' in datum ? datum.y : datum
          if (typeof value !== 'number' || (isInside && value === 0)) continue
          const { x, y } =
            mark instanceof ArcElement || (isInside && mark instanceof BarElement)
              ? mark.getCenterPoint(true)
              : mark
          if (x === null || y === null) continue
          const away = isInside ? 0 : size * (value < 0 ? -1 : 1)
          const ground = seriesColor(element, isSliced(kind) ? row : series, setting.palette.colors)
          ctx.fillStyle = isInside ? inkOn(ground) : color
          ctx.textAlign = isTurned ? (value < 0 ? 'right' : 'left') : 'center'
          ctx.fillText(
            value.toLocaleString(setting.host.language),
            isTurned ? x + away / 3 : x,
            isTurned ? y : y - away * 0.8,
          )
        }
      }
      ctx.restore()
    },
  }
}

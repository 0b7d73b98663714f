import { z } from 'zod'
import { color, flag, optional, shortText, whole, within } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { commonProps } from '../element-props.ts'
import { elementType } from '../element-type.ts'
import { cells, gridText } from '../grid.ts'
import { FONT_SIZE, font } from '../text/rich-text.ts'
import { CHART_TYPES } from './series.ts'

export const LEGEND_PLACES = ['top', 'right', 'bottom', 'left'] as const
export const DECIMALS = { min: 0, max: 4 } as const

const bound = optional(
  z
    .number()
    .min(-1e100)
    .max(1e100)
    .overwrite((value) => value + 0),
)

/** `options.ts` tells which of the options count for a type. Where one is null, the chart chooses. */
export const chart = elementType({
  props: commonProps.extend({
    chart: z.enum(CHART_TYPES).catch('bar'),
    /** Series' names across the first row, and labels down the first column. */
    cells,
    title: shortText(LIMITS.labelLength),
    titleSize: optional(within(FONT_SIZE)),
    legend: flag(true),
    legendAt: optional(z.enum(LEGEND_PLACES)),
    /** Prints each value on its bar, point or slice. */
    values: flag(),
    /** Prints each slice's per cent of the whole, and its label. */
    shares: flag(),
    names: flag(),
    decimals: optional(within(DECIMALS).overwrite(Math.round)),
    horizontal: flag(),
    stacked: flag(),
    /** Each stack is stretched to 100%. */
    percent: flag(),
    /** A lone series of bars has a colour for each bar. */
    varied: flag(),
    /** How many of the last series are lines over the bars, and whether those have a scale of their own. */
    lines: whole({ min: 0, max: LIMITS.gridColumns, unset: 0 }),
    secondAxis: flag(),
    /** A scatter chart's points have a line through them. */
    joined: flag(),
    markers: flag(true),
    smooth: flag(),
    /** Whether the axis of labels, or of x, shows them, and the axis of values its numbers. */
    labelAxis: flag(true),
    valueAxis: flag(true),
    gridlines: flag(true),
    labelTitle: shortText(LIMITS.labelLength),
    valueTitle: shortText(LIMITS.labelLength),
    secondTitle: shortText(LIMITS.labelLength),
    /** The ends of the axis of values. */
    min: bound,
    max: bound,
    /** By series, or by row. Null takes the theme's. */
    colors: z.array(optional(color)).max(LIMITS.gridRows).catch([]),
    font: font.catch('body'),
    size: within(FONT_SIZE).catch(22),
    color: color.catch('text'),
  }),
  size: { width: 860, height: 460 },
  text: (element) => [element.title, gridText(element.cells)].filter(Boolean).join('\n'),
})

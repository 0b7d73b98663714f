import { z } from 'zod'
import { color, flag, optional, shortText, within } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { commonProps } from '../common.ts'
import { elementType } from '../element-type.ts'
import { cells, gridText } from '../grid.ts'
import { FONT_SIZE } from '../text/rich-text.ts'
import { CHART_TYPES } from './series.ts'

export const chart = elementType({
  props: commonProps.extend({
    chart: z.enum(CHART_TYPES).catch('bar'),
    /** Series' names across the first row, and labels down the first column. */
    cells,
    title: shortText(LIMITS.labelLength),
    legend: flag(true),
    /** Prints each value on its bar, point or slice. */
    values: flag(),
    horizontal: flag(),
    stacked: flag(),
    /** By series, or by slice. Null takes the theme's. */
    colors: z.array(optional(color)).max(LIMITS.gridRows).catch([]),
    size: within(FONT_SIZE).catch(22),
    color: color.catch('text'),
  }),
  size: { width: 860, height: 460 },
  text: (element) => [element.title, gridText(element.cells)].filter(Boolean).join('\n'),
})

import { z } from 'zod'
import { color, flag, within } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { commonProps } from '../common.ts'
import { elementType } from '../element-type.ts'
import { cells, gridText } from '../grid.ts'
import { ALIGNMENTS, FONT_SIZE, font } from '../text/rich-text.ts'

export const table = elementType({
  props: commonProps.extend({
    cells,
    /** The columns' widths, relative to each other. One that is left out is 1. */
    widths: z
      .array(within({ min: 0.01, max: 100 }).catch(1))
      .max(LIMITS.gridColumns)
      .catch([]),
    header: flag(true),
    striped: flag(true),
    headerFill: color.catch('accent1'),
    font: font.catch('body'),
    size: within(FONT_SIZE).catch(26),
    color: color.catch('text'),
    align: z.enum(ALIGNMENTS).catch('left'),
  }),
  size: { width: 900, height: 240 },
  text: (element) => gridText(element.cells),
})

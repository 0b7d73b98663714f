import { z } from 'zod'
import { color, flag, optional, within } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { border, commonProps, RANGES } from '../element-props.ts'
import { elementType } from '../element-type.ts'
import { cells, gridText } from '../grid.ts'
import { ALIGNMENTS, FONT_SIZE, font, LINE_HEIGHT } from '../text/rich-text.ts'
import { VERTICAL_ALIGNMENTS } from '../text/text-box.ts'
import { cellPadding, cellStyles } from './cell-style.ts'
import { merges } from './merges.ts'

export const table = elementType({
  props: commonProps.extend({
    cells,
    /** The columns' widths, relative to each other. One that is left out is 1. */
    widths: z
      .array(within({ min: 0.01, max: 100 }).catch(1))
      .max(LIMITS.gridColumns)
      .catch([]),
    /** The rows' heights, relative to each other, as far as their texts allow. With none, spare room is shared equally. */
    heights: z
      .array(within({ min: 1, max: RANGES.size.max }).catch(1))
      .max(LIMITS.gridRows)
      .catch([]),
    styles: cellStyles,
    merges,
    header: flag(true),
    striped: flag(true),
    headerFill: color.catch('accent1'),
    // Each null below leaves it to the theme, the table's colour or its size of type.
    headerColor: optional(color),
    /** The fills that the rows under the header take in turn. */
    stripes: optional(z.tuple([color, color])),
    /** The line around each cell. */
    rule: optional(border),
    cellPadding: optional(cellPadding),
    font: font.catch('body'),
    size: within(FONT_SIZE).catch(26),
    color: color.catch('text'),
    align: z.enum(ALIGNMENTS).catch('left'),
    valign: z.enum(VERTICAL_ALIGNMENTS).catch('middle'),
    lineHeight: within(LINE_HEIGHT).catch(1.25),
  }),
  size: { width: 900, height: 240 },
  text: (element) => gridText(element.cells),
})

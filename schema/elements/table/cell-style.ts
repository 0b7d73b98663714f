import { z } from 'zod'
import { color, fill, within } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { border } from '../element-props.ts'
import { ALIGNMENTS, FONT_SIZE, font, LINE_HEIGHT } from '../text/rich-text.ts'
import { PADDING, VERTICAL_ALIGNMENTS } from '../text/text-box.ts'

export const SIDES = ['top', 'right', 'bottom', 'left'] as const
export type Side = (typeof SIDES)[number]

/** For each side: how many rows and columns away the neighbour is, and which of its sides lies there. */
export const NEIGHBOURS = {
  top: [-1, 0, 'bottom'],
  right: [0, 1, 'left'],
  bottom: [1, 0, 'top'],
  left: [0, -1, 'right'],
} as const

/** The fill of a cell, a header or a stripe that lets the table's own show. */
export const CLEAR = '#ffffff00'

const gap = within(PADDING)
/** Clockwise from the top. */
export const cellPadding = z.tuple([gap, gap, gap, gap])

const FIELDS = {
  fill,
  color,
  bold: z.boolean(),
  italic: z.boolean(),
  underline: z.boolean(),
  size: within(FONT_SIZE),
  font,
  align: z.enum(ALIGNMENTS),
  valign: z.enum(VERTICAL_ALIGNMENTS),
  lineHeight: within(LINE_HEIGHT),
  padding: cellPadding,
  // A side of no width has no line.
  top: border,
  right: border,
  bottom: border,
  left: border,
}

/** What a cell leaves out, it takes from its table. */
export type CellStyle = { [Name in keyof typeof FIELDS]?: z.output<(typeof FIELDS)[Name]> }

export const CELL_STYLE_NAMES = Object.keys(FIELDS) as (keyof CellStyle)[]

function validStyle(stored: Record<string, unknown>): CellStyle {
  const given = CELL_STYLE_NAMES.filter((name) => stored[name] !== undefined)
  const parsed = given.map((name) => [name, FIELDS[name].safeParse(stored[name]).data])
  return Object.fromEntries(parsed.filter(([, value]) => value !== undefined))
}

const upToLast = <Item extends object>(items: Item[]) =>
  items.slice(0, items.findLastIndex((item) => Object.keys(item).length > 0) + 1)

const styledRow = z
  .array(z.record(z.string(), z.unknown()).catch({}))
  .transform((row) => upToLast(row.slice(0, LIMITS.gridColumns).map(validStyle)))

/** Row by row. A row ends with its last styled cell, and the list with its last styled row. */
export const cellStyles = z
  .array(styledRow.catch([]))
  .overwrite((rows) => upToLast(rows.slice(0, LIMITS.gridRows)))
  .catch([])

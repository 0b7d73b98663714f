// The properties that every kind of element has.
import { z } from 'zod'
import { color, fill, flag, optional, recordId, SHARE, within } from '../design/fields.ts'
import { safeUrl } from './link.ts'

export const RANGES = {
  position: { min: -5000, max: 5000 },
  size: { min: 0, max: 10_000 },
  radius: { min: 0, max: 1000 },
  stroke: { min: 0, max: 100 },
  offset: { min: -200, max: 200 },
  blur: { min: 0, max: 200 },
} as const

export const LINE_STYLES = ['solid', 'dashed', 'dotted'] as const

export const url = z.string().transform(safeUrl).pipe(z.string())

/** One value, because its parts change together: of two concurrent moves, one wins whole. */
export const frame = z.object({
  x: within(RANGES.position).catch(0),
  y: within(RANGES.position).catch(0),
  width: within(RANGES.size).catch(100),
  height: within(RANGES.size).catch(100),
  rotation: z
    .number()
    .overwrite((degrees) => (Math.round(((degrees % 360) + 360) * 100) % 36_000) / 100)
    .catch(0),
})

export const textShadow = z.object({
  x: within(RANGES.offset).catch(0),
  y: within(RANGES.offset).catch(0),
  blur: within(RANGES.blur).catch(0),
  color: color.catch('#00000066'),
})

export const stroke = z.object({ color: color.catch('text'), width: within(RANGES.stroke).catch(2) })
export const border = stroke.extend({ style: z.enum(LINE_STYLES).catch('solid') })

const corner = within(RANGES.radius)

export const commonProps = z.object({
  frame: frame.catch({ x: 0, y: 0, width: 100, height: 100, rotation: 0 }),
  /** Clockwise from the top left corner. */
  radius: z.tuple([corner, corner, corner, corner]).catch([0, 0, 0, 0]),
  opacity: within(SHARE).catch(1),
  fill: optional(fill),
  border: optional(border),
  shadow: optional(textShadow.extend({ spread: within(RANGES.offset).catch(0), inset: flag() })),
  link: optional(z.union([z.object({ url }), z.object({ slide: recordId })])),
  locked: flag(),
  hidden: flag(),
  /** Elements that have the same one are selected and moved together. */
  group: optional(recordId),
})

export type CommonProps = z.output<typeof commonProps>

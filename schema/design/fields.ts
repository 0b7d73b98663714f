// Schemas for stored values. Each one that ends in `catch` is total: what is broken takes a default.
import { z } from 'zod'
import { cleanText } from '../text.ts'
import { ANSWER_PROFILES } from './answers.ts'
import { isColor } from './color.ts'
import { DEFAULT_THEME, THEME_IDS } from './themes.ts'

export interface Range {
  min: number
  max: number
}

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value))

/** A number within a range, to four decimals. Adding 0 turns -0, which JSON cannot hold, into 0. */
export const within = (range: Range) =>
  z.number().overwrite((value) => Math.round(clamp(value, range) * 1e4) / 1e4 + 0)

export const whole = (range: Range & { unset: number }) =>
  z
    .number()
    .overwrite((value) => clamp(Math.round(value), range) + 0)
    .catch(range.unset)

export const SHARE: Range = { min: 0, max: 1 }
export const flag = (unset = false) => z.boolean().catch(unset)
export const optional = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().catch(null)
export const shortText = (max: number) =>
  z
    .string()
    .overwrite((text) => cleanText(text, max))
    .catch('')

export const RECORD_ID = /^[\w-]{1,32}$/
export const recordId = z.string().regex(RECORD_ID)
/** Made by the client, which may be offline, and long enough that a file's URL cannot be guessed. */
export const fileId = z.string().regex(/^[\w-]{21,32}$/)

export const color = z.string().refine(isColor)

export const GRADIENT_STOPS: Range = { min: 2, max: 8 }
const gradient = z.object({
  type: z.enum(['linear', 'radial']).catch('linear'),
  angle: within({ min: 0, max: 360 }).catch(180),
  stops: z
    .array(z.object({ at: within(SHARE), color }))
    .min(GRADIENT_STOPS.min)
    .max(GRADIENT_STOPS.max),
})

export const fill = z.union([color, gradient])

export const background = optional(
  z.object({ fill: fill.catch('background'), picture: optional(fileId), veil: within(SHARE).catch(0) }),
)
export const answerProfile = z.enum(ANSWER_PROFILES).catch('default')
export const themeId = z.enum(THEME_IDS).catch(DEFAULT_THEME)

import { z } from 'zod'
import { optional, shortText } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { url } from '../element-props.ts'

/** Whom a picture is by, such as "Anna Lee / Pexels", and the page that it is from. */
export interface Credit {
  text: string
  url: string | null
}

export const creditUrl = z.url({ protocol: /^https?$/ }).pipe(url)

export const credit = optional(z.object({ text: shortText(LIMITS.labelLength), url: optional(creditUrl) }))

import { z } from 'zod'
import { LIMITS } from '../plans/limits.ts'
import { cleanLine } from '../text.ts'
import type { ErrorCode } from './errors.ts'

/** One call under `/api`. The server's route, the client's call and the OpenAPI document all come from it. */
export interface Contract {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE'
  /** With `:name` for each of `params`. */
  path: string
  summary: string
  /** Takes no access token. */
  guest?: true
  /** For the server's operator alone. */
  operator?: true
  /** The body is multipart, with one `file`. */
  upload?: true
  /** The reply is a file to save. */
  download?: true
  /** It waits for another server. */
  slow?: true
  /** The largest JSON body, in bytes, if it is not the server's usual one. */
  bodyLimit?: number
  params?: z.ZodType
  query?: z.ZodType
  body?: z.ZodType
  reply: z.ZodType
}

export type RequestPart = 'params' | 'query' | 'body'
export type Reply<Call extends Contract> = z.output<Call['reply']>

/** Makes a failed check report this error code, to the API's caller and in a form alike. */
export const fails = (code: ErrorCode) => ({ error: code })

export const errorReply = z.object({ code: z.string(), detail: z.string() })
export const done = z.object({ ok: z.literal(true) })
export const DONE = { ok: true } as const

export const id = z.coerce.number<number>().int().min(1).max(2_147_483_647)
export const byPresentation = z.object({ presentation_id: id })
export const byGeneration = z.object({ generation_uuid: z.guid() })
export const onOrOff = z.union([z.boolean(), z.literal([0, 1]).transform(Boolean)], 'must be true or false')
export const paging = {
  page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
  limit: z.coerce.number<number>().int().min(1).max(1000).default(10),
}

export const VISIBLE =
  'Whether a new presentation is public. By default only on a plan that has no private ones'

export const search = z.string().max(LIMITS.labelLength).default('')
export const idList = z.object({
  id: z
    .union([z.array(id).min(1).max(LIMITS.idsPerCall), id])
    .transform((ids) => [...new Set([ids].flat())])
    .describe('One id, or a list'),
})

export interface Download {
  fileName: string
  type: string
  content: Uint8Array | AsyncIterable<Uint8Array>
}

export const download = { download: true, reply: z.custom<Download>() } as const

/** A required one-line text, trimmed. */
export function line(max: number, empty: ErrorCode, long: ErrorCode) {
  return z
    .string(fails(empty))
    .overwrite((text) => cleanLine(text))
    .min(1, fails(empty))
    .max(max, fails(long))
}

// Letters of any script are allowed: addresses such as иван@школа.рф exist.
const EMAIL = /^[\p{L}\p{N}.!#$%&'*+/=?^_`{|}~-]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u

/** In lower case, so that addresses compare without case. */
export const email = z
  .string(fails('email_invalid'))
  .trim()
  .toLowerCase()
  .max(LIMITS.emailLength, { ...fails('email_invalid'), abort: true })
  .refine((text) => EMAIL.test(text), fails('email_invalid'))

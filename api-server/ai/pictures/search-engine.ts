// What the three search services have in common.

import { z } from 'zod'
import type { SearchService } from '#schema/api/ai-pictures.ts'
import { type Credit, creditUrl } from '#schema/elements/image/credit.ts'
import { cleanLine } from '#schema/text.ts'
import { ProviderFault } from '../providers/call-provider.ts'

export type Orientation = 'landscape' | 'portrait' | 'square'

export interface Search {
  query: string
  page: number
  /** A wish, which not every service takes. */
  orientation?: Orientation
}

export interface FoundPicture {
  service: SearchService
  url: string
  thumbnail: string | null
  /** As the service says, which need not be so. */
  size: { width: number; height: number } | null
  alt: string
  credit: Credit
}

export interface SearchPage {
  service: SearchService
  pictures: FoundPicture[]
  hasMore: boolean
}

export interface SearchEngine {
  service: SearchService
  /** As the operator knows it. */
  name: string
  url: string
  search(search: Search, signal: AbortSignal): Promise<Omit<SearchPage, 'service'>>
  /** What the operator should check, by HTTP status. */
  causes: Record<number, string>
  /** The setting with its address. */
  urlSetting: string
}

/** Somebody is waiting for a search, so a busy service gets little time. */
export const SEARCH_CALL = { patienceMs: 2000, maxBytes: 4 * 1024 * 1024 }

export const isRussian = (query: string): boolean => /[а-яё]/i.test(query)

export const address = creditUrl
export const optionalAddress = creditUrl.nullable().catch(null)
export const words = (max: number) =>
  z
    .string()
    .transform((text) => cleanLine(text, max))
    .catch('')
export const altText = words(300)
export const authorName = words(120)
export const pixels = z.int().positive().nullable().catch(null)

export const sizeOf = (width: number | null, height: number | null) =>
  width && height ? { width, height } : null

/** A list in which a bad item is skipped. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.array(z.unknown()).transform((items) =>
    items.flatMap((each) => {
      const { success, data } = item.safeParse(each)
      return success ? [data] : []
    }),
  )

export function readReply<Shape extends z.ZodType>(shape: Shape, reply: unknown): z.output<Shape> {
  const { success, data } = shape.safeParse(reply)
  if (!success) throw new ProviderFault('provider_rejected', `Unexpected reply: ${JSON.stringify(reply)}`)
  return data
}

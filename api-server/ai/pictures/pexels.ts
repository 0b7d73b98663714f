import { z } from 'zod'
import type { AiConfig } from '../../platform/ai-config.ts'
import { callProvider } from '../providers/call-provider.ts'
import {
  address,
  altText,
  authorName,
  isRussian,
  listOf,
  optionalAddress,
  pixels,
  readReply,
  SEARCH_CALL,
  type SearchEngine,
  sizeOf,
} from './search-engine.ts'

const PAGE_SIZE = 24

const photo = z.object({
  url: optionalAddress,
  alt: altText,
  photographer: authorName,
  width: pixels,
  height: pixels,
  // An original can have 50 megapixels, and `large2x` fills a slide.
  src: z.object({ large2x: address, medium: optionalAddress }),
})

const reply = z.object({ photos: listOf(photo), next_page: z.string().catch('') })

export function pexels({ url, key }: NonNullable<AiConfig['pexels']>): SearchEngine {
  const hold = { until: 0 }
  return {
    service: 'pexels',
    name: 'Pexels',
    url,
    urlSetting: 'PEXELS_URL',
    causes: {
      401: 'Check PEXELS_API_KEY',
      403: 'Check PEXELS_API_KEY',
      429: 'Pexels allows 200 searches an hour and 20,000 a month, and raises that on request',
    },
    async search({ query, page, orientation }, signal) {
      const asked = new URLSearchParams({
        query,
        page: String(page),
        per_page: String(PAGE_SIZE),
        ...(orientation && { orientation }),
        ...(isRussian(query) && { locale: 'ru-RU' }),
      })
      const call = { ...SEARCH_CALL, hold, signal, headers: { authorization: key } }
      const { photos, next_page } = readReply(reply, await callProvider(`${url}/v1/search?${asked}`, call))
      return {
        hasMore: next_page !== '',
        pictures: photos.slice(0, PAGE_SIZE).map(({ src, alt, photographer, width, height, url: page }) => ({
          service: 'pexels',
          url: src.large2x,
          thumbnail: src.medium,
          size: sizeOf(width, height),
          alt,
          credit: { text: photographer ? `${photographer} / Pexels` : 'Pexels', url: page },
        })),
      }
    },
  }
}

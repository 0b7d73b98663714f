import { domainToUnicode } from 'node:url'
import { z } from 'zod'
import type { AiConfig } from '../../platform/ai-config.ts'
import { callProvider, ProviderFault } from '../providers/call-provider.ts'
import {
  address,
  altText,
  isRussian,
  listOf,
  readReply,
  SEARCH_CALL,
  type SearchEngine,
  sizeOf,
  words,
} from './search-engine.ts'

/** A page of all its engines has hundreds, the best first. */
const PAGE_SIZE = 36
const STRICT = '2'

function replyAt(home: string) {
  // Engines give addresses without a scheme, and the instance's proxy gives them without a host.
  const completed = z
    .string()
    .transform((text) =>
      text.startsWith('//') ? `https:${text}` : text.startsWith('/') ? new URL(home).origin + text : text,
    )
  const result = z.object({
    // Its icon engines give only SVG.
    img_src: completed.pipe(address).refine((url) => !/\.svg($|\?)/i.test(url)),
    thumbnail_src: completed.pipe(address).nullable().catch(null),
    url: address,
    title: altText,
    resolution: words(40),
  })
  return z.object({ results: listOf(result), unresponsive_engines: z.array(z.unknown()).catch([]) })
}

function sizeIn(resolution: string) {
  const [, width, height] = /(\d+) ?[x×] ?(\d+)/.exec(resolution) ?? []
  return sizeOf(Number(width), Number(height))
}

const hostOf = (page: string) => domainToUnicode(new URL(page).hostname).replace(/^www\./, '')

export function searxng({ url }: NonNullable<AiConfig['searxng']>): SearchEngine {
  const hold = { until: 0 }
  const reply = replyAt(url)
  return {
    service: 'searxng',
    name: 'SearXNG',
    url,
    urlSetting: 'SEARXNG_URL',
    causes: {
      403: 'JSON is probably off: add json to search.formats in its settings.yml',
      429: 'Its limiter allows 4 API calls an hour: set server.limiter to false, or add this server to pass_ip',
    },
    async search({ query, page }, signal) {
      const asked = new URLSearchParams({
        // A word that starts so would choose an engine or a language, or redirect to another site.
        q: query.replace(/(^|\s)[!:<]+/g, '$1').trim() || '.',
        format: 'json',
        categories: 'images',
        safesearch: STRICT,
        pageno: String(page),
        language: isRussian(query) ? 'ru' : 'all',
      })
      const { results, unresponsive_engines: failed } = readReply(
        reply,
        await callProvider(`${url}/search?${asked}`, { ...SEARCH_CALL, hold, signal }),
      )
      // Past the first page, nothing is as likely to be the end: some engine or other always fails.
      if (results.length === 0 && failed.length > 0 && page === 1)
        throw new ProviderFault('provider_unreachable', `Its engines failed: ${JSON.stringify(failed)}`, 200)
      return {
        hasMore: results.length > 0,
        pictures: results.slice(0, PAGE_SIZE).map((result) => ({
          service: 'searxng',
          url: result.img_src,
          thumbnail: result.thumbnail_src,
          size: sizeIn(result.resolution),
          alt: result.title,
          credit: { text: hostOf(result.url), url: result.url },
        })),
      }
    },
  }
}

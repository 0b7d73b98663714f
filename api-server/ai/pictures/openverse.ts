import { z } from 'zod'
import type { AiConfig } from '../../platform/ai-config.ts'
import { callProvider, ProviderFault } from '../providers/call-provider.ts'
import {
  address,
  altText,
  authorName,
  listOf,
  optionalAddress,
  pixels,
  readReply,
  SEARCH_CALL,
  type SearchEngine,
  sizeOf,
  words,
} from './search-engine.ts'

/** The most that it gives without a token. */
const PAGE_SIZE = 20
const TOKEN_MARGIN_S = 60

/** Those that allow cropping and business use. */
const LICENCES = ['by', 'by-sa', 'cc0', 'pdm'] as const
const LICENCE_NAMES = { by: 'CC BY', 'by-sa': 'CC BY-SA', cc0: 'CC0', pdm: 'Public Domain Mark' }
const ASPECTS = { landscape: 'wide', portrait: 'tall', square: 'square' }

const result = z.object({
  url: address,
  thumbnail: optionalAddress,
  foreign_landing_url: optionalAddress,
  title: altText,
  creator: authorName,
  license: z.enum(LICENCES),
  license_version: words(10),
  width: pixels,
  height: pixels,
  mature: z.literal(false).nullish(),
})

const reply = z.object({ results: listOf(result), page_count: z.number().catch(0) })
const grant = z.object({ access_token: z.string().regex(/^[!-~]+$/), expires_in: z.number().catch(3600) })

function creditText({ creator, license, license_version }: z.output<typeof result>): string {
  const licence = `${LICENCE_NAMES[license]} ${license_version}`.trim()
  return creator ? `${creator}, ${licence}` : licence
}

export function openverse({ url, client }: NonNullable<AiConfig['openverse']>): SearchEngine {
  const hold = { until: 0 }
  let token: { value: string; endsAt: number } | undefined

  async function authorisation(signal: AbortSignal): Promise<Record<string, string>> {
    if (!client) return {}
    if (!token || token.endsAt <= Date.now()) {
      const body = new URLSearchParams({
        grant_type: 'client_credentials',
        client_id: client.id,
        client_secret: client.secret,
      })
      const { access_token: value, expires_in } = readReply(
        grant,
        await callProvider(`${url}/v1/auth_tokens/token/`, { ...SEARCH_CALL, hold, signal, body }),
      )
      token = { value, endsAt: Date.now() + (expires_in - TOKEN_MARGIN_S) * 1000 }
    }
    return { authorization: `Bearer ${token.value}` }
  }

  async function get(asked: URLSearchParams, signal: AbortSignal, mayRenew = token !== undefined) {
    const headers = await authorisation(signal)
    return callProvider(`${url}/v1/images/?${asked}`, { ...SEARCH_CALL, hold, signal, headers }).catch(
      (error: unknown): Promise<unknown> => {
        // A token can be revoked before its time.
        if (!mayRenew || !(error instanceof ProviderFault) || error.status !== 401) throw error
        token = undefined
        return get(asked, signal, false)
      },
    )
  }

  const credentials = 'OPENVERSE_CLIENT_ID and OPENVERSE_CLIENT_SECRET'
  return {
    service: 'openverse',
    name: 'Openverse',
    url,
    urlSetting: 'OPENVERSE_URL',
    causes: {
      401: `Check ${credentials}`,
      429: `Its limit is reached. It is higher with ${credentials}, once their e-mail is verified`,
    },
    async search({ query, page, orientation }, signal) {
      const asked = new URLSearchParams({
        q: query,
        page: String(page),
        page_size: String(PAGE_SIZE),
        license: LICENCES.join(),
        mature: 'false',
        ...(orientation && { aspect_ratio: ASPECTS[orientation] }),
      })
      const { results, page_count } = readReply(reply, await get(asked, signal))
      return {
        hasMore: page < page_count,
        pictures: results.slice(0, PAGE_SIZE).map((each) => ({
          service: 'openverse',
          url: each.url,
          thumbnail: each.thumbnail,
          size: sizeOf(each.width, each.height),
          alt: each.title,
          credit: { text: creditText(each), url: each.foreign_landing_url },
        })),
      }
    },
  }
}

import { z } from 'zod'
import { jsonIn } from './json.ts'
import { key, number, oneOf, service, serviceUrl } from './setting-types.ts'

const BODY_ERROR = 'must be a JSON object such as {"reasoning_effort":"low"}'

/** People paste the address of the call as often as that of the API. */
const endpoint = serviceUrl('http://localhost:11434/v1')
  .transform((text) => text.replace(/\/(chat\/completions|images\/generations)$/, ''))
  .refine((text) => !/^[^/]*\/\/[^/]*@|[?#]/.test(text), 'must have no query or credentials')
  .optional()

const extraBody = z
  .string()
  .transform((text) => jsonIn(text))
  .pipe(z.record(z.string(), z.unknown(), BODY_ERROR))
  .default({})

export const aiSettings = z.object({
  AI_BASE_URL: endpoint,
  AI_API_KEY: key.optional(),
  AI_MODEL: z.string().optional(),
  AI_EXTRA_BODY: extraBody,
  AI_PARALLEL: number(1, 64).default(4),
  AI_IMAGE_BASE_URL: endpoint,
  AI_IMAGE_API_KEY: key.optional(),
  AI_IMAGE_MODEL: z.string().optional(),
  AI_IMAGE_EXTRA_BODY: extraBody,
  AI_MONTHLY_TOKENS: number(0, 1_000_000).default(300),
  AI_DAILY_CAP: number(0, 100_000_000).default(3000),
  PEXELS_API_KEY: key.optional(),
  PEXELS_URL: service('https://api.pexels.com'),
  SEARXNG_URL: serviceUrl('http://localhost:8888').optional(),
  OPENVERSE: oneOf('on', 'off').default('off'),
  OPENVERSE_CLIENT_ID: key.optional(),
  OPENVERSE_CLIENT_SECRET: key.optional(),
  OPENVERSE_URL: service('https://api.openverse.org'),
})

/** A model behind an OpenAI-style API. */
export interface ModelEndpoint {
  url: string
  key: string | undefined
  model: string
  /** Added to each request. */
  extraBody: Record<string, unknown>
}

/** Each of the first needs one of the others. */
const NEEDS = [
  ['AI_MODEL', 'AI_BASE_URL'],
  ['AI_BASE_URL', 'AI_MODEL', 'AI_IMAGE_MODEL'],
  ['AI_API_KEY', 'AI_BASE_URL'],
  ['AI_IMAGE_MODEL', 'AI_IMAGE_BASE_URL', 'AI_BASE_URL'],
  ['AI_IMAGE_BASE_URL', 'AI_IMAGE_MODEL'],
  ['OPENVERSE_CLIENT_ID', 'OPENVERSE_CLIENT_SECRET'],
  ['OPENVERSE_CLIENT_SECRET', 'OPENVERSE_CLIENT_ID'],
] as const

export const aiFaults = (given: Record<string, string>): string[] =>
  NEEDS.filter(([name, ...needed]) => name in given && !needed.some((other) => other in given)).map(
    ([name, needed]) => `${name} needs ${needed}`,
  )

export function aiConfigOf(data: z.output<typeof aiSettings>) {
  const modelAt = (url?: string, model?: string, key?: string, extraBody = {}): ModelEndpoint | undefined =>
    url && model ? { url, model, key, extraBody } : undefined
  const imageUrl = data.AI_IMAGE_BASE_URL ?? data.AI_BASE_URL
  // One service's key is never sent to another.
  const imageKey = data.AI_IMAGE_API_KEY ?? (imageUrl === data.AI_BASE_URL ? data.AI_API_KEY : undefined)
  const { OPENVERSE_CLIENT_ID: id, OPENVERSE_CLIENT_SECRET: secret } = data
  const client = id && secret ? { id, secret } : undefined
  return {
    text: modelAt(data.AI_BASE_URL, data.AI_MODEL, data.AI_API_KEY, data.AI_EXTRA_BODY),
    image: modelAt(imageUrl, data.AI_IMAGE_MODEL, imageKey, data.AI_IMAGE_EXTRA_BODY),
    parallel: data.AI_PARALLEL,
    monthlyTokens: data.AI_MONTHLY_TOKENS,
    dailyCap: data.AI_DAILY_CAP,
    pexels: data.PEXELS_API_KEY ? { url: data.PEXELS_URL, key: data.PEXELS_API_KEY } : undefined,
    searxng: data.SEARXNG_URL ? { url: data.SEARXNG_URL } : undefined,
    openverse: data.OPENVERSE === 'on' || client ? { url: data.OPENVERSE_URL, client } : undefined,
  }
}

export type AiConfig = ReturnType<typeof aiConfigOf>

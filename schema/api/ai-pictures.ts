import { z } from 'zod'
import { generationStatus, prompt } from './ai-fields.ts'
import { type Contract, download, line } from './contract.ts'

export const storedPicture = z.object({
  id: z.string(),
  url: z.string(),
  width: z.int(),
  height: z.int(),
  alt: z.string(),
  credit: z.object({ text: z.string(), url: z.string().nullable() }).nullable(),
})
export type StoredPicture = z.output<typeof storedPicture>

const side = z.coerce.number<number>().positive().max(10_000).default(1)

export const artOrder = z
  .object({ text: prompt, width_ratio: side, height_ratio: side })
  .refine(({ width_ratio: width, height_ratio: height }) => width <= 3 * height && height <= 3 * width, {
    path: ['width_ratio'],
    error: 'The ratio has to be between 1:3 and 3:1',
  })

export const generateArt = {
  method: 'POST',
  path: '/presentation/ai/art',
  summary: 'Start drawing a picture; or, with generation_id and no body, ask how it stands',
  query: z.object({ generation_id: z.guid().optional() }),
  body: z.object(artOrder.shape).partial().nullish(),
  reply: generationStatus.extend({
    generationId: z.uuid().describe('The same as generationUuid'),
    picture: storedPicture.nullable(),
  }),
} as const satisfies Contract

export const SEARCH_SOURCES = ['stock', 'web'] as const
export type SearchSource = (typeof SEARCH_SOURCES)[number]

export const SEARCH_SERVICES = ['pexels', 'searxng', 'openverse'] as const
export type SearchService = (typeof SEARCH_SERVICES)[number]

/** Openverse takes no longer query, and gives no more pages. */
export const SEARCH_LIMITS = { queryLength: 200, pages: 12 } as const

const token = z.string().max(12_000)

export const searchPictures = {
  method: 'GET',
  path: '/pictures/search',
  summary: 'Search stock photos or the web. It costs no tokens',
  slow: true,
  query: z.object({
    source: z.enum(SEARCH_SOURCES),
    query: line(SEARCH_LIMITS.queryLength, 'invalid_request', 'invalid_request'),
    page: z.coerce.number<number>().int().min(1).max(SEARCH_LIMITS.pages).default(1),
  }),
  reply: z.object({
    service: z.enum(SEARCH_SERVICES).describe('Who answered. Each has its own terms'),
    hasMore: z.boolean(),
    pictures: z.array(
      z.object({
        id: z.string().describe('The same for the same picture, on any page'),
        token: z.string().describe('For /pictures/take. It expires'),
        thumbnail: z.string().describe('An address on this server'),
        alt: z.string(),
        credit: storedPicture.shape.credit.unwrap(),
      }),
    ),
  }),
} as const satisfies Contract

export const pictureThumbnail = {
  method: 'GET',
  path: '/pictures/thumbnail',
  summary: 'A small copy of a search result, at the address that the search gave',
  // An `<img>` sends no access token.
  guest: true,
  slow: true,
  query: z.object({ token }),
  ...download,
} as const satisfies Contract

export const takePicture = {
  method: 'POST',
  path: '/pictures/take',
  summary: 'Store a search result as one of the caller’s pictures',
  slow: true,
  body: z.object({ token }),
  reply: storedPicture,
} as const satisfies Contract

import { z } from 'zod'
import { LANGUAGES } from '../language.ts'
import { byPresentation, type Contract, paging, search } from './contract.ts'
import { presentation } from './presentations.ts'
import { getSharedDeck } from './sharing.ts'

const publicDeck = presentation
  .pick({ id: true, name: true, description: true, id_category: true, slideCount: true, cover: true })
  .extend({
    ownerName: z.string().nullable().describe('Null for a ready-made presentation'),
    copy_keys: z.boolean().describe('Whether a copy has the right answers'),
  })

export type PublicDeck = z.output<typeof publicDeck>

export const listPublic = {
  method: 'GET',
  path: '/presentation/library',
  summary: 'Ready-made presentations, then public ones, the last changed first',
  query: z.object({
    ...paging,
    search,
    category: z.coerce.number<number>().int().min(0).max(1000).default(0).describe('0 for all'),
    language: z.enum(LANGUAGES).optional().describe("Of the ready-made ones. The account's by default"),
  }),
  reply: z.object({ presentations: z.array(publicDeck), totalCount: z.int() }),
} as const satisfies Contract

export const previewPublic = {
  method: 'GET',
  path: '/presentation/library/preview',
  summary:
    "A public presentation's slides as still pictures: with keys if a copy would have them, and without notes",
  query: byPresentation,
  reply: getSharedDeck.reply,
} as const satisfies Contract

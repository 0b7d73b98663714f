import { z } from 'zod'
import { byPresentation, type Contract } from './contract.ts'

export const listCommenters = {
  method: 'GET',
  path: '/presentation/commenters',
  summary:
    "The names of those who have commented on a presentation. The comments are in the presentation's Y.Doc.",
  query: byPresentation,
  reply: z.object({
    commenters: z.array(z.object({ id: z.int(), name: z.string() })).describe('Without deleted accounts'),
  }),
} as const satisfies Contract

import { z } from 'zod'
import { generationStatus, prompt } from './ai-fields.ts'
import type { Contract } from './contract.ts'

const storedPicture = z.object({
  id: z.string(),
  url: z.string(),
  width: z.int(),
  height: z.int(),
  alt: z.string(),
})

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

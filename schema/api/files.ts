import { z } from 'zod'
import { fileId } from '../design/fields.ts'
import type { Contract } from './contract.ts'

export const uploadPicture = {
  method: 'POST',
  path: '/file/picture',
  summary: 'Store a JPEG or PNG. It is then at /files/{id}, and at /files/{id}/small for phones',
  upload: true,
  query: z.object({
    id: fileId.optional().describe('Random, of 21 to 32 URL-safe characters. With it, a repeat does no harm'),
  }),
  reply: z.object({ id: z.string(), url: z.string(), width: z.int(), height: z.int() }),
} as const satisfies Contract

// What the calls to AI share.

import { z } from 'zod'
import { aiLanguageOf } from '../ai/languages.ts'
import { LIMITS } from '../plans/limits.ts'
import { cleanLine } from '../text.ts'
import { errorReply, fails } from './contract.ts'
import type { ErrorCode } from './errors.ts'

export const phrase = (max: number, fault: ErrorCode) =>
  z
    .string(fails(fault))
    .overwrite((text) => cleanLine(text))
    .min(LIMITS.topicMin, fails(fault))
    .max(max, fails(fault))

export const prompt = phrase(LIMITS.promptLength, 'prompt_length')

export const aiLanguage = z
  .string(fails('ai_language'))
  .transform((code, context) => {
    const known = aiLanguageOf(code)
    if (!known) context.addIssue({ code: 'custom', message: 'ai_language' })
    return known ?? z.NEVER
  })
  .describe('A code from /presentation/ai/languages')

/** What a call that spends tokens says of them. */
export const spending = z.object({
  cost: z.int().describe('Reserved while it is pending, charged once it is ok, and 0 after an error'),
  aiTokens: z.int().describe('The balance now'),
})

export const generationStatus = spending.extend({
  generationUuid: z.uuid(),
  status: z.enum(['pending', 'ok', 'error']),
  error: errorReply.nullable(),
})
export type GenerationStatus = z.output<typeof generationStatus>

export const progress = z.object({ done: z.int(), total: z.int() })

// A generated quiz question, as it is previewed and before it is a slide.

import { z } from 'zod'
import type { SlideDraft } from '../deck/deck.ts'
import { LIMITS } from '../plans/limits.ts'
import { UNIT_LENGTH } from '../slide-types/number/type.ts'
import { optionDraft } from '../slide-types/option.ts'
import { SLIDE_TYPES } from '../slide-types/registry.ts'
import { cleanText } from '../text.ts'

/** Those that suit any subject. A question with a number for its answer has to be asked for. */
export const MIXED_KINDS = ['multiple-choice', 'open', 'match', 'order', 'binary'] as const
export const QUESTION_KINDS = [...MIXED_KINDS, 'number'] as const
export type QuestionKind = (typeof QUESTION_KINDS)[number]

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const generatedQuestion = z
  .object({
    type: z.enum(QUESTION_KINDS),
    title: z.string().max(LIMITS.titleLength),
    options: z.array(optionDraft.pick({ text: true, correct: true, pair: true })),
    unit: z.string().max(UNIT_LENGTH).optional().describe("A number's. Its tolerance is the option's `pair`"),
    explanation: z.string().max(LIMITS.descriptionLength).default(''),
    passage: z
      .string()
      .max(LIMITS.descriptionLength)
      .optional()
      .describe('What it rests on, in the words of the source'),
  })
  .refine(
    ({ type, options: { length } }) =>
      length >= SLIDE_TYPES[type].optionCount.min && length <= SLIDE_TYPES[type].optionCount.max,
    { path: ['options'], error: 'Not a number of options that this type of slide takes' },
  )
export type GeneratedQuestion = z.output<typeof generatedQuestion>

/** Typing and sorting take longer than a tap. */
const SECONDS: Partial<Record<QuestionKind, number>> = { open: 45, order: 45, match: 60, number: 60 }

/** The passage goes to the notes, which no participant sees. So does an explanation that is too long for its slide. */
export function questionDraft({
  type,
  title,
  options,
  unit,
  explanation,
  passage,
}: GeneratedQuestion): SlideDraft {
  const fits = explanation.length <= LIMITS.explanationLength
  const notes = [!fits && explanation, passage && `«${passage}»`].filter(Boolean).join('\n\n')
  const settings = {
    timeLimit: SECONDS[type],
    ...(fits && explanation && { explanation }),
    ...(unit && { unit }),
  }
  return { type, title, options, notes: cleanText(notes), settings }
}

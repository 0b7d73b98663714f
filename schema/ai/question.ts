// A generated quiz question, as it is previewed and before it is a slide.

import { z } from 'zod'
import type { SlideDraft } from '../deck/deck.ts'
import { LIMITS } from '../plans/limits.ts'
import { optionDraft } from '../slide-types/option.ts'
import { SLIDE_TYPES } from '../slide-types/registry.ts'
import { cleanText } from '../text.ts'

export const QUESTION_KINDS = ['multiple-choice', 'open', 'match', 'order', 'binary'] as const
export type QuestionKind = (typeof QUESTION_KINDS)[number]

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const generatedQuestion = z
  .object({
    type: z.enum(QUESTION_KINDS),
    title: z.string().max(LIMITS.titleLength),
    options: z.array(optionDraft.pick({ text: true, correct: true, pair: true })),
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
const SECONDS: Partial<Record<QuestionKind, number>> = { open: 45, order: 45, match: 60 }

/** The explanation and the passage go to the notes, which no participant sees. */
export function questionDraft({ type, title, options, explanation, passage }: GeneratedQuestion): SlideDraft {
  const notes = [explanation, passage && `«${passage}»`].filter(Boolean).join('\n\n')
  return { type, title, options, notes: cleanText(notes), settings: { timeLimit: SECONDS[type] } }
}

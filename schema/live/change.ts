import { z } from 'zod'
import { LIMITS } from '../plans/limits.ts'

const position = z.int().min(0).max(LIMITS.slidesPerDeck).describe("The slide's place in the run, from 0")

/** One repair of a run's grading. */
export const change = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('key'),
    position,
    key: z.unknown().describe("In the form of the question's `repair.key`"),
  }),
  z.object({
    kind: z.literal('accept'),
    position,
    text: z.string().max(LIMITS.answerLength).describe('A typed answer that is to count as right'),
  }),
  z.object({ kind: z.literal('void'), position, voided: z.boolean() }),
  z.object({ kind: z.literal('ranking'), byAccuracy: z.boolean() }),
])

export type Change = z.output<typeof change>

// What a report says. A share is from 0 to 1, and null where there is nothing to divide by.

import { z } from 'zod'
import { CHART_KINDS, chartRow } from '../slide-types/chart.ts'
import { KNOWN_KINDS, typeOf } from '../slide-types/registry.ts'

export const share = z.number().nullable()

export const summary = z.object({
  participants: z.int().describe('Admitted, and not removed'),
  questions: z.int().describe('Quiz and survey questions that were asked'),
  graded: z.int().describe('Those of them that have a right answer, and count by now'),
  answers: z.int(),
  completed: z.int().describe('Participants who answered every question'),
  completion: share.describe('Answers given, of all that could be'),
  gradedAnswers: z.int(),
  rightAnswers: z.int(),
  accuracy: share.describe('Wholly right answers, of the graded answers that were given'),
  result: share.describe("The mean of the participants' results"),
  averageScore: z.number().nullable(),
  averageMs: z.int().nullable().describe('The time of one answer'),
  durationMs: z.int().nullable().describe('From the first question to the end, or to the latest answer'),
  byAccuracy: z.boolean().describe('A right answer is worth one point, whatever its slide gives'),
  spread: z.array(z.int()).describe('Participants by their result, in five equal bands from 0 to 1'),
})

/** What was answered to a question that was asked twice, before the discussion. */
const firstVote = z.object({
  answered: z.int(),
  accuracy: share,
  rows: z.array(chartRow),
  rowCount: z.int(),
})

export const question = z.object({
  position: z.int().describe("The slide's place in the run, from 0"),
  type: z.enum(KNOWN_KINDS),
  title: z.string(),
  picture: z.string().nullable(),
  open: z.boolean().describe('It still takes answers'),
  graded: z.boolean(),
  key: z.string().nullable().describe('The right answer in words'),
  answered: z.int().describe('Participants who answered. For a wheel, its spins'),
  right: z.int(),
  partly: z.int(),
  accuracy: share,
  averageMs: z.int().nullable(),
  chart: z.enum(CHART_KINDS),
  rows: z.array(chartRow),
  rowCount: z.int().describe('A reply may hold only the first rows'),
  explanation: z.string().optional(),
  typed: z.literal(true).optional().describe("Its answers are participants' own words"),
  voided: z.literal(true).optional().describe('A presenter took it out of the grading'),
  hidden: z.int().optional().describe('Entries that were kept from the room, and are not in `rows`'),
  first: firstVote.optional(),
  repair: z
    .object({
      view: z.unknown().describe('The slide as participants saw it'),
      key: z.unknown().describe('As the live protocol gives it, or null'),
      accepts: z.boolean().describe('A typed answer can be accepted'),
    })
    .optional()
    .describe('Of a quiz question: what changing its key needs'),
})

export const repair = z.object({
  at: z.int().describe('Milliseconds since the epoch'),
  kind: z
    .enum(['key', 'accept', 'void', 'restore', 'accuracy', 'points'])
    .describe('The last two say what the whole run is ranked by from then on'),
  position: z.int().nullable(),
  before: z.string().nullable().describe('The key in words'),
  after: z.string().nullable().describe('The key in words, or the accepted answer'),
  answers: z.int().nullable().describe('How many answers it changed the worth of'),
})

export const team = z.object({
  team: z.int(),
  name: z.string(),
  rank: z.int(),
  size: z.int(),
  score: z.number().describe("The average of its members' points"),
  result: share.describe("The mean of its members' results"),
})

export const qaLine = z.object({
  id: z.int(),
  seat: z.int().nullable().describe('Null if it was asked without a name'),
  name: z.string().nullable(),
  text: z.string(),
  at: z.int().describe('Milliseconds since the epoch'),
  votes: z.int(),
  status: z.enum(['open', 'answered', 'pending']),
})

export const participant = z.object({
  seat: z.int(),
  rank: z.int().describe('Equal scores share one'),
  name: z.string(),
  email: z.string().nullable(),
  erased: z.boolean().describe('Their personal data was deleted, and `name` is a label'),
  joinedAt: z.int().describe('Milliseconds since the epoch'),
  late: z
    .boolean()
    .describe('They joined a led run after its first question, and have not answered them all'),
  working: z.boolean().describe('They are still on their way through a self-paced run'),
  score: z.number(),
  right: z.int(),
  result: share.describe('Wholly right answers, of all graded questions'),
  answered: z.int().describe('Quiz and survey questions'),
  elapsedMs: z.int().describe('The time of all their answers together'),
  nickname: z.string().optional().describe('What the room knew them as'),
  team: z.string().optional(),
  extraTime: z.number().optional().describe('By how much their time limits were stretched'),
})

/** `given` is an answer that is not graded, or not yet. */
export const VERDICTS = ['right', 'partly', 'wrong', 'given', 'none'] as const

export const answer = z.object({
  position: z.int(),
  verdict: z.enum(VERDICTS),
  texts: z.array(z.string()).describe('The answer in words: one text an entry. Erased ones are left out'),
  points: z.number().nullable(),
  elapsedMs: z.int().nullable(),
  hidden: z
    .array(z.string())
    .optional()
    .describe('Those of `texts` that are kept from the room and from charts'),
  first: z
    .array(z.string())
    .optional()
    .describe('Their first vote in words, if the question was asked twice'),
})

export const chatLine = z.object({
  seat: z.int().describe('0 for a presenter'),
  name: z.string(),
  text: z.string(),
  at: z.int().describe('Milliseconds since the epoch'),
})

export type Summary = z.output<typeof summary>
export type Question = z.output<typeof question>
export type Participant = z.output<typeof participant>
export type Verdict = (typeof VERDICTS)[number]
export type Answer = z.output<typeof answer>
export type ChatLine = z.output<typeof chatLine>

export type Repair = z.output<typeof repair>
export type Team = z.output<typeof team>
export type QaLine = z.output<typeof qaLine>

export interface SessionReport {
  summary: Summary
  /** Every question that was asked and every wheel that was spun, in the run's order, with all its rows. */
  questions: Question[]
  /** Best first. */
  participants: Participant[]
  /** Without what was deleted. */
  chat: ChatLine[]
  /** By votes, without what was hidden. */
  qa: QaLine[]
  /** Best first. */
  teams: Team[]
  /** The oldest first. */
  repairs: Repair[]
  /** One for each question that was asked, or for the one at `position`. A wheel has none. */
  answersOf(seat: number, position?: number): Answer[]
  /** As `answersOf`, without the cost of putting answers into words. */
  verdictsOf(seat: number): Verdict[]
  /** In the order in which they answered. */
  seatsThatAnswered(position: number): number[]
}

/** Participants answer it, as they do not a wheel. */
export const isAsked = ({ type }: Pick<Question, 'type'>): boolean => typeOf({ type }).question !== undefined

/** Without points there is none, or a class that has scored nothing would all be first. */
export const placeOf = ({ rank, score }: Pick<Participant, 'rank' | 'score'>): number | null =>
  score > 0 ? rank : null

/** One of `spread`'s, in per cent. */
export const bandName = (band: number, bands: number): string =>
  `${(band * 100) / bands}–${band === bands - 1 ? 100 : ((band + 1) * 100) / bands - 1}%`

const HARDEST = 5

/** Those that fewest got right. One that everybody got right is not hard. */
export function hardestOf(questions: readonly Question[]): Question[] {
  return questions
    .filter(({ accuracy }) => accuracy !== null && accuracy < 1)
    .sort((a, b) => (a.accuracy ?? 0) - (b.accuracy ?? 0) || b.answered - a.answered)
    .slice(0, HARDEST)
}

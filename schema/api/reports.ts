import { z } from 'zod'
import { change } from '../live/change.ts'
import { LIMITS } from '../plans/limits.ts'
import {
  answer,
  chatLine,
  participant,
  qaLine,
  question,
  repair,
  share,
  summary,
  team,
  VERDICTS,
} from '../reports/report.ts'
import { type Contract, done, id, idList, paging, search } from './contract.ts'
import { session, sessionSort } from './sessions.ts'

export const ofRun = z.object({ session_id: id, run: id.optional().describe('The current run by default') })

const figures = z.object({
  participants: z.int(),
  answers: z.int(),
  completion: share,
  accuracy: share,
  averageMs: z.int().nullable(),
})

export type Figures = z.output<typeof figures>

/** After a long break, summing up takes more than one call. */
export const pending = z.int().describe('How many runs are not counted yet. Ask again until it is 0')

export const listReports = {
  method: 'GET',
  path: '/report/list',
  summary: 'Every run of the sessions that I may present, with its main figures',
  query: z.object({ ...paging, search, sort: sessionSort, presentation_id: id.optional() }),
  reply: z.object({
    sessions: z.array(session.extend({ figures: figures.nullable() })),
    totalCount: z.int(),
    pending,
  }),
} as const satisfies Contract

const totals = figures.extend({ sessions: z.int().describe('Runs that somebody took part in') })

export const getStatistics = {
  method: 'GET',
  path: '/report/statistics',
  summary: 'Overall statistics of the sessions that I may present',
  query: z.object({
    presentation_id: id.optional(),
    utc_offset: z.coerce
      .number<number>()
      .int()
      .min(-900)
      .max(900)
      .default(0)
      .describe('In minutes, for months'),
  }),
  reply: z.object({
    totals,
    months: z
      .array(totals.extend({ month: z.string().describe('As 2026-09') }))
      .describe('The last 12, the oldest first'),
    presentations: z
      .array(totals.extend({ id: z.int(), name: z.string() }))
      .describe('The 10 with most participants'),
    pending,
  }),
} as const satisfies Contract

export const getReport = {
  method: 'GET',
  path: '/session/report',
  summary: "A run's figures and questions, folded from its stored log",
  query: ofRun,
  reply: z.object({
    session,
    runCount: z.int(),
    summary,
    questions: z.array(question),
    chatCount: z.int(),
    qaCount: z.int(),
    teams: z.array(team).describe('Best first'),
    repairs: z.array(repair).describe('What presenters changed in the grading, the oldest first'),
  }),
} as const satisfies Contract

export const PARTICIPANT_SORTS = ['rank', 'rank-reverse', 'name', 'name-reverse'] as const

export const getResults = {
  method: 'GET',
  path: '/session/results',
  summary: "A page of a run's participants",
  query: ofRun.extend({ ...paging, search, sort: z.enum(PARTICIPANT_SORTS).catch('rank').default('rank') }),
  reply: z.object({
    positions: z.array(z.int()).describe('Of the questions that were asked'),
    participants: z.array(
      participant.extend({ verdicts: z.array(z.enum(VERDICTS)).describe('One for each of `positions`') }),
    ),
    totalCount: z.int(),
  }),
} as const satisfies Contract

export const getParticipant = {
  method: 'GET',
  path: '/session/report/participant',
  summary: "One participant's answers",
  query: ofRun.extend({ seat: id }),
  reply: participant.extend({ answers: z.array(answer) }),
} as const satisfies Contract

export const getAnswers = {
  method: 'GET',
  path: '/session/report/answers',
  summary: 'Who answered what to one question',
  query: ofRun.extend({ ...paging, position: z.coerce.number<number>().int().min(0).max(1_000_000) }),
  reply: z.object({
    answers: z.array(answer.extend({ seat: z.int(), name: z.string() })),
    totalCount: z.int(),
  }),
} as const satisfies Contract

export const getChat = {
  method: 'GET',
  path: '/session/report/chat',
  summary: "A run's chat, the oldest first",
  query: ofRun.extend(paging),
  reply: z.object({ messages: z.array(chatLine), totalCount: z.int() }),
} as const satisfies Contract

export const getQa = {
  method: 'GET',
  path: '/session/report/qa',
  summary: 'The questions that participants asked, by votes, without the hidden ones',
  query: ofRun.extend(paging),
  reply: z.object({ questions: z.array(qaLine), totalCount: z.int() }),
} as const satisfies Contract

export const repairGrading = {
  method: 'PATCH',
  path: '/session/grading',
  summary:
    'Change a key, accept a typed answer, void a question, or rank by accuracy, during a run or after it',
  body: ofRun.extend({ change }),
  reply: done,
} as const satisfies Contract

export const hideEntry = {
  method: 'PATCH',
  path: '/session/entry',
  summary:
    "Keep a typed entry, and all that read the same, out of a run's screens and charts, or bring it back",
  body: ofRun.extend({
    position: z.int().min(0),
    text: z.string().max(LIMITS.answerLength),
    hidden: z.boolean(),
  }),
  reply: done,
} as const satisfies Contract

export const MISSING = ['absent', 'removed'] as const

const missing = z.object({ seat: z.int().nullable(), name: z.string(), email: z.string().nullable() })

export type Missing = z.output<typeof missing>

export const getMissing = {
  method: 'GET',
  path: '/session/report/missing',
  summary: 'People who are in none of the figures of a run',
  query: ofRun.extend({
    ...paging,
    why: z
      .enum(MISSING)
      .describe(
        '`absent`: members of my group who did not take part. `removed`: seats that were removed or not let in',
      ),
  }),
  reply: z.object({ people: z.array(missing), totalCount: z.int() }),
} as const satisfies Contract

export const eraseParticipant = {
  method: 'DELETE',
  path: '/session/participant/erase',
  summary: "Delete a participant's name, e-mail and own words from a run. Their points stay, under a label",
  body: ofRun.extend({ seat: id }),
  reply: done,
} as const satisfies Contract

export const deleteSessions = {
  method: 'DELETE',
  path: '/session/delete',
  summary: 'Erase sessions for good, with every run and its results',
  body: idList,
  reply: done,
} as const satisfies Contract

import { z } from 'zod'
import { MODES } from '../live/plan.ts'
import { PROBLEMS } from '../slide-types/registry.ts'
import { byPresentation, type Contract, done, id, onOrOff, paging } from './contract.ts'

export const session = z.object({
  id: z.int(),
  code: z.string(),
  mode: z.enum(MODES),
  id_presentation: z.int(),
  name: z.string().describe("The presentation's name when the run started"),
  id_user_group: z.int().nullable(),
  groupName: z.string().nullable(),
  run: z.int(),
  joined: z.int().describe('How many seats the run has given out'),
  date_start: z.iso.datetime(),
  date_end: z.iso.datetime().nullable().describe('When it ended or, for a delayed session, when it will'),
  finished: z.boolean(),
  running: z
    .boolean()
    .describe('Not finished and, unless it is delayed or embedded, used in the last 12 hours'),
  link: z.string().describe("The participants' link"),
  embed_link: z.string().nullable().describe('What a frame on another site shows, in the embed mode'),
})

export type Session = z.output<typeof session>

export const sessionPage = z.object({ sessions: z.array(session), totalCount: z.int() })

export const SESSION_SORTS = ['date_start', 'date_start-reverse', 'name', 'name-reverse'] as const
export const sessionSort = z.enum(SESSION_SORTS).catch('date_start').default('date_start')

const bySession = z.object({ session_id: id })
const byCode = z.object({ session_code: z.string().max(32) })
const date = z.iso.datetime({ offset: true }).nullish()

export const createSession = {
  method: 'POST',
  path: '/session/create',
  summary: 'Start a session with a snapshot of the presentation',
  body: z.object({
    id_presentation: id,
    mode: z
      .enum(MODES)
      .optional()
      .describe('By default managed, or delayed if it has an end or starts later'),
    date_start: date.describe('Only a delayed session can start later than now'),
    date_end: date.describe('For a delayed session'),
    show_correct: z
      .boolean()
      .optional()
      .describe('Keys are shown after each question. By default only in the managed mode'),
    allow_review: z.boolean().default(true).describe('Participants may go over their answers at the end'),
    anonymous: z
      .boolean()
      .optional()
      .describe("Ask for no name or e-mail. By default, the presentation's setting"),
    time_limits: z
      .boolean()
      .optional()
      .describe("Keep the time limits in a self-paced mode. By default, the presentation's setting"),
    id_user_group: id.nullish().describe("Admit only this group's members"),
  }),
  reply: session,
} as const satisfies Contract

export const checkLaunch = {
  method: 'GET',
  path: '/session/check-launch',
  summary: "Before a launch: the presentation's running live session and its unfinished slides",
  query: byPresentation.extend({ id_user_group: id.optional() }),
  reply: z.object({
    running: session.nullable(),
    has_quiz: z.boolean().describe('Some question has a right answer to show'),
    anonymous: z.boolean().describe("The presentation's setting"),
    time_limits: z
      .boolean()
      .nullable()
      .describe("The presentation's setting for self-paced modes. Null if no question has a time limit"),
    unfinished: z.array(
      z.object({
        slideId: z.string(),
        number: z.int(),
        title: z.string(),
        problems: z.array(z.enum(PROBLEMS)),
        skipped: z.boolean().describe('A session leaves it out'),
      }),
    ),
  }),
} as const satisfies Contract

export const restartSession = {
  method: 'PATCH',
  path: '/session/restart',
  summary:
    'End the current run and start one with a new snapshot and no seats. Only a delayed session gets a new code',
  query: bySession,
  reply: session,
} as const satisfies Contract

export const blockEntry = {
  method: 'PATCH',
  path: '/session/block-entry',
  summary: 'Close or open entry for newcomers',
  body: z.object({ id, entry_closed: onOrOff }),
  reply: done,
} as const satisfies Contract

export const getSession = {
  method: 'GET',
  path: '/session/by-code',
  summary: 'A session that I may present',
  query: byCode,
  reply: session,
} as const satisfies Contract

export const checkCode = {
  method: 'GET',
  path: '/session/check-code',
  summary: 'Whether a code leads to a session',
  guest: true,
  query: byCode,
  reply: done,
} as const satisfies Contract

export const checkConnectionLimit = {
  method: 'GET',
  path: '/check-connection-limit-exceeded',
  summary: 'Whether the presenter’s plan has no place for another participant',
  guest: true,
  query: byCode,
  reply: z.object({ exceeded: z.boolean(), detail: z.literal('count_members').optional() }),
} as const satisfies Contract

export const listSessions = {
  method: 'GET',
  path: '/session/list',
  summary: 'Sessions of presentations that I may present',
  query: z.object({
    ...paging,
    sort: sessionSort,
    presentation_id: id.optional().describe('Its launch history: every run of each of its sessions'),
    state: z.enum(['running', 'past']).optional(),
  }),
  reply: sessionPage,
} as const satisfies Contract

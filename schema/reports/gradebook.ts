// A group's members by its sessions.
import { z } from 'zod'
import { mean, ratio } from '../arithmetic.ts'
import type { Attendee } from './record.ts'
import { type SessionReport, share } from './report.ts'

const column = z.object({
  id: z.int(),
  deckId: z.int(),
  name: z.string(),
  startsAt: z.number(),
  running: z.boolean(),
  attended: z.int(),
  absent: z.int(),
  result: share.describe("The mean of the members' results"),
})

const cell = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('present'),
    run: z.int(),
    seat: z.int(),
    score: z.number(),
    right: z.int(),
    graded: z.int(),
    working: z.boolean().describe('They have not finished a self-paced session that is still running'),
    result: share.describe('`right` of `graded`. There is none while they are working'),
  }),
  z.object({ status: z.literal('absent') }),
  z.object({ status: z.literal('awaited').describe('The session is still running') }),
  z.object({ status: z.literal('unlisted').describe('They were added to the group after it') }),
])

const row = z.object({
  id: z.int(),
  name: z.string(),
  surname: z.string(),
  email: z.string(),
  attended: z.int(),
  absent: z.int(),
  /** The start of the latest session that they took part in. */
  lastAttendedAt: z.number().nullable(),
  result: share.describe('The mean over the sessions that they took part in'),
  trend: z
    .number()
    .nullable()
    .describe('The mean of the later half of their results, less that of the earlier half'),
  cells: z.array(cell).describe('One for each of `sessions`'),
})

export const gradebook = z.object({
  groupName: z.string(),
  sessionCount: z.int().describe('Those that somebody took part in under their name'),
  attendance: share,
  result: share,
  trend: row.shape.trend,
  /** The latest of them, the oldest first. */
  sessions: z.array(column),
  members: z.array(row),
  totalCount: z.int(),
})

export type Gradebook = z.output<typeof gradebook>
export type GradeCell = z.output<typeof cell>
export type GradeRow = z.output<typeof row>

/** What a gradebook keeps of a run. It names nobody, so it outlasts an erasure. */
export interface Marks {
  graded: number
  seats: [seat: number, score: number, right: number, answered: number, working: boolean][]
}

export const marksOf = ({ summary, participants }: SessionReport): Marks => ({
  graded: summary.graded,
  seats: participants.map(({ seat, score, right, answered, working }) => [
    seat,
    score,
    right,
    answered,
    working,
  ]),
})

export type Listed = Pick<GradeRow, 'id' | 'name' | 'surname' | 'email'> & { addedAt: number }

export interface Held
  extends Pick<z.output<typeof column>, 'id' | 'deckId' | 'name' | 'startsAt' | 'running'> {
  /** Whoever was added to the group after this was not expected. */
  until: number
  /** The oldest first. */
  runs: { run: number; marks: Marks; people: Attendee[] }[]
}

export function trendOf(results: readonly number[]): number | null {
  const half = Math.floor(results.length / 2)
  return half === 0 ? null : (mean(results.slice(-half)) ?? 0) - (mean(results.slice(0, half)) ?? 0)
}

const resultsIn = (cells: readonly GradeCell[]) =>
  cells.flatMap((each) => (each.status === 'present' ? (each.result ?? []) : []))

const countsIn = (cells: readonly GradeCell[]) => ({
  attended: cells.filter(({ status }) => status === 'present').length,
  absent: cells.filter(({ status }) => status === 'absent').length,
  result: mean(resultsIn(cells)),
})

/**
 * A seat is a member's by their id, which outlives a corrected address, or else by their address, which outlives
 * being deleted and added again. Of a restarted session, the latest run in which they answered counts.
 */
function cellsOf({ runs, running, until }: Held, members: readonly Listed[]): GradeCell[] {
  const ids = new Set(members.map(({ id }) => id))
  const idByEmail = new Map(members.flatMap(({ id, email }) => (email ? [[email, id] as const] : [])))
  const present = new Map<number, GradeCell>()
  for (const { run, marks, people } of runs) {
    for (const [seat, score, right, answered, unfinished] of marks.seats) {
      const { memberId, email } = people[seat - 1] ?? {}
      const id = memberId && ids.has(memberId) ? memberId : idByEmail.get(email ?? '')
      const [{ graded }, working] = [marks, running && unfinished === true]
      const result = working ? null : ratio(right, graded)
      if (id !== undefined && (answered > 0 || !present.has(id)))
        present.set(id, { status: 'present', run, seat, score, right, graded, working, result })
    }
  }
  return members.map(
    ({ id, addedAt }) =>
      present.get(id) ?? { status: running ? 'awaited' : addedAt > until ? 'unlisted' : 'absent' },
  )
}

export function gradebookOf(
  group: Pick<Gradebook, 'groupName' | 'sessionCount'>,
  listed: readonly Listed[],
  held: readonly Held[],
): Gradebook {
  const columns = held.map((session) => cellsOf(session, listed))
  const sessions = held.map(({ runs: _runs, until: _until, ...session }, at) => ({
    ...session,
    ...countsIn(columns[at] ?? []),
  }))
  const members = listed.map(({ addedAt: _addedAt, ...member }, at) => {
    const cells = columns.flatMap((each) => each[at] ?? [])
    const lastAttendedAt = held[cells.findLastIndex(({ status }) => status === 'present')]?.startsAt ?? null
    return { ...member, ...countsIn(cells), lastAttendedAt, trend: trendOf(resultsIn(cells)), cells }
  })
  const { attended, absent, result } = countsIn(columns.flat())
  return {
    ...{ ...group, sessions, members, totalCount: members.length, result },
    attendance: ratio(attended, attended + absent),
    trend: trendOf(sessions.flatMap((session) => session.result ?? [])),
  }
}

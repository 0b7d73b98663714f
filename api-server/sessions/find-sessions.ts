import { and, eq, gt, inArray, isNull, not, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { SessionRef } from '#collab-server/live/codes.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { SESSION_SORTS } from '#schema/api/sessions.ts'
import { decks } from '#schema/db/decks.ts'
import { groups } from '#schema/db/groups.ts'
import { isOfRun } from '#schema/db/run-conditions.ts'
import { seats, sessionRuns, sessions } from '#schema/db/sessions.ts'
import { HOUR_MS } from '#schema/durations.ts'
import { isUnattended, MODES, type Plan } from '#schema/live/plan.ts'
import { isSessionCode } from '#schema/live/wire.ts'
import { allowedTo } from '../library/authorise.ts'
import { offsetOf } from '../platform/paging.ts'
import { inBytes, orderBy } from '../platform/sorting.ts'
import type { Services } from '../services.ts'

/** Nobody has to finish a live session, so one that was left alone this long counts as past. */
const ABANDONED_MS = 12 * HOUR_MS

export const runsUnattended = inArray(
  sessions.mode,
  MODES.filter((mode) => isUnattended({ mode })),
)

/** `usedAt` is by default when anyone was last connected. */
export function isRunning({ clock }: Services, usedAt: SQLWrapper = sessions.aliveAt): SQL {
  const isOpen = or(isNull(sessions.closesAt), gt(sessions.closesAt, new Date(clock.now())))
  const isInUse = or(runsUnattended, gt(sql`${usedAt}`, new Date(clock.now() - ABANDONED_MS).toISOString()))
  return sql`coalesce(${and(isNull(sessionRuns.endedAt), isOpen, isInUse)}, false)`
}

export const runName = sql<string>`${sessionRuns.snapshot} ->> 'name'`
export const runStart = sql`coalesce(${sessions.opensAt}, ${sessionRuns.startedAt})`

/** One run of a session. Times are in milliseconds since the epoch. */
export interface Session {
  id: number
  code: string
  mode: Plan['mode']
  deckId: number
  /** The deck's, when the run started. */
  name: string
  groupId: number | null
  groupName: string | null
  run: number
  joined: number
  startsAt: number
  /** When it ended or, for a delayed session, when it will. */
  endsAt: number | null
  finished: boolean
  running: boolean
  link: string
  embedLink: string | null
}

interface Filter {
  where?: SQL
  /** Each session's current run by default. */
  run?: number | 'every'
  sort?: (typeof SESSION_SORTS)[number]
  page?: number
  limit?: number
}

/** Sessions that the user may present. */
export async function findSessions(
  services: Services,
  userId: number,
  { where, run, sort = 'date_start', page = 1, limit = 1 }: Filter,
): Promise<{ sessions: Session[]; totalCount: number }> {
  const { db, addresses, clock } = services
  const rows = await db
    .select({
      session: sessions,
      groupName: groups.name,
      running: isRunning(services).mapWith(Boolean),
      run: sessionRuns.run,
      name: runName,
      startedAt: sessionRuns.startedAt,
      endedAt: sessionRuns.endedAt,
      joined: db.$count(seats, isOfRun(seats, sessionRuns)),
      totalCount: sql`count(*) over ()`.mapWith(Number),
    })
    .from(sessions)
    .innerJoin(decks, eq(decks.id, sessions.deckId))
    .innerJoin(
      sessionRuns,
      and(
        eq(sessionRuns.sessionId, sessions.id),
        run === 'every' ? undefined : eq(sessionRuns.run, run ?? sessions.run),
      ),
    )
    .leftJoin(groups, eq(groups.id, sessions.groupId))
    .where(and(allowedTo(db, userId, 'present'), where))
    .orderBy(
      ...orderBy(
        sort,
        { name: inBytes(sessionRuns.sortKey), date_start: runStart },
        sessions.id,
        sessionRuns.run,
      ),
    )
    .limit(limit)
    .offset(offsetOf({ page, limit }))
  // Past the last page no row carries the count.
  if (rows.length === 0 && page > 1)
    return { ...(await findSessions(services, userId, { where, run })), sessions: [] }
  const origin = addresses().public
  const found = rows.map(
    ({ session, ...row }): Session => ({
      id: session.id,
      code: session.code,
      mode: session.mode,
      deckId: session.deckId,
      name: row.name,
      groupId: session.groupId,
      groupName: row.groupName,
      running: row.running,
      run: row.run,
      joined: row.joined,
      startsAt: (session.opensAt ?? row.startedAt).getTime(),
      endsAt: (row.endedAt ?? session.closesAt)?.getTime() ?? null,
      finished:
        row.endedAt !== null || (session.closesAt !== null && session.closesAt.getTime() <= clock.now()),
      link: `${origin}/presentation/${session.code}`,
      embedLink: session.mode === 'embed' ? `${origin}/embed/${session.code}` : null,
    }),
  )
  return { sessions: found, totalCount: rows[0]?.totalCount ?? 0 }
}

/** Of one deck it lists every run, and otherwise each session's current one. */
export function listSessions(
  services: Services,
  userId: number,
  {
    deckId,
    state,
    ...list
  }: Pick<Filter, 'sort' | 'page' | 'limit'> & { deckId?: number; state?: 'running' | 'past' },
) {
  const inState = state && { running: isRunning(services), past: not(isRunning(services)) }[state]
  if (!deckId) return findSessions(services, userId, { where: inState, ...list })
  return findSessions(services, userId, {
    where: and(inState, eq(sessions.deckId, deckId)),
    run: 'every',
    ...list,
  })
}

/** A session that the user may present. To anyone else it does not exist. */
export async function presentedSession(
  services: Services,
  userId: number,
  by: { id: number } | { code: string },
  run?: number,
) {
  const where = 'id' in by ? eq(sessions.id, by.id) : eq(sessions.code, isSessionCode(by.code) ? by.code : '')
  const [session] = (await findSessions(services, userId, { where, run })).sessions
  if (!session) throw new ApiError('session_not_found')
  return session
}

/** What names a session's room. */
export const roomOf = ({ id, deckId }: Session): SessionRef => ({ id, deckId })

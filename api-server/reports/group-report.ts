import { and, asc, count, desc, eq, exists, inArray, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { only } from '#schema/db/database.ts'
import type { groups } from '#schema/db/groups.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { isCurrentRun } from '#schema/db/run-conditions.ts'
import { seats, sessionRuns, sessions } from '#schema/db/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { countMembers, isHeldFor } from '../groups/groups.ts'
import type { Services } from '../services.ts'
import { isRunning, runName, runsUnattended } from '../sessions/find-sessions.ts'
import type { GroupRef } from './fold-run.ts'
import { isNamed, lastJoin } from './missing.ts'
import { isSummaryOfRun, refreshSummaries } from './summaries.ts'

/**
 * What a worker needs to make a group's gradebook: its latest sessions that somebody took part in under their
 * name. `pending` of their runs are not summed up yet.
 */
export async function groupReport(services: Services, group: typeof groups.$inferSelect, budgetMs?: number) {
  const { db } = services
  const named = db
    .select({ run: seats.run })
    .from(seats)
    .where(and(eq(seats.sessionId, sessions.id), isNamed))
  const counted = and(isHeldFor(db, group), exists(named))
  const { sessionCount } = only(await db.select({ sessionCount: count() }).from(sessions).where(counted))
  const room = Math.floor(LIMITS.gradebookCells / Math.max(1, await countMembers(db, group.id)))
  // A restart, or a phone that opens an old link, changes neither a session's date nor who was expected at it.
  const first = alias(sessionRuns, 'first_run')
  const startedAt = sql`coalesce(${sessions.opensAt}, ${first.startedAt})`.mapWith(first.startedAt)
  const latest = await db
    .select({
      id: sessions.id,
      deckId: sessions.deckId,
      name: runName,
      startedAt,
      running: isRunning(services, lastJoin(db, sessions.id, sessions.run)).mapWith(Boolean),
      until: sql`case when ${runsUnattended} then coalesce(${first.endedAt}, ${sessions.closesAt}, now())
        else ${lastJoin(db, sessions.id, first.run)} end`.mapWith(first.startedAt),
    })
    .from(sessions)
    .innerJoin(sessionRuns, isCurrentRun)
    .innerJoin(
      first,
      and(eq(first.sessionId, sessions.id), eq(first.run, sql`(${named.orderBy(asc(seats.run)).limit(1)})`)),
    )
    .where(counted)
    .orderBy(desc(startedAt), desc(sessions.id))
    .limit(Math.min(LIMITS.gradebookSessions, room))

  const shown = inArray(
    sessions.id,
    latest.map(({ id }) => id),
  )
  const pending = await refreshSummaries(services, shown, budgetMs)
  const runs = await db
    .select({
      sessionId: sessions.id,
      run: sessionRuns.run,
      head: runSummaries.head,
      erasures: sessions.erasures,
    })
    .from(sessions)
    .innerJoin(sessionRuns, eq(sessionRuns.sessionId, sessions.id))
    .innerJoin(runSummaries, isSummaryOfRun)
    .where(shown)
    .orderBy(asc(sessionRuns.run))
  const ref: GroupRef = {
    ...{ groupId: group.id, groupName: group.name, sessionCount },
    sessions: latest.reverse().map(({ startedAt, until, ...session }) => ({
      ...session,
      startsAt: startedAt.getTime(),
      until: until.getTime(),
      runs: runs.filter(({ sessionId }) => sessionId === session.id),
    })),
  }
  return { ref, pending }
}

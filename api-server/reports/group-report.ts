import { and, asc, count, desc, eq, exists, inArray, isNotNull, sql } from 'drizzle-orm'
import { only } from '#schema/db/database.ts'
import type { groups } from '#schema/db/groups.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { seats, sessionRuns, sessions } from '#schema/db/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { countMembers, isHeldFor } from '../groups/groups.ts'
import type { Services } from '../services.ts'
import { isRunning, runName, runStart } from '../sessions/find-sessions.ts'
import type { GroupRef } from './read-archive.ts'
import { isSummaryOfRun, refreshSummaries } from './summaries.ts'

/**
 * What a worker needs to make a group's gradebook: its latest sessions that somebody took part in under their
 * name. `pending` of their runs are not summed up yet.
 */
export async function groupReport(services: Services, group: typeof groups.$inferSelect, budgetMs?: number) {
  const { db } = services
  const named = db
    .select()
    .from(seats)
    .where(and(eq(seats.sessionId, sessions.id), eq(seats.admitted, true), isNotNull(seats.email)))
  const counted = and(isHeldFor(db, group), exists(named))
  const { sessionCount } = only(await db.select({ sessionCount: count() }).from(sessions).where(counted))
  const room = Math.floor(LIMITS.gradebookCells / Math.max(1, await countMembers(db, group.id)))
  const latest = await db
    .select({
      id: sessions.id,
      id_presentation: sessions.deckId,
      name: runName,
      startedAt: runStart.mapWith(sessionRuns.startedAt),
      running: isRunning(services).mapWith(Boolean),
      until: sql`coalesce(${sessionRuns.endedAt}, ${sessions.closesAt}, ${sessions.aliveAt})`.mapWith(
        sessions.aliveAt,
      ),
    })
    .from(sessions)
    .innerJoin(sessionRuns, and(eq(sessionRuns.sessionId, sessions.id), eq(sessionRuns.run, sessions.run)))
    .where(counted)
    .orderBy(desc(runStart), desc(sessions.id))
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
      date_start: startedAt.toISOString(),
      until: until.getTime(),
      runs: runs.filter(({ sessionId }) => sessionId === session.id),
    })),
  }
  return { ref, pending }
}

import { and, eq, isNull, lte, sql } from 'drizzle-orm'
import { decks } from '#schema/db/decks.ts'
import { isCurrentRun } from '#schema/db/run-conditions.ts'
import { sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Services } from '../services.ts'
import { notify } from './notify.ts'

const AT_ONCE = 100

/** Tells whoever started a delayed session that its end has come, unless they finished it earlier themselves. */
export async function announceEnds(services: Services): Promise<void> {
  const { db, clock } = services
  const isPending = eq(sessions.endAnnounced, false)
  const ended = await db
    .select({
      ...{ sessionId: sessions.id, deckId: decks.id, subject: decks.name },
      userId: sql<number>`coalesce(${sessions.startedBy}, ${decks.ownerId})`,
      early: sql<boolean | null>`${sessionRuns.endedAt} < ${sessions.closesAt}`,
    })
    .from(sessions)
    .innerJoin(decks, eq(decks.id, sessions.deckId))
    .innerJoin(sessionRuns, isCurrentRun)
    .where(and(isPending, lte(sessions.closesAt, new Date(clock.now())), isNull(decks.deletedAt)))
    .limit(AT_ONCE)
  for (const { early, ...news } of ended) {
    await db.transaction(async (tx) => {
      const claimed = await tx
        .update(sessions)
        .set({ endAnnounced: true })
        .where(and(eq(sessions.id, news.sessionId), isPending))
        .returning({ id: sessions.id })
      if (claimed.length > 0 && !early) await notify(services, tx, { ...news, kind: 'session_ended' })
    })
  }
}

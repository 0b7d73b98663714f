import { and, eq, isNull, sql } from 'drizzle-orm'
import { only } from '#schema/db/database.ts'
import { sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Snapshot } from '#schema/live/state.ts'
import { sortKeyOf } from '#schema/sort-key.ts'
import type { CollabServices } from '../services.ts'
import { newSessionCode } from './codes.ts'

type Services = Pick<CollabServices, 'db' | 'bus' | 'clock'>

/** Creates a session with its first run, and returns its id. */
export function startSession(
  { db, clock }: Services,
  origin: { deckId: number; startedBy: number },
  snapshot: Required<Snapshot>,
): Promise<number> {
  const { mode, groupId, opensAt, closesAt } = snapshot.plan
  const dates = {
    opensAt: opensAt ? new Date(opensAt) : null,
    closesAt: closesAt ? new Date(closesAt) : null,
  }
  return db.transaction(async (tx) => {
    for (let attempt = 0; ; attempt++) {
      const [session] = await tx
        .insert(sessions)
        .values({
          ...origin,
          mode,
          groupId,
          ...dates,
          code: newSessionCode(attempt),
          aliveAt: new Date(clock.now()),
        })
        .onConflictDoNothing({ target: sessions.code })
        .returning({ id: sessions.id })
      if (!session) continue
      await tx
        .insert(sessionRuns)
        .values({ sessionId: session.id, run: 1, snapshot, sortKey: sortKeyOf(snapshot.name) })
      return session.id
    }
  })
}

/** Starts a session's next run. Rooms rebuild themselves when they see the new run on its row. */
export async function startNextRun(
  { db, bus }: Services,
  sessionId: number,
  snapshot: Snapshot,
): Promise<void> {
  const seq = await db.transaction(async (tx) => {
    const head = only(
      await tx
        .update(sessions)
        .set({ run: sql`${sessions.run} + 1`, headSeq: sql`${sessions.headSeq} + 1` })
        .where(eq(sessions.id, sessionId))
        .returning({ run: sessions.run, seq: sessions.headSeq }),
    )
    await tx
      .update(sessionRuns)
      .set({ endedAt: sql`now()` })
      .where(and(eq(sessionRuns.sessionId, sessionId), isNull(sessionRuns.endedAt)))
    await tx
      .insert(sessionRuns)
      .values({ sessionId, run: head.run, snapshot, sortKey: sortKeyOf(snapshot.name) })
    return head.seq
  })
  bus.publish('session-updated', { sessionId, seq })
}

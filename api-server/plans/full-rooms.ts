import { and, eq } from 'drizzle-orm'
import { decks } from '#schema/db/decks.ts'
import { notifications } from '#schema/db/notifications.ts'
import { sessions } from '#schema/db/sessions.ts'
import { isUnattended } from '#schema/live/plan.ts'
import { notify } from '../notifications/notify.ts'
import type { Services } from '../services.ts'
import { lockBalance } from '../tokens/ledger.ts'
import { deckLimits } from './enforce.ts'

/** Once a session. A presenter who is in the room sees it there. */
async function tellAbsentPresenter(services: Services, sessionId: number, userId: number, subject: string) {
  const isTold = and(eq(notifications.sessionId, sessionId), eq(notifications.kind, 'session_full'))
  await services.db.transaction(async (tx) => {
    await lockBalance(tx, userId)
    if ((await tx.$count(notifications, isTold)) === 0)
      await notify(services, tx, { kind: 'session_full', userId, sessionId, subject })
  })
}

/**
 * A run keeps the participant limit that it started with, and a plan that ends takes nothing from it. A better plan
 * raises it, so a teacher can pay while the class waits.
 */
export async function tendFullRooms(services: Services): Promise<void> {
  const { db, rooms } = services
  for (const { session, run, plan, seatLimit } of rooms.full()) {
    const [row] = await db
      .select({ startedBy: sessions.startedBy, ownerId: decks.ownerId, name: decks.name })
      .from(sessions)
      .innerJoin(decks, eq(decks.id, sessions.deckId))
      .where(eq(sessions.id, session.id))
    const presenterId = row?.startedBy ?? row?.ownerId
    if (!row || !presenterId) continue
    const { count_members: limit } = await deckLimits(services, presenterId, session.deckId)
    if (limit === null || limit > seatLimit) await rooms.run(session, { type: 'raise-limit', run, limit })
    else if (isUnattended(plan)) await tellAbsentPresenter(services, session.id, presenterId, row.name)
  }
}

import { and, eq, inArray, type SQL } from 'drizzle-orm'
import { nextTurn } from '#collab-server/next-turn.ts'
import { ApiError } from '#schema/api/errors.ts'
import { decks } from '#schema/db/decks.ts'
import { sessions } from '#schema/db/sessions.ts'
import { withdrawReports } from '../export/expiry.ts'
import { allowedTo } from '../library/authorise.ts'
import type { Services } from '../services.ts'

/** Deletes none unless the user may present them all, and all are `among` these. */
export async function deleteSessions(
  services: Services,
  userId: number,
  ids: number[],
  among?: SQL,
): Promise<void> {
  const { db, bus } = services
  const found = await db
    .select({ id: sessions.id, groupId: sessions.groupId })
    .from(sessions)
    .innerJoin(decks, eq(decks.id, sessions.deckId))
    .where(and(allowedTo(db, userId, 'present'), among, inArray(sessions.id, ids)))
  if (found.length < ids.length) throw new ApiError('session_not_found')
  for (const id of ids) {
    await db.delete(sessions).where(eq(sessions.id, id))
    bus.publish('sessions-removed', null)
    await nextTurn()
  }
  await withdrawReports(services, found)
}

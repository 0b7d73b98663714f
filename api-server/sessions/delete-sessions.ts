import { and, eq, inArray, type SQL } from 'drizzle-orm'
import { nextTurn } from '#collab-server/next-turn.ts'
import { ApiError } from '#schema/api/errors.ts'
import { sessions } from '#schema/db/sessions.ts'
import { withdrawReports } from '../export/expiry.ts'
import type { Services } from '../services.ts'

/** Deletes none unless all of them are `allowed`. */
export async function deleteSessions(
  services: Services,
  allowed: SQL | undefined,
  ids: number[],
): Promise<void> {
  const { db, bus } = services
  const found = await db
    .select({ id: sessions.id, groupId: sessions.groupId })
    .from(sessions)
    .where(and(allowed, inArray(sessions.id, ids)))
  if (found.length < ids.length) throw new ApiError('session_not_found')
  for (const id of ids) {
    await db.delete(sessions).where(eq(sessions.id, id))
    bus.publish('sessions-removed', null)
    await nextTurn()
  }
  await withdrawReports(services, found)
}

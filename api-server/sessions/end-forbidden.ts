// What the operator's blocking and unpublishing do to sessions.

import { and, eq, isNull, not, or, sql } from 'drizzle-orm'
import { ownerNotBlocked } from '#collab-server/decks/access.ts'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { isCurrentRun } from '#schema/db/run-conditions.ts'
import { sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Services } from '../services.ts'

/** An embed shows a deck to whoever opens another site, so it is a way of publishing. */
const mayNotEmbed = or(eq(decks.barred, true), not(ownerNotBlocked))

const presenterId = sql<number>`coalesce(${sessions.startedBy}, ${decks.ownerId})`

export async function admitEmbed(db: Database, deckId: number): Promise<void> {
  if ((await db.$count(decks, and(eq(decks.id, deckId), mayNotEmbed))) > 0) throw new ApiError('deck_barred')
}

/**
 * Finishes the sessions that a blocked account started, and the embeds that may not be shown. Their results stay.
 * The sweep calls it too, for what a crash, or a launch at that very moment, has left running.
 */
export async function endForbiddenSessions({ db, rooms }: Services): Promise<void> {
  const forbidden = await db
    .select({ id: sessions.id, deckId: sessions.deckId, run: sessions.run })
    .from(sessions)
    .innerJoin(sessionRuns, isCurrentRun)
    .innerJoin(decks, eq(decks.id, sessions.deckId))
    .innerJoin(users, eq(users.id, presenterId))
    .where(
      and(
        isNull(sessionRuns.endedAt),
        isNull(decks.deletedAt),
        or(eq(users.blocked, true), and(eq(sessions.mode, 'embed'), mayNotEmbed)),
      ),
    )
  for (const { run, ...session } of forbidden)
    if ((await rooms.run(session, { type: 'finish', run })) === 'unavailable')
      throw new ApiError('unavailable')
}

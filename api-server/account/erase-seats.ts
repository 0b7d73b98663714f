import { and, eq, isNull, sql } from 'drizzle-orm'
import { hasCode } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { decks } from '#schema/db/decks.ts'
import { seats, sessions } from '#schema/db/sessions.ts'
import { eraseParticipant } from '../reports/erase-participant.ts'
import type { Services } from '../services.ts'

/**
 * Erases the seats that were taken under the account's address in other people's sessions. Only a verified address
 * counts, or anyone could wipe a classmate's answers by signing up as them. A group's sessions are its teacher's
 * gradebook, and only the teacher erases those.
 */
export async function eraseSeatsOf(services: Services, userId: number): Promise<void> {
  const taken = await services.db
    .select({ sessionId: seats.sessionId, run: seats.run, seat: seats.seat })
    .from(users)
    .innerJoin(seats, eq(seats.email, users.email))
    .innerJoin(sessions, eq(sessions.id, seats.sessionId))
    .innerJoin(decks, eq(decks.id, sessions.deckId))
    .where(
      and(
        eq(users.id, userId),
        eq(users.emailVerified, true),
        isNull(sessions.groupId),
        isNull(seats.memberId),
        sql`${decks.ownerId} is distinct from ${userId}`,
      ),
    )
  for (const seat of taken)
    await eraseParticipant(services, seat).catch((error: unknown) => {
      // Its presenter has just deleted the session.
      if (!hasCode(error, 'not_found') && !hasCode(error, 'session_not_found')) throw error
    })
}

import { and, eq, isNull, sql } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { deckMembers, decks } from '#schema/db/decks.ts'
import type { DeckAccess } from '#schema/plans/can.ts'

/** A condition on `decks`. The public sees nothing of a blocked account's. */
export const ownerNotBlocked = sql<boolean>`not exists (select from ${users} where ${users.id} = ${decks.ownerId} and ${users.blocked})`

/** How a user stands to a deck. To one that does not exist or is in the bin, as to a stranger's private deck. */
export async function deckAccess(db: Database, deckId: number, userId: number): Promise<DeckAccess> {
  const [deck] = await db
    .select({
      ownerId: decks.ownerId,
      visible: sql<boolean>`${decks.visible} and ${ownerNotBlocked}`,
      role: deckMembers.role,
    })
    .from(decks)
    .leftJoin(deckMembers, and(eq(deckMembers.deckId, decks.id), eq(deckMembers.userId, userId)))
    .where(and(eq(decks.id, deckId), isNull(decks.deletedAt)))
  if (!deck) return { role: null, visible: false }
  return {
    role: deck.ownerId === userId ? 'owner' : deck.role,
    visible: deck.visible,
    readyMade: deck.ownerId === null,
  }
}

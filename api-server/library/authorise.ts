import { and, eq, inArray, isNull, or, type SQL } from 'drizzle-orm'
import { deckAccess } from '#collab-server/decks/access.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Database } from '#schema/db/database.ts'
import { deckMembers, decks } from '#schema/db/decks.ts'
import { can, type DeckAccess, type DeckAction, MEMBER_ROLES } from '#schema/plans/can.ts'

/** Throws unless the user may do this. To a stranger, a private deck does not exist. */
export async function authorise(
  db: Database,
  userId: number,
  action: DeckAction,
  deckId: number,
): Promise<DeckAccess> {
  const access = await deckAccess(db, deckId, userId)
  if (!can(access, action)) throw new ApiError(can(access, 'preview') ? 'forbidden' : 'deck_not_found')
  return access
}

/** The same rule as a condition on `decks`, for lists. */
export function allowedTo(db: Database, userId: number, action: DeckAction): SQL | undefined {
  const roles = MEMBER_ROLES.filter((role) => can({ role, visible: false }, action))
  const shared = db
    .select({ id: deckMembers.deckId })
    .from(deckMembers)
    .where(and(eq(deckMembers.userId, userId), inArray(deckMembers.role, roles)))
  return and(or(eq(decks.ownerId, userId), inArray(decks.id, shared)), isNull(decks.deletedAt))
}

/** Throws as `authorise` does for the first of the decks with which the user may not do this. */
export async function authoriseAll(
  db: Database,
  userId: number,
  action: DeckAction,
  deckIds: number[],
): Promise<void> {
  const allowed = await db
    .select({ id: decks.id })
    .from(decks)
    .where(and(inArray(decks.id, deckIds), allowedTo(db, userId, action)))
  const refused = deckIds.find((deckId) => !allowed.some(({ id }) => id === deckId))
  if (refused !== undefined) await authorise(db, userId, action, refused)
}

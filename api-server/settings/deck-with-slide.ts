import { and, arrayContains } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { decks } from '#schema/db/decks.ts'
import { allowedTo } from '../library/authorise.ts'
import type { Services } from '../services.ts'

/** For a call that names a slide and not its deck. */
export async function deckWithSlide(
  { db, deckLog }: Services,
  userId: number,
  slideId: string,
): Promise<number> {
  const readable = allowedTo(db, userId, 'read')
  await deckLog.projectStale(readable)
  const [deck] = await db
    .select({ id: decks.id })
    .from(decks)
    .where(and(readable, arrayContains(decks.slideIds, [slideId])))
  if (!deck) throw new ApiError('not_found', 'id: none of your presentations has this slide')
  return deck.id
}

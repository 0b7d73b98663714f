import { and, eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { decks } from '#schema/db/decks.ts'
import { admitPrivate } from '../plans/enforce.ts'
import type { Services } from '../services.ts'

export async function setVisible(
  services: Services,
  ownerId: number,
  deckId: number,
  visible: boolean,
): Promise<void> {
  const { db } = services
  const isIt = eq(decks.id, deckId)
  if (visible) {
    // A copy that is published on purpose is listed, even if nothing in it has changed.
    const published = await db
      .update(decks)
      .set({ visible, copyOf: null })
      .where(and(isIt, eq(decks.barred, false)))
      .returning({ id: decks.id })
    if (published.length === 0) throw new ApiError('deck_barred')
  } else if ((await db.$count(decks, and(isIt, eq(decks.visible, true)))) > 0) {
    await admitPrivate(services, ownerId)
    await db.update(decks).set({ visible }).where(isIt)
  }
}

import { and, eq, isNull, sql } from 'drizzle-orm'
import { nanoid } from 'nanoid'
import { ownerNotBlocked } from '#collab-server/decks/access.ts'
import { ApiError } from '#schema/api/errors.ts'
import { only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { type Deck, isKnown, keyedSlides, publicSlides } from '#schema/deck/deck.ts'
import { designOf, sceneOf } from '#schema/deck/scene.ts'
import { RECORD_ID } from '#schema/design/fields.ts'
import type { Services } from '../services.ts'

const linkTo = ({ addresses }: Services, code: string) => `${addresses().public}/share/${code}`

export async function shareLinkOf(services: Services, deckId: number): Promise<string | null> {
  const { code } = only(
    await services.db.select({ code: decks.shareCode }).from(decks).where(eq(decks.id, deckId)),
  )
  return code && linkTo(services, code)
}

/** A deck has one link at a time, so asking again gives the same one. */
export async function createShareLink(services: Services, deckId: number) {
  const [shared] = await services.db
    .update(decks)
    .set({ shareCode: sql`coalesce(${decks.shareCode}, ${nanoid()})` })
    .where(and(eq(decks.id, deckId), eq(decks.barred, false)))
    .returning({ code: sql<string>`${decks.shareCode}` })
  if (!shared) throw new ApiError('deck_barred')
  return { code: shared.code, link: linkTo(services, shared.code) }
}

export async function deactivateShareLink({ db }: Services, deckId: number): Promise<void> {
  await db.update(decks).set({ shareCode: null }).where(eq(decks.id, deckId))
}

export async function sharedDeck({ db, deckLog }: Services, code: string) {
  const [shared] = RECORD_ID.test(code)
    ? await db
        .select({ id: decks.id })
        .from(decks)
        .where(and(eq(decks.shareCode, code), isNull(decks.deletedAt), ownerNotBlocked))
    : []
  if (!shared) throw new ApiError('share_not_found')
  return stillsOf(await deckLog.read(shared.id))
}

/** A deck as still pictures: no notes, nothing hidden, and keys only if `keyed`. */
export function stillsOf(deck: Deck, keyed = false) {
  const shown = keyed ? keyedSlides(deck.slides) : publicSlides(deck.slides)
  const slides = shown.filter(isKnown).map((slide) => ({
    id: slide.id,
    title: slide.title,
    scene: sceneOf(designOf(deck), slide, keyed),
  }))
  return { name: deck.name, description: deck.settings.description, slides }
}

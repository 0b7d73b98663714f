import { and, eq, isNull } from 'drizzle-orm'
import { only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { copyableSlides, type Deck, draftsOf, isKnown } from '#schema/deck/deck.ts'
import type { Language } from '#schema/language.ts'
import { can, type DeckAccess } from '#schema/plans/can.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { languageOf } from '../account/profile.ts'
import { folderOf, moveIntoFolder } from '../folders/folders.ts'
import type { Services } from '../services.ts'
import { authorise } from './authorise.ts'
import { createWithinPlan } from './create-deck.ts'

const COPY_MARKS = { ru: ' (копия)', en: ' (copy)' } satisfies Record<Language, string>

/** Collaborators may take all of a deck, and so may anyone of a ready-made one. */
export const slidesFor = (access: DeckAccess, deck: Deck) =>
  can(access, 'read') || access.readyMade ? deck.slides : copyableSlides(deck)

/**
 * The copy has no collaborators, and lies beside the original if that is in a folder. It is private. A plan without
 * private decks makes a public copy of a public deck, and refuses to copy a private one.
 */
export async function copyDeck(
  services: Services,
  userId: number,
  deckId: number,
  reuse: boolean,
): Promise<number> {
  const { db, deckLog } = services
  const access = await authorise(db, userId, 'preview', deckId)
  const source = only(
    await db.select({ seq: decks.headSeq, barred: decks.barred }).from(decks).where(eq(decks.id, deckId)),
  )
  const copyOf = `${deckId}@${source.seq}`
  if (reuse) {
    const isUntouched = and(eq(decks.copyOf, copyOf), eq(decks.headSeq, 1), isNull(decks.deletedAt))
    const [earlier] = await db
      .select({ id: decks.id })
      .from(decks)
      .where(and(eq(decks.ownerId, userId), isUntouched))
    if (earlier) return earlier.id
  }

  const deck = await deckLog.read(deckId)
  const slides = slidesFor(access, deck).filter(isKnown)
  const mark = access.role ? COPY_MARKS[await languageOf(services, userId)] : ''
  const copied = new Set(slides.map(({ id }) => id))
  const sections = (access.role ? deck.sections : []).map(({ name, start }) => ({
    name,
    start: deck.slides.slice(0, start).filter(({ id }) => copied.has(id)).length,
  }))
  const id = await createWithinPlan(services, {
    ...{ ownerId: userId, copyOf, sections, theme: deck.theme, categoryId: deck.categoryId },
    // Or duplicating it would undo the operator's unpublishing.
    barred: source.barred,
    visible: access.visible ? undefined : false,
    name: cleanLine(deck.name, LIMITS.deckNameLength - mark.length) + mark,
    settings: { ...deck.settings, template: false, copyKeys: false },
    slides: draftsOf(slides),
  })
  const folderId = await folderOf(db, userId, deckId)
  if (folderId) await moveIntoFolder(db, userId, folderId, id)
  return id
}

import { eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import type { Database } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { renameDeck, setCategory, setDeckSettings, setTheme } from '#schema/deck/commands/deck.ts'
import { addSections } from '#schema/deck/commands/outline.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import { blankSlide, type Section, type SlideDraft } from '#schema/deck/deck.ts'
import type { DeckSettings } from '#schema/deck/settings.ts'
import type { ThemeId } from '#schema/design/themes.ts'
import { DEFAULT_LANGUAGE } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { admitDeck } from '../plans/enforce.ts'
import type { Services } from '../services.ts'

interface NewDeck {
  /** Null for a ready-made deck. */
  ownerId: number | null
  copyOf?: string
  barred?: boolean
  name: string
  categoryId: number
  visible: boolean
  slides?: readonly SlideDraft[]
  theme?: ThemeId
  settings?: DeckSettings
  sections?: readonly Omit<Section, 'id'>[]
}

/** The first slide is made here: if each editor made one for an empty deck, two editors would make two. */
export async function createDeck(
  services: Services,
  deck: NewDeck,
  db: Database = services.db,
): Promise<number> {
  const { ownerId, visible, copyOf, barred, slides = [] } = deck
  if (ownerId !== null && (await db.$count(decks, eq(decks.ownerId, ownerId))) >= LIMITS.decksPerUser)
    throw new ApiError('too_many_decks')
  return services.deckLog.create(db, { ownerId, visible, copyOf, barred }, (doc) => {
    renameDeck(doc, deck.name)
    setCategory(doc, deck.categoryId)
    if (deck.theme) setTheme(doc, deck.theme)
    if (deck.settings) setDeckSettings(doc, deck.settings)
    const ids = addSlides(doc, slides.length > 0 ? slides : [blankSlide('multiple-choice', DEFAULT_LANGUAGE)])
    addSections(doc, ids, deck.sections ?? [])
  })
}

/** For a deck that has no place in its owner's plan yet. */
export const createWithinPlan = (
  services: Services,
  deck: Omit<NewDeck, 'visible'> & { ownerId: number; visible?: boolean | undefined },
): Promise<number> =>
  services.db.transaction(async (tx) => {
    const visible = await admitDeck(services, tx, deck.ownerId, { visible: deck.visible })
    return createDeck(services, { ...deck, visible }, tx)
  })

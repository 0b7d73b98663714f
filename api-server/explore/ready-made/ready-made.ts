import { CATEGORIES, OTHER_CATEGORY } from '#schema/deck/categories.ts'
import { DEFAULT_SETTINGS, type DeckSettings } from '#schema/deck/settings.ts'
import type { ReadyMade } from './catalogue.ts'

/** How a deck is run, by what it is for. */
const OCCASIONS = {
  game: { reactions: true },
  lesson: { raiseHand: true },
  discussion: { raiseHand: true, reactions: true, showRating: false },
  feedback: { anonymous: true, showRating: false },
} satisfies Record<string, Partial<DeckSettings>>

interface Written extends Omit<ReadyMade, 'categoryId' | 'settings'> {
  description: string
  category: (typeof CATEGORIES)[number]['key']
  occasion: keyof typeof OCCASIONS
}

export const readyMade = ({ description, category, occasion, ...deck }: Written): ReadyMade => ({
  ...deck,
  categoryId: CATEGORIES.find(({ key }) => key === category)?.id ?? OTHER_CATEGORY,
  settings: { ...DEFAULT_SETTINGS, ...OCCASIONS[occasion], description },
})

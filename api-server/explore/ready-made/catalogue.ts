import type { SlideDraft } from '#schema/deck/deck.ts'
import type { DeckSettings } from '#schema/deck/settings.ts'
import type { ThemeId } from '#schema/design/themes.ts'
import type { Language } from '#schema/language.ts'
import { bookClub } from './decks/book-club.ts'
import { brainstorm } from './decks/brainstorm.ts'
import { courseFeedback } from './decks/course-feedback.ts'
import { fractions } from './decks/fractions.ts'
import { geography } from './decks/geography.ts'
import { humanBody } from './decks/human-body.ts'
import { icebreaker } from './decks/icebreaker.ts'
import { internetSafety } from './decks/internet-safety.ts'
import { inventions } from './decks/inventions.ts'
import { myths } from './decks/myths.ts'
import { newYear } from './decks/new-year.ts'
import { retrospective } from './decks/retrospective.ts'
import { solarSystem } from './decks/solar-system.ts'
import { teamMeeting } from './decks/team-meeting.ts'
import { tour } from './decks/tour.ts'
import { unitEconomics } from './decks/unit-economics.ts'
import { sayIn } from './wording.ts'

/** A deck that ships with the product. */
export interface ReadyMade {
  /** The same in every language. */
  key: string
  name: string
  categoryId: number
  theme: ThemeId
  settings: DeckSettings
  slides: SlideDraft[]
}

// Neighbours differ in subject and in the colour of their covers.
const DECKS = [
  tour,
  solarSystem,
  myths,
  icebreaker,
  fractions,
  geography,
  newYear,
  internetSafety,
  retrospective,
  humanBody,
  brainstorm,
  inventions,
  courseFeedback,
  unitEconomics,
  bookClub,
  teamMeeting,
]

/** In the order to show them, and the same at every call. */
export function readyMadeDecks(language: Language): ReadyMade[] {
  return DECKS.map((deck) => deck(sayIn(language)))
}

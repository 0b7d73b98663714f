import type { Slide } from '#schema/deck/deck.ts'
import { askingOf } from '#schema/slide-types/asking.ts'

/** A slide's notes in a file. With the right answers they start with the explanation, for which the slide has no room. */
export const notesOf = (slide: Slide, answers: boolean): string =>
  [answers && askingOf(slide).explanation, slide.notes].filter(Boolean).join('\n\n')

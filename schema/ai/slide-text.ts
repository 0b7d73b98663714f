import type { Deck, Slide } from '../deck/deck.ts'
import { textOf } from '../elements/registry.ts'
import { typeOf } from '../slide-types/registry.ts'

/** What a slide says to its audience. A picture says its transcript, as an imported page does. */
export const slideText = ({ elements }: Slide): string =>
  elements
    .filter(({ hidden }) => !hidden)
    .map((element) => (element.kind === 'image' ? element.transcript : textOf(element)).trim())
    .filter(Boolean)
    .join('\n')

/** The content slides that are shown, and say something. */
export const tellingSlides = ({ slides }: Deck): Slide[] =>
  slides.filter((slide) => typeOf(slide).freeform && !slide.hidden && slideText(slide) !== '')

import type { Deck, Slide } from '../deck/deck.ts'
import { typeOf } from '../slide-types/registry.ts'
import type { Snapshot } from './state.ts'

/** A session skips a slide that is hidden or that it cannot show, and a question with nothing to choose from. */
export function isRunnable(slide: Slide): boolean {
  return !slide.hidden && slide.type !== 'unknown' && !typeOf(slide).problems(slide).includes('few_options')
}

export function snapshotOf({ name, theme, settings, slides }: Deck): Snapshot {
  return { name, theme, settings, slides: slides.filter(isRunnable) }
}

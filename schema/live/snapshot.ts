import type { Deck, Slide } from '../deck/deck.ts'
import { typeOf } from '../slide-types/registry.ts'
import type { Snapshot } from './state.ts'

/** A session skips a slide that it cannot show, and a question that offers nothing to choose from. */
export function isRunnable(slide: Slide): boolean {
  return slide.type !== 'unknown' && !typeOf(slide).problems(slide).includes('few_options')
}

export function snapshotOf({ name, slides }: Deck): Snapshot {
  return { name, slides: slides.filter(isRunnable) }
}

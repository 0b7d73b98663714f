import type { Deck } from '../deck/deck.ts'
import type { Snapshot } from './state.ts'

export function snapshotOf({ name, slides }: Deck): Snapshot {
  return { name, slides: slides.filter((slide) => slide.type !== 'unknown') }
}

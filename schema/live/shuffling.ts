import { shuffled } from '../chance.ts'
import type { Deck, Slide } from '../deck/deck.ts'
import { askingOf } from '../slide-types/asking.ts'
import { typeOf } from '../slide-types/registry.ts'

/** The slides' positions in the order of showing. Leaderboards, QR slides, and a title or closing slide stay put. */
export function slideOrder({ slides, settings }: Pick<Deck, 'slides' | 'settings'>, seed: string): number[] {
  const positions = [...slides.keys()]
  if (!settings.shuffleSlides) return positions
  const moves = slides.map((slide, position) => {
    const { anchored, freeform } = typeOf(slide)
    return !anchored && !(freeform && (position === 0 || position === slides.length - 1))
  })
  const moving = shuffled(
    positions.filter((position) => moves[position]),
    seed,
  )
  return positions.map((position) => (moves[position] ? (moving.pop() ?? position) : position))
}

export function withShuffledOptions(slide: Slide, seed: string): Slide {
  return askingOf(slide).shuffle
    ? { ...slide, options: shuffled(slide.options, seed, ({ id }) => id) }
    : slide
}

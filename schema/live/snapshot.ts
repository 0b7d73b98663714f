import type { Deck, Slide } from '../deck/deck.ts'
import { dealt } from '../deck/scene.ts'
import { isUnplayable, typeOf } from '../slide-types/registry.ts'
import { isPaced, type Plan } from './plan.ts'
import { slideOrder, withShuffledOptions } from './shuffling.ts'
import type { Snapshot } from './state.ts'

/** A session skips a slide that is hidden or that it cannot show, and one with nothing to choose from. */
export function isRunnable(slide: Slide): boolean {
  const problems = typeOf(slide).problems(slide)
  return !slide.hidden && slide.type !== 'unknown' && !problems.some(isUnplayable)
}

const untimed = (slide: Slide): Slide =>
  typeOf(slide).question ? { ...slide, settings: { ...slide.settings, timer: false } } : slide

/** A managed run is shuffled here, once for the room. A self-paced one is shuffled for each seat as it is shown. */
export function snapshotOf({ name, theme, settings, slides: all }: Deck, plan: Plan): Snapshot {
  const runnable = all.filter(isRunnable).map((slide) => dealt(slide, plan.seed))
  const frozen = { name, theme, settings, plan, slides: runnable }
  if (isPaced(plan))
    return settings.selfPacedTimer ? frozen : { ...frozen, slides: frozen.slides.map(untimed) }
  const slides = slideOrder(frozen, plan.seed).flatMap((position) => frozen.slides[position] ?? [])
  return { ...frozen, slides: slides.map((slide) => withShuffledOptions(slide, plan.seed)) }
}

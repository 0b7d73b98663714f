import type { Slide } from '../deck/deck.ts'
import { typeOf } from '../slide-types/registry.ts'
import type { LiveEvent } from './events.ts'
import { ERASED } from './state.ts'

/** It says no more than the deck does, and blanking it would take its points away. */
const isAccepted = (slides: readonly Slide[], text: string) =>
  slides.some((slide) => {
    const rules = typeOf(slide).question
    return rules?.parseAnswer(slide, text) === text && (rules.quiz?.grade(slide, text) ?? 0) > 0
  })

/** The event without the words that this seat typed. */
export function withoutWords(event: LiveEvent, seat: number, slides: readonly Slide[]): LiveEvent {
  if (event.type === 'said' && event.seat === seat) return { ...event, text: ERASED }
  if (event.type !== 'answered' || event.seat !== seat || typeof event.value !== 'string') return event
  return isAccepted(slides, event.value) ? event : { ...event, value: ERASED }
}

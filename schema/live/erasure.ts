import type { Slide } from '../deck/deck.ts'
import { typeOf } from '../slide-types/registry.ts'
import type { LiveEvent } from './events.ts'
import { ERASED, LOBBY, type Snapshot, startState } from './state.ts'

/** It says no more than the slide does, and blanking it would take its points away. */
const isAccepted = (slide: Slide | undefined, text: string) =>
  slide !== undefined && (typeOf(slide).question?.quiz?.grade(slide, text) ?? 0) > 0

/** The types of event that say which slide a round asks. */
export const STEERING = ['shown', 'opened'] as const

/**
 * Gives each event without the words that this seat typed. It has to see the run's `STEERING` events in their order,
 * and may be spared the rest.
 */
export function eraserOf(snapshot: Snapshot, seat: number): (event: LiveEvent) => LiveEvent {
  const slides = new Map<number, Slide | undefined>()
  for (const { id, slide } of startState(0, snapshot).rounds.values()) slides.set(id, slide)
  let position = LOBBY
  return (event) => {
    if (event.type === 'shown') position = event.position
    if (event.type === 'opened') slides.set(event.round, snapshot.slides[position])
    if (event.type === 'said' && event.seat === seat) return { ...event, text: ERASED }
    if (event.type !== 'answered' || event.seat !== seat || typeof event.value !== 'string') return event
    return isAccepted(slides.get(event.round), event.value) ? event : { ...event, value: ERASED }
  }
}

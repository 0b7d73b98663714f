import type { Slide } from '../deck/deck.ts'
import type { Change } from './change.ts'
import type { LiveEvent } from './events.ts'
import { gradeOf, rekeyed } from './grading.ts'
import { ERASED, LOBBY, type Snapshot, startState } from './state.ts'

/** The types of event that say which slide a round asks. */
export const STEERING = ['shown', 'opened'] as const

/** The slides with their keys as the changes have left them. */
function repairedSlides({ slides }: Snapshot, changes: readonly Change[]): Slide[] {
  const repaired = [...slides]
  for (const change of changes) {
    if (change.kind !== 'key' && change.kind !== 'accept') continue
    const slide = repaired[change.position]
    if (slide) repaired[change.position] = rekeyed(slide, change) ?? slide
  }
  return repaired
}

/**
 * Gives each event without the words that this seat typed. It has to see the run's `STEERING` events in their order,
 * and may be spared the rest. `changes` are all the run's repairs.
 */
export function eraserOf(
  snapshot: Snapshot,
  seat: number,
  changes: readonly Change[] = [],
): (event: LiveEvent) => LiveEvent {
  const repaired = repairedSlides(snapshot, changes)
  const slides = new Map<number, Slide | undefined>()
  for (const [position, { id }] of startState(0, snapshot).rounds) slides.set(id, repaired[position])
  let position = LOBBY
  return (event) => {
    if (event.type === 'shown') position = event.position
    if (event.type === 'opened') slides.set(event.round, repaired[position])
    if ((event.type === 'said' || event.type === 'asked') && event.seat === seat)
      return { ...event, text: ERASED }
    if (event.type !== 'answered' || event.seat !== seat || typeof event.value !== 'string') return event
    // An accepted answer says no more than the key does, and blanking it would take its points away.
    const slide = slides.get(event.round)
    return slide && gradeOf(slide, event.value) > 0 ? event : { ...event, value: ERASED }
  }
}

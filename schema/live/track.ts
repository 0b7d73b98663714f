// Where one seat of a self-paced run stands.
import type { Slide } from '../deck/deck.ts'
import { slideOrder } from './shuffling.ts'
import type { Round, RunState } from './state.ts'
import { deadlineOf, type Timing } from './timing.ts'

export const seedOf = ({ plan }: RunState, seat: number): string => `${plan.seed} ${seat}`

/** The slides' positions, by the seat's steps. */
export const orderOf = (state: RunState, seat: number): number[] =>
  slideOrder(state.snapshot, seedOf(state, seat))

export const isDone = (state: RunState, seat: number): boolean =>
  state.tracks.get(seat)?.step === state.snapshot.slides.length

/** The seat's own clock for a question, once it has reached it. The clock runs on if the seat moves away. */
export function timingOf(state: RunState, seat: number, round: Round): Timing | undefined {
  const openedAt = state.tracks.get(seat)?.opened.get(round.id - 1)
  if (openedAt === undefined) return undefined
  const timing: Timing = { openedAt, limitMs: round.limitMs, halts: [], pausedAt: null }
  for (const halt of state.halts) {
    const from = Math.max(halt.from, openedAt)
    const ms = halt.from + halt.ms - from
    if (ms > 0 && from < (deadlineOf(timing) ?? from)) timing.halts.push({ from, ms })
  }
  return timing
}

/** Where the slides that this one links to are in `order`, by their ids. */
export function linksOf(
  state: RunState,
  slide: Slide | undefined,
  order?: readonly number[],
): Record<string, number> {
  const targets = (slide?.elements ?? []).flatMap(({ link }) => (link && 'slide' in link ? [link.slide] : []))
  const places = targets.map((target) => {
    const position = state.snapshot.slides.findIndex(({ id }) => id === target)
    return [target, order ? order.indexOf(position) : position] as const
  })
  return Object.fromEntries(places.filter(([, place]) => place >= 0))
}

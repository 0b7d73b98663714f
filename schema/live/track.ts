// Where one seat of a self-paced run stands, and how much time any seat has.

import type { Slide } from '../deck/deck.ts'
import type { EventOf } from './events.ts'
import { stretched } from './extra-time.ts'
import { isPaced } from './plan.ts'
import { slideOrder } from './shuffling.ts'
import type { Round, RunState } from './state.ts'
import { COUNTDOWN_MS, deadlineOf, type Timing } from './timing.ts'

export const seedOf = ({ plan }: RunState, seat: number): string => `${plan.seed} ${seat}`

/** The slides' positions, by the seat's steps. */
export const orderOf = (state: RunState, seat: number): number[] =>
  slideOrder(state.snapshot, seedOf(state, seat))

export const isDone = (state: RunState, seat: number): boolean =>
  state.tracks.get(seat)?.step === state.snapshot.slides.length

/** By how much the seat's time for this question is stretched, if it is. */
export const factorOf = (state: RunState, seat: number, round: Round): number | undefined =>
  isPaced(state.plan) ? state.tracks.get(seat)?.factors.get(round.id - 1) : state.extraTime.get(seat)

/** The seat's own clock for a question, once it has reached it. The clock runs on if the seat moves away. */
export function timingOf(state: RunState, seat: number, round: Round): Timing | undefined {
  if (!isPaced(state.plan)) return stretched(round, factorOf(state, seat, round))
  const openedAt = state.tracks.get(seat)?.opened.get(round.id - 1)
  if (openedAt === undefined) return undefined
  const timing = stretched(
    { openedAt, limitMs: round.limitMs, halts: [], pausedAt: null },
    factorOf(state, seat, round),
  )
  for (const halt of state.halts) {
    const from = Math.max(halt.from, openedAt)
    const ms = halt.from + halt.ms - from
    if (ms > 0 && from < (deadlineOf(timing) ?? from)) timing.halts.push({ from, ms })
  }
  return timing
}

function deadlineFor(state: RunState, seat: number, position: number): number {
  const round = state.rounds.get(position)
  const timing = round && timingOf(state, seat, round)
  return (timing && deadlineOf(timing)) ?? 0
}

/** Gives a question that a seat has reached the extra time that the seat has now. */
function setClock(state: RunState, seat: number, position: number): void {
  const [factors, factor] = [state.tracks.get(seat)?.factors, state.extraTime.get(seat)]
  if (factor) factors?.set(position, factor)
  else factors?.delete(position)
  state.lastDeadline = Math.max(state.lastDeadline, deadlineFor(state, seat, position))
}

export function move(state: RunState, { seat, step, at }: EventOf<'moved'>): void {
  const {
    furthest = 0,
    opened = new Map<number, number>(),
    factors = new Map<number, number>(),
  } = state.tracks.get(seat) ?? {}
  state.tracks.set(seat, { step, furthest: Math.max(furthest, step), opened, factors })
  if (isDone(state, seat)) state.done++
  const position = orderOf(state, seat)[step] ?? -1
  if (!state.rounds.has(position) || opened.has(position)) return
  opened.set(position, at + (state.snapshot.settings.countdown ? COUNTDOWN_MS : 0))
  setClock(state, seat, position)
}

/** A question whose time has run out stays closed: the seat may have seen its key. */
export function setExtraTime(state: RunState, { seat, factor, at }: EventOf<'extra-time-set'>): void {
  if (factor === 1) state.extraTime.delete(seat)
  else state.extraTime.set(seat, factor)
  for (const position of state.tracks.get(seat)?.opened.keys() ?? [])
    if (at < deadlineFor(state, seat, position)) setClock(state, seat, position)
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

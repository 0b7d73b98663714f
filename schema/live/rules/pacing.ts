// Moving through a self-paced run.
import type { Decision } from '../messages.ts'
import { isPaced } from '../plan.ts'
import { LOBBY, type RunState } from '../state.ts'
import { isDone, linksOf, orderOf } from '../track.ts'
import { spin } from './steering.ts'

export function start(state: RunState, now: number): Decision {
  if (!isPaced(state.plan)) return 'stale'
  if (state.finished) return 'ended'
  return state.started ? [] : [{ type: 'started', at: now }]
}

/** One step either way, or along a link of the slide that the seat is on. */
export function go(
  state: RunState,
  { seat, from, step }: { seat: number; from: number; step: number },
  now: number,
): Decision {
  const at = state.tracks.get(seat)?.step ?? LOBBY
  if (at === step) return []
  if (state.finished || isDone(state, seat)) return 'ended'
  if (!state.started || at !== from) return 'stale'
  const order = orderOf(state, seat)
  const links = Object.values(linksOf(state, state.snapshot.slides[order[at] ?? LOBBY], order))
  return Math.abs(step - at) === 1 || links.includes(step)
    ? [{ type: 'moved', seat, step, at: now }]
    : 'stale'
}

export function spinOwn(
  state: RunState,
  { seat, step, spins }: { seat: number; step: number; spins: number },
  now: number,
): Decision {
  const position = state.tracks.get(seat)?.step === step ? orderOf(state, seat)[step] : undefined
  return position === undefined ? 'stale' : spin(state, { position, seat }, spins, now)
}

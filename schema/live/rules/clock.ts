// What happens by itself as time passes.

import { typeOf } from '../../slide-types/registry.ts'
import type { LiveEvent } from '../events.ts'
import { awaitedDeadlines } from '../extra-time.ts'
import type { Decision } from '../messages.ts'
import { isPaced, isUnattended } from '../plan.ts'
import { openRound, type RunState } from '../state.ts'
import { CLOSE_GRACE_MS, deadlineOf, newHalt } from '../timing.ts'
import { MAX_RECONNECT_DELAY_MS } from '../wire.ts'
import { close, open } from './steering.ts'

/** When the last clock that is running runs out. An outage before then has to be made up for. */
export function runningUntil(state: RunState): number | null {
  if (isPaced(state.plan)) return state.finished ? null : state.lastDeadline
  const round = openRound(state)
  const deadline = round?.pausedAt === null ? deadlineOf(round) : null
  return round && deadline !== null
    ? awaitedDeadlines(state, round).reduce((latest, each) => Math.max(latest, each), deadline)
    : deadline
}

/** When a `tick` next has something to do, if nobody acts before. */
export function nextTickAt(state: RunState): number | null {
  const { plan, finished, started, countdown } = state
  if (finished) return null
  if (isUnattended(plan) && !started) return plan.opensAt ?? 0
  const round = openRound(state)
  const isRoomsTime = round?.pausedAt === null && !round.overtime
  const deadline = isPaced(plan) ? plan.closesAt : isRoomsTime ? deadlineOf(round) : runningUntil(state)
  return countdown ?? (deadline === null ? null : deadline + CLOSE_GRACE_MS)
}

export function tick(state: RunState, heardUntil: number, now: number): LiveEvent[] {
  const { plan } = state
  const isDue = heardUntil >= (nextTickAt(state) ?? Number.POSITIVE_INFINITY)
  if (isPaced(plan)) {
    if (!isDue) return []
    const isOver = plan.closesAt !== null && heardUntil >= plan.closesAt + CLOSE_GRACE_MS
    return [isOver ? { type: 'finished', at: plan.closesAt ?? now } : { type: 'started', at: now }]
  }
  if (state.countdown !== null) return isDue ? [open(state, now)] : []
  const round = openRound(state)
  if (!round) return []
  // A dropped socket is not a departure: a quiz question waits for every seat.
  const vacant = [...state.vacant].filter(
    (seat) => state.seats.get(seat) === 'admitted' && !round.answers.has(seat),
  )
  const allAnswered = round.answers.size > 0 && round.answers.size >= state.admitted - vacant.length
  const isAwaited = (deadline: number) => heardUntil < deadline + CLOSE_GRACE_MS
  if (isDue && awaitedDeadlines(state, round).some(isAwaited)) return [{ type: 'overtime', round: round.id }]
  return isDue || (allAnswered && !typeOf(round.slide).question?.survey) ? close(round, now) : []
}

export function giveExtraTime(state: RunState, seat: number, factor: number, at: number): Decision {
  if (!state.seats.has(seat)) return 'stale'
  return (state.extraTime.get(seat) ?? 1) === factor ? [] : [{ type: 'extra-time-set', seat, factor, at }]
}

export function restoreTime(state: RunState, lastSeen: number, now: number): LiveEvent[] {
  if (lastSeen >= (runningUntil(state) ?? lastSeen)) return []
  const round = openRound(state)
  // For a phone the outage lasts until its next attempt to connect.
  const halt = newHalt(
    (round ?? state).halts,
    Math.max(lastSeen, round?.openedAt ?? 0),
    now + MAX_RECONNECT_DELAY_MS,
  )
  return halt ? [{ type: 'time-restored', ...(round && { round: round.id }), ...halt }] : []
}

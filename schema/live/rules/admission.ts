import { LIMITS } from '../../plans/limits.ts'
import type { LiveEvent } from '../events.ts'
import type { Decision, EntryRefusal } from '../messages.ts'
import { isUnattended } from '../plan.ts'
import type { RunState } from '../state.ts'
import { teamFor } from '../teams.ts'

/** The plan's limit, if every place within it is taken. A seat that was declined or put out takes none. */
export const reachedLimit = ({ seatLimit, admitted, waiting, finished }: RunState): number | null =>
  !finished && seatLimit !== null && admitted + waiting >= seatLimit ? seatLimit : null

export function raiseLimit({ seatLimit }: RunState, limit: number | null): Decision {
  return seatLimit !== null && (limit === null || limit > seatLimit) ? [{ type: 'limit-raised', limit }] : []
}

/** Why a newcomer cannot take a seat, if they cannot. */
export function entryRefusal(state: RunState, now: number): EntryRefusal | null {
  const { opensAt, closesAt } = state.plan
  if (state.finished || (closesAt !== null && now >= closesAt)) return 'ended'
  if (!state.started && opensAt !== null && now < opensAt) return 'too_early'
  if (state.entryClosed) return 'entry_closed'
  return state.seats.size >= LIMITS.seatsPerRun || reachedLimit(state) ? 'room_full' : null
}

export function join(state: RunState, wantedTeam: number | undefined, now: number): Decision {
  const waits = state.snapshot.settings.waitingRoom && !isUnattended(state.plan)
  const [seat, team] = [state.seats.size + 1, teamFor(state, wantedTeam)]
  const more = { ...(waits && { waiting: true as const }), ...(team !== undefined && { team }) }
  return entryRefusal(state, now) ?? [{ type: 'joined', seat, at: now, ...more }]
}

export function setTeam(state: RunState, seat: number, team: number): Decision {
  if (!state.seats.has(seat) || team >= state.teamSizes.length) return 'stale'
  return state.teamOf.get(seat) === team ? [] : [{ type: 'team-set', seat, team }]
}

/** Decides on those who wait in a range of seats. A seat that was declined can be accepted by naming it alone. */
export function admit(
  state: RunState,
  { first, last, accept }: { first: number; last: number; accept: boolean },
): Decision {
  if (state.finished) return 'ended'
  if (accept && first === last && state.seats.get(first) === 'declined' && reachedLimit(state))
    return 'room_full'
  const events: LiveEvent[] = []
  for (let seat = first; seat <= Math.min(last, state.seats.size); seat++) {
    const admission = state.seats.get(seat)
    if (admission === 'waiting' || (admission === 'declined' && accept && first === last))
      events.push({ type: accept ? 'admitted' : 'declined', seat })
  }
  return events
}

export function kick(state: RunState, seat: number): Decision {
  if (!state.seats.has(seat)) return 'stale'
  return state.seats.get(seat) === 'kicked' ? [] : [{ type: 'kicked', seat }]
}

/** Whether each seat belongs to one member of a group. An anonymous run checks the list, and forgets who came. */
export const seatsMembers = ({ plan, snapshot }: RunState): boolean =>
  plan.groupId !== undefined && !snapshot.settings.anonymous

export function release(state: RunState, seat: number): Decision {
  if (!seatsMembers(state) || !state.seats.has(seat)) return 'stale'
  return state.released.has(seat) ? [] : [{ type: 'released', seat }]
}

/**
 * A member who has a seat comes from another phone. Their personal link, or the presenter's release, gives
 * it back with its points. Null means a new seat: the old one was put out, and then released.
 */
export function reclaim(state: RunState, seat: number, proven: boolean): Decision | null {
  const [admission, isReleased] = [state.seats.get(seat), state.released.has(seat)]
  if (admission === 'kicked' || admission === 'declined') return isReleased ? null : admission
  return proven || isReleased ? [{ type: 'reclaimed', seat }] : 'seat_taken'
}

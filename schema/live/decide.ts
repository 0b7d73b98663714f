// decide(state, command, now) says what happens, as events, and changes nothing. Every command is
// idempotent: one that has already taken effect gives no events, and is acknowledged again.
import { LIMITS } from '../plans/limits.ts'
import { typeOf } from '../slide-types/registry.ts'
import type { LiveEvent } from './events.ts'
import type { PresenterRequest, Refusal, Unsent } from './messages.ts'
import { currentRound, deadlineOf, elapsedAt, openRound, type RunState } from './state.ts'
import { MAX_RECONNECT_DELAY_MS } from './wire.ts'

/** A question closes this long after its deadline, so that answers which arrived in time are committed. */
export const CLOSE_GRACE_MS = 300

type AnswerCommand = {
  type: 'answer'
  seat: number
  run: number
  round: number
  value: unknown
  arrivedAt: number
}

export type Command =
  | Unsent<PresenterRequest>
  | AnswerCommand
  | { type: 'join' }
  /** Closes the question if its time is up or everyone has answered. All frames up to `heardUntil` are in. */
  | { type: 'tick'; heardUntil: number }
  /** No node has served the session since `from`. */
  | { type: 'restore-time'; from: number }

export type Decision = LiveEvent[] | Refusal

export function decide(state: RunState, command: Command, now: number): Decision {
  if ('run' in command && command.run !== state.run) return 'stale'
  switch (command.type) {
    case 'join':
      return entryRefusal(state) ?? [{ type: 'joined', seat: state.seats.size + 1, at: now }]
    case 'answer':
      return answer(state, command)
    case 'show':
      return show(state, command.from, command.position, now)
    case 'reveal':
      return currentRound(state)?.id === command.round ? close(state, now) : 'stale'
    case 'finish':
      return state.finished ? [] : [...close(state, now), { type: 'finished', at: now }]
    case 'kick':
      if (!state.seats.has(command.seat)) return 'stale'
      return state.seats.get(command.seat) === 'kicked' ? [] : [{ type: 'kicked', seat: command.seat }]
    case 'set-entry':
      return state.entryClosed === command.closed ? [] : [{ type: 'entry-set', closed: command.closed }]
    case 'tick':
      return isOver(state, command.heardUntil) ? close(state, now) : []
    case 'restore-time':
      return restoreTime(state, command.from, now)
  }
}

/** Why a newcomer cannot take a seat, if they cannot. */
export function entryRefusal(state: RunState): 'ended' | 'entry_closed' | 'room_full' | null {
  if (state.finished) return 'ended'
  if (state.entryClosed) return 'entry_closed'
  return state.seats.size >= LIMITS.seatsPerRun ? 'room_full' : null
}

function answer(state: RunState, { seat, round: roundId, value: input, arrivedAt }: AnswerCommand): Decision {
  const admission = state.seats.get(seat)
  if (admission !== 'admitted') return admission ?? 'not_seated'
  const current = currentRound(state)
  // An answer that is resent after the presenter moved on still gets the acknowledgement that it missed.
  const round =
    current?.id === roundId ? current : [...state.rounds.values()].find(({ id }) => id === roundId)
  if (!round) return 'stale'

  const value = typeOf(round.slide).question?.parseAnswer(round.slide, input) ?? null
  const earlier = round.answers.get(seat)
  if (earlier) return JSON.stringify(earlier.value) === JSON.stringify(value) ? [] : 'already_answered'
  if (value === null) return 'answer_invalid'
  const elapsedMs = Math.round(elapsedAt(round, arrivedAt))
  if (!round.open || (round.limitMs !== null && elapsedMs > round.limitMs)) return 'too_late'
  return [{ type: 'answered', round: round.id, seat, value, elapsedMs }]
}

function show(state: RunState, from: number, position: number, now: number): Decision {
  if (state.finished) return 'ended'
  if (state.position === position) return []
  const slide = state.snapshot.slides[position]
  if (!slide || state.position !== from) return 'stale'
  const events: LiveEvent[] = [...close(state, now), { type: 'shown', position }]
  // A question that was asked before comes back with its results.
  if (typeOf(slide).question && !state.rounds.has(position)) {
    events.push({ type: 'opened', round: state.lastRound + 1, at: now })
  }
  return events
}

function close(state: RunState, now: number): LiveEvent[] {
  const round = openRound(state)
  return round ? [{ type: 'closed', round: round.id, at: now }] : []
}

function isOver(state: RunState, now: number): boolean {
  const round = openRound(state)
  if (!round) return false
  // A dropped socket is not a departure: the question waits for every seat.
  if (state.admitted > 0 && round.answers.size >= state.admitted) return true
  const deadline = deadlineOf(round)
  return deadline !== null && now >= deadline + CLOSE_GRACE_MS
}

function restoreTime(state: RunState, lastSeen: number, now: number): LiveEvent[] {
  const round = openRound(state)
  const deadline = round && deadlineOf(round)
  if (!round || !deadline || lastSeen >= deadline) return []
  const previous = round.outages.at(-1)
  const from = Math.max(lastSeen, previous ? previous.from + previous.ms : round.openedAt)
  // For a phone the outage lasts until its next attempt to connect.
  const ms = now + MAX_RECONNECT_DELAY_MS - from
  return ms > 0 ? [{ type: 'time-restored', round: round.id, from, ms }] : []
}

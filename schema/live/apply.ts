// apply(state, event) is the only writer of a run's state, in a live room and in a report alike. It works
// in place: copying would make an answer cost as much as the room is large.
import { askingOf } from '../slide-types/asking.ts'
import { typeOf } from '../slide-types/registry.ts'
import type { LiveEvent, Spun } from './events.ts'
import { isPaced } from './plan.ts'
import {
  type Admission,
  currentRound,
  ERASED,
  entriesOf,
  newRound,
  type RunState,
  roundById,
} from './state.ts'
import { COUNTDOWN_MS, deadlineOf, newHalt } from './timing.ts'
import { isDone, orderOf, timingOf } from './track.ts'
import { wheelKey } from './wheel.ts'

type EventOf<Type> = Extract<LiveEvent, { type: Type }>

export function apply(state: RunState, event: LiveEvent): void {
  const round = currentRound(state)
  switch (event.type) {
    case 'joined':
      setAdmission(state, event.seat, event.waiting ? 'waiting' : 'admitted')
      break
    case 'admitted':
    case 'declined':
      setAdmission(state, event.seat, event.type)
      break
    case 'kicked':
      kick(state, event.seat)
      break
    case 'released':
      state.released.add(event.seat)
      break
    case 'reclaimed':
      state.released.delete(event.seat)
      break
    case 'vacated':
      state.vacant.add(event.seat)
      break
    case 'entry-set':
      state.entryClosed = event.closed
      break
    case 'limit-raised':
      state.seatLimit = event.limit
      break
    case 'display-set':
      Object.assign(state.display, event.display)
      break
    case 'started':
      state.started = true
      break
    case 'shown':
      state.position = event.position
      state.countdown = null
      // The code must not cover the next question.
      state.display.qr = false
      break
    case 'counting-down':
      state.countdown = event.until
      break
    case 'opened':
      open(state, event)
      break
    case 'answered':
      answer(state, event)
      break
    case 'paused':
      if (round) round.pausedAt = event.at
      break
    case 'resumed': {
      if (!round) break
      const halt = newHalt(round.halts, round.pausedAt ?? event.at, event.at)
      if (halt) round.halts.push(halt)
      round.pausedAt = null
      break
    }
    case 'time-set':
      if (round) round.limitMs = event.limitMs
      break
    case 'time-restored':
      ;(round ?? state).halts.push({ from: event.from, ms: event.ms })
      if (!round) state.lastDeadline += event.ms
      break
    case 'closed':
    case 'revealed':
      if (!round) break
      round.open = false
      round.revealed = event.type === 'revealed' || !askingOf(round.slide).resultsNext
      state.scoresVersion++
      break
    case 'moved':
      move(state, event)
      break
    case 'spun':
      spin(state, event)
      break
    case 'hand-set':
      if (event.up) state.hands.set(event.seat, event.at)
      else state.hands.delete(event.seat)
      break
    case 'said':
      state.chat.push({ seat: event.seat, text: event.text, at: event.at, deleted: event.text === ERASED })
      state.said.add(`${event.seat} ${event.key}`)
      break
    case 'unsaid':
      Object.assign(state.chat[event.message] ?? {}, { deleted: true })
      break
    case 'mute-set':
      if (event.muted) state.muted.add(event.seat)
      else state.muted.delete(event.seat)
      break
    case 'finished':
      for (const each of state.rounds.values()) each.open = false
      Object.assign(state, { finished: true, stopped: event.early ?? false, countdown: null })
      state.display.qr = false
      if (isPaced(state.plan)) state.position = -1
      break
  }
}

function setAdmission(state: RunState, seat: number, admission: Admission): void {
  const before = state.seats.get(seat)
  if (before === 'admitted' || before === 'waiting') state[before]--
  if (admission === 'admitted' || admission === 'waiting') state[admission]++
  state.seats.set(seat, admission)
}

function open(state: RunState, event: EventOf<'opened'>): void {
  const round = newRound(event.round, state.snapshot.slides[state.position], event.at)
  if (!round) return
  if (state.rounds.has(state.position)) state.scoresVersion++
  state.rounds.set(state.position, round)
  state.lastRound = round.id
  state.countdown = null
}

function answer(state: RunState, { round: id, seat, value, elapsedMs }: EventOf<'answered'>): void {
  const round = roundById(state, id)
  const rules = round && typeOf(round.slide).question
  if (!round || !rules) return
  if (value !== ERASED) rules.count(round.counts, value)
  round.version++
  const earlier = round.answers.get(seat)
  if (earlier) {
    earlier.more = [...(earlier.more ?? []), value]
    return
  }
  const grade = rules.quiz?.grade(round.slide, value) ?? 0
  const points = rules.quiz?.points(round.slide.settings, grade, elapsedMs) ?? 0
  round.answers.set(seat, { value, elapsedMs, grade, points })
  if (grade === 1) round.right++
  if (isPaced(state.plan)) state.scoresVersion++
}

function move(state: RunState, { seat, step, at }: EventOf<'moved'>): void {
  const { furthest = 0, opened = new Map<number, number>() } = state.tracks.get(seat) ?? {}
  state.tracks.set(seat, { step, furthest: Math.max(furthest, step), opened })
  if (isDone(state, seat)) state.done++
  const position = orderOf(state, seat)[step] ?? -1
  const round = state.rounds.get(position)
  if (!round || opened.has(position)) return
  opened.set(position, at + (state.snapshot.settings.countdown ? COUNTDOWN_MS : 0))
  const timing = timingOf(state, seat, round)
  state.lastDeadline = Math.max(state.lastDeadline, (timing && deadlineOf(timing)) ?? 0)
}

function spin(state: RunState, last: Spun): void {
  const { drawn = [], wholeAt = 0 } = state.wheels.get(wheelKey(last)) ?? {}
  state.wheels.set(wheelKey(last), { last, drawn, wholeAt: last.afresh ? drawn.length : wholeAt })
  drawn.push(...last.sections.slice(last.drawn, last.drawn + 1))
}

/** A kicked seat's answers and messages stay in the log, and leave every count and screen. */
function kick(state: RunState, seat: number): void {
  // By more than a large room's cached views may lag.
  const jump = state.seats.size
  setAdmission(state, seat, 'kicked')
  state.scoresVersion += jump
  state.hands.delete(seat)
  if (isDone(state, seat)) state.done--
  for (const message of state.chat) if (message.seat === seat) message.deleted = true
  for (const round of state.rounds.values()) {
    const rules = typeOf(round.slide).question
    if (round.answers.get(seat)?.grade === 1) round.right--
    if (!rules || !round.answers.delete(seat)) continue
    round.counts = rules.emptyCounts(round.slide)
    round.version += jump
    for (const value of [...round.answers.values()].flatMap(entriesOf))
      if (value !== ERASED) rules.count(round.counts, value)
  }
}

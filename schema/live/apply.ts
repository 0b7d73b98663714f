// apply(state, event) is the only writer of a run's state, in a live room and in a report alike. It works
// in place: copying would make an answer cost as much as the room is large.
import { askingOf } from '../slide-types/asking.ts'
import { countEntry, markOf, recount } from './counting.ts'
import type { EventOf, LiveEvent, Spun } from './events.ts'
import { gradeOf, pointsOf, repair, scoredMs } from './grading.ts'
import { isPaced } from './plan.ts'
import { applyToQa, removeFromQa } from './qa.ts'
import {
  type Admission,
  awaitsSecond,
  currentRound,
  ERASED,
  everyRound,
  newRound,
  type RunState,
  roundById,
} from './state.ts'
import { countInTeam } from './teams.ts'
import { newHalt } from './timing.ts'
import { factorOf, isDone, move, setExtraTime } from './track.ts'
import { wheelKey } from './wheel.ts'

export function apply(state: RunState, event: LiveEvent): void {
  const round = currentRound(state)
  switch (event.type) {
    case 'joined':
      if (event.team !== undefined) state.teamOf.set(event.seat, event.team)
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
    case 'extra-set':
      setExtra(state, event)
      break
    case 'started':
      state.started = true
      break
    case 'shown':
      state.position = event.position
      state.countdown = null
      uncover(state)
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
      if (round) Object.assign(round, { limitMs: event.limitMs, overtime: false })
      break
    case 'overtime':
      if (round) round.overtime = true
      break
    case 'extra-time-set':
      setExtraTime(state, event)
      break
    case 'entry-hidden':
      hide(state, event)
      break
    case 'alias-set':
      if (event.on) state.aliased.add(event.seat)
      else state.aliased.delete(event.seat)
      break
    case 'team-set':
      countInTeam(state, event.seat, -1)
      state.teamOf.set(event.seat, event.team)
      countInTeam(state, event.seat, 1)
      state.scoresVersion += state.seats.size
      break
    case 'repaired':
      repair(state, event)
      break
    case 'asked':
    case 'upvoted':
    case 'moderated':
    case 'pinned':
    case 'spotlit':
      applyToQa(state.qa, event)
      break
    case 'time-restored':
      ;(round ?? state).halts.push({ from: event.from, ms: event.ms })
      if (!round) state.lastDeadline += event.ms
      break
    case 'closed':
    case 'revealed':
      if (!round) break
      round.open = false
      round.revealed =
        event.type === 'revealed' || !(askingOf(round.slide).resultsNext || awaitsSecond(state, round))
      keepFirstVote(state, state.position)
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
      for (const position of state.rounds.keys()) keepFirstVote(state, position)
      for (const each of state.rounds.values()) each.open = false
      Object.assign(state, { finished: true, stopped: event.early ?? false, countdown: null })
      uncover(state)
      if (isPaced(state.plan)) state.position = -1
      break
  }
}

function setAdmission(state: RunState, seat: number, admission: Admission): void {
  const before = state.seats.get(seat)
  if (before === 'admitted' || before === 'waiting') state[before]--
  if (admission === 'admitted' || admission === 'waiting') state[admission]++
  countInTeam(state, seat, -1)
  state.seats.set(seat, admission)
  countInTeam(state, seat, 1)
}

/** Neither the code nor the Q&A may cover what comes next. */
function uncover(state: RunState): void {
  Object.assign(state.display, { qr: false, qa: false })
  if (state.qa.spotlight !== null) applyToQa(state.qa, { type: 'spotlit', question: null })
}

/** What was said and asked is kept. Nothing stays up that no control could take down. */
function setExtra(state: RunState, { extra, on }: EventOf<'extra-set'>): void {
  state.extras[extra] = on
  if (!on && extra === 'qa') uncover(state)
}

function open(state: RunState, event: EventOf<'opened'>): void {
  // The earlier round's slide has the key as it was repaired.
  const earlier = state.rounds.get(state.position)
  const round = newRound(event.round, earlier?.slide ?? state.snapshot.slides[state.position], event.at)
  if (!round) return
  if (earlier) {
    state.scoresVersion++
    round.first = event.again ? earlier : earlier.first
    round.hidden = earlier.hidden
    uncover(state)
  }
  state.rounds.set(state.position, round)
  state.lastRound = round.id
  state.countdown = null
}

/** A second vote that ends with no answer, as when the bell has rung, must not wipe the first. */
function keepFirstVote(state: RunState, position: number): void {
  const round = state.rounds.get(position)
  if (round?.first && round.answers.size === 0)
    state.rounds.set(position, Object.assign(round.first, { revealed: true }))
}

function answer(state: RunState, { round: id, seat, value, elapsedMs, hidden }: EventOf<'answered'>): void {
  const round = roundById(state, id)
  if (!round) return
  if (hidden && value !== ERASED) round.hidden.set(markOf(String(value)), true)
  if (round.counted) countEntry(round, round.counted, value)
  const turn = round.version++
  const earlier = round.answers.get(seat)
  if (earlier) {
    earlier.more = [...(earlier.more ?? []), value]
    earlier.turns.push(turn)
    return
  }
  const [grade, factor] = [gradeOf(round.slide, value), factorOf(state, seat, round)]
  const points = pointsOf(state, round.slide, grade, scoredMs({ elapsedMs, factor }))
  round.answers.set(seat, { value, turns: [turn], elapsedMs, grade, points, ...(factor && { factor }) })
  if (grade === 1) round.right++
  if (isPaced(state.plan)) state.scoresVersion++
}

/** Both votes of a question share what is hidden. */
function hide(state: RunState, { round: id, mark, hidden }: EventOf<'entry-hidden'>): void {
  const marks = roundById(state, id)?.hidden.set(mark, hidden)
  for (const round of everyRound(state)) if (round.hidden === marks) recount(round, state.seats.size + 1)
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
  removeFromQa(state.qa, seat)
  for (const round of everyRound(state)) {
    if (round.answers.get(seat)?.grade === 1) round.right--
    if (round.answers.delete(seat)) recount(round, jump)
  }
}

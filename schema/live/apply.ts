// apply(state, event) is the only writer of a run's state, in a live room and in a report alike. It works
// in place: copying would make an answer cost as much as the room is large.
import { typeOf } from '../slide-types/registry.ts'
import type { LiveEvent } from './events.ts'
import { currentRound, type RunState } from './state.ts'

export function apply(state: RunState, event: LiveEvent): void {
  const round = currentRound(state)
  switch (event.type) {
    case 'joined':
      state.seats.set(event.seat, 'admitted')
      state.admitted++
      break
    case 'kicked':
      kick(state, event.seat)
      break
    case 'entry-set':
      state.entryClosed = event.closed
      break
    case 'shown':
      state.position = event.position
      break
    case 'opened':
      open(state, event.round, event.at)
      break
    case 'answered': {
      const rules = round && typeOf(round.slide).question
      if (!round || !rules) break
      const { value, elapsedMs } = event
      const grade = rules.grade(round.slide, value)
      const points = rules.points(round.slide.settings, grade, elapsedMs)
      round.answers.set(event.seat, { value, elapsedMs, grade, points })
      rules.count(round.slide, round.tally, value)
      break
    }
    case 'time-restored':
      round?.outages.push({ from: event.from, ms: event.ms })
      break
    case 'closed':
      if (round) round.open = false
      state.scoresVersion++
      break
    case 'finished':
      state.finished = true
      break
  }
}

function open(state: RunState, id: number, openedAt: number): void {
  const slide = state.snapshot.slides[state.position]
  const rules = slide && typeOf(slide).question
  if (!slide || !rules) return
  const limit = rules.timeLimit(slide.settings)
  state.lastRound = id
  state.rounds.set(state.position, {
    id,
    slide,
    open: true,
    openedAt,
    limitMs: limit === null ? null : limit * 1000,
    outages: [],
    answers: new Map(),
    tally: rules.emptyTally(slide),
  })
}

/** A kicked seat's answers stay in the log, and leave every count. */
function kick(state: RunState, seat: number): void {
  state.seats.set(seat, 'kicked')
  state.admitted--
  state.scoresVersion++
  for (const round of state.rounds.values()) {
    const rules = typeOf(round.slide).question
    if (!rules || !round.answers.delete(seat)) continue
    round.tally = rules.emptyTally(round.slide)
    for (const { value } of round.answers.values()) rules.count(round.slide, round.tally, value)
  }
}

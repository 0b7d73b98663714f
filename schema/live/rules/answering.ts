import { typeOf } from '../../slide-types/registry.ts'
import { foldText } from '../../text.ts'
import { markOf } from '../counting.ts'
import { gradeOf } from '../grading.ts'
import type { Decision } from '../messages.ts'
import { isPaced } from '../plan.ts'
import { entriesOf, entryLimit, type RunState, roundById } from '../state.ts'
import { elapsedAt } from '../timing.ts'
import { isDone, timingOf } from '../track.ts'
import { isFiltered } from './decency.ts'

/** An answer that waited out a stall of the server is dated from its start, which may be before the question. */
const EARLY_MS = 1500

interface Answer {
  seat: number
  round: number
  value: unknown
  /** Which of the seat's entries this is, from 0. */
  entry?: number
  arrivedAt: number
}

const isRepeat = (earlier: unknown[], value: unknown) =>
  typeof value === 'string' && earlier.some((entry) => foldText(String(entry)) === foldText(value))

export function answer(state: RunState, { seat, entry = 0, arrivedAt, ...command }: Answer): Decision {
  // An answer that is resent after the presenter moved on still gets the acknowledgement that it missed.
  const round = roundById(state, command.round)
  const timing = round && timingOf(state, seat, round)
  if (!round || !timing) return 'stale'

  const value = typeOf(round.slide).question?.parseAnswer(round.slide, command.value) ?? null
  const earlier = entriesOf(round.answers.get(seat))
  if (entry < earlier.length)
    return JSON.stringify(earlier[entry]) === JSON.stringify(value) ? [] : 'already_answered'
  if (earlier.length >= entryLimit(round.slide) || isRepeat(earlier, value)) return 'already_answered'
  if (value === null || entry > earlier.length) return 'answer_invalid'

  // A self-paced seat's countdown is still running.
  if (isPaced(state.plan) && arrivedAt < timing.openedAt - EARLY_MS) return 'stale'
  const elapsedMs = Math.round(elapsedAt(timing, arrivedAt))
  const isOver = !round.open || isDone(state, seat) || arrivedAt > (state.plan.closesAt ?? arrivedAt)
  if (isOver || elapsedMs > (timing.limitMs ?? elapsedMs)) return 'too_late'
  const isRude = isFiltered(state, value)
  if (isRude && typeOf(round.slide).question?.survey) return 'profane'
  // The filter never costs a quiz answer its points: it only keeps it off the projector, unless the key is that word.
  const isKey =
    isRude &&
    gradeOf(round.slide, value) > 0 &&
    isFiltered(state, typeOf(round.slide).question?.quiz?.spellKey(round.slide))
  // Each is flagged, and not just the first, whose author may be erased.
  const hidden = isRude && !isKey && round.hidden.get(markOf(String(value))) !== false
  return [{ type: 'answered', round: round.id, seat, value, elapsedMs, ...(hidden && { hidden }) }]
}

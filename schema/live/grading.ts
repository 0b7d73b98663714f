// What answers are worth, and how that is repaired once they have been given.
import type { Slide } from '../deck/deck.ts'
import type { Repair } from '../reports/report.ts'
import { typeOf } from '../slide-types/registry.ts'
import { roundPoints } from '../slide-types/scoring.ts'
import type { Change } from './change.ts'
import type { EventOf } from './events.ts'
import { ERASED, everyRound, type GivenAnswer, keyOf, type Round, type RunState } from './state.ts'

export const gradeOf = (slide: Slide, value: unknown): number =>
  value === ERASED ? 0 : (typeOf(slide).question?.quiz?.grade(slide, value) ?? 0)

/** Extra time does not cost speed points: half of a doubled limit earns what half of the usual one does. */
export const scoredMs = ({ elapsedMs, factor = 1 }: Pick<GivenAnswer, 'elapsedMs' | 'factor'>): number =>
  elapsedMs / factor

export function pointsOf(state: RunState, slide: Slide, grade: number, ms: number): number {
  return state.byAccuracy
    ? roundPoints(grade)
    : (typeOf(slide).question?.quiz?.points(slide.settings, grade, ms) ?? 0)
}

/** The slide as a change of its key leaves it. Null if the change does not fit it. */
export function rekeyed(slide: Slide, change: Change): Slide | null {
  const rules = typeOf(slide).question
  const typed = change.kind === 'accept' ? (rules?.parseAnswer(slide, change.text) ?? null) : null
  const key =
    change.kind === 'key' ? change.key : typed === null ? null : rules?.quiz?.accepting?.(slide, typed)
  const content = rules?.quiz?.rekeyed(slide, key)
  return content ? ({ ...slide, ...content } as Slide) : null
}

/** Gives how many answers are now worth something else. */
function regrade(state: RunState, round: Round): number {
  const grades = new Map<string, number>()
  let changed = 0
  round.right = 0
  for (const given of round.answers.values()) {
    const form = JSON.stringify(given.value)
    const grade = grades.get(form) ?? gradeOf(round.slide, given.value)
    grades.set(form, grade)
    const points = pointsOf(state, round.slide, grade, scoredMs(given))
    if (grade !== given.grade || points !== given.points) changed++
    if (grade === 1) round.right++
    Object.assign(given, { grade, points })
  }
  return changed
}

const spelled = (slide: Slide) =>
  keyOf(slide) === null ? null : (typeOf(slide).question?.quiz?.spellKey(slide) ?? null)

function repairRound(state: RunState, round: Round, change: Change): Omit<Repair, 'at' | 'position'> | null {
  if (change.kind === 'void') {
    if (change.voided) state.voided.add(round.slide.id)
    else state.voided.delete(round.slide.id)
    return {
      kind: change.voided ? 'void' : 'restore',
      before: null,
      after: null,
      answers: round.answers.size,
    }
  }
  const [slide, before] = [rekeyed(round.slide, change), spelled(round.slide)]
  if (!slide) return null
  round.slide = slide
  if (round.first) regrade(state, Object.assign(round.first, { slide }))
  const answers = regrade(state, round)
  return change.kind === 'accept'
    ? { kind: 'accept', before: null, after: change.text, answers }
    : { kind: 'key', before, after: spelled(slide), answers }
}

export function repair(state: RunState, { change, at }: EventOf<'repaired'>): void {
  // By more than a large room's cached standings may lag.
  state.scoresVersion += state.seats.size + 1
  if (change.kind === 'ranking') {
    state.byAccuracy = change.byAccuracy
    for (const round of everyRound(state)) regrade(state, round)
    const kind = change.byAccuracy ? 'accuracy' : 'points'
    state.repairs.push({ kind, at, position: null, before: null, after: null, answers: null })
    return
  }
  const round = state.rounds.get(change.position)
  const made = round && repairRound(state, round, change)
  if (made) state.repairs.push({ ...made, at, position: change.position })
}

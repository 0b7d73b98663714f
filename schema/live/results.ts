import { type Standing, standingsOf } from './standings.ts'
import { isGraded, type RunState } from './state.ts'

export interface RunResults {
  /** Every admitted seat, best first. */
  rows: Standing[]
  /** The questions that were asked and graded, in the deck's order. */
  questions: { position: number; title: string; answered: number; right: number }[]
}

export function resultsOf(state: RunState): RunResults {
  const standings = standingsOf(state)
  const rest = [...state.seats]
    .flatMap(([seat, admission]) => (admission === 'admitted' ? [standings.of(seat)] : []))
    .filter((standing) => standing.score === 0)
  const questions = state.snapshot.slides.flatMap((slide, position) => {
    const round = state.rounds.get(position)
    if (!round || !isGraded(round)) return []
    const right = [...round.answers.values()].filter((answer) => answer.grade === 1).length
    return [{ position, title: slide.title, answered: round.answers.size, right }]
  })
  return { rows: [...standings.scorers, ...rest], questions }
}

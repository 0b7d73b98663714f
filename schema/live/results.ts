import { typeOf } from '../slide-types/registry.ts'
import { commonest, countWord, type Words } from '../slide-types/typed.ts'
import { type Standing, standingsOf } from './standings.ts'
import { isGraded, type RunState } from './state.ts'
import { isWheel, sectionText } from './wheel.ts'

interface Asked {
  position: number
  title: string
  answered: number
}

export interface RunResults {
  /** Every admitted seat, best first. */
  rows: Standing[]
  /** The questions that were asked and graded, in the deck's order. */
  questions: (Asked & { right: number })[]
  /** What was answered in each survey, and what each wheel drew. */
  surveys: (Asked & { rows: { text: string; count: number }[] })[]
}

function surveysOf(state: RunState, nameOf: (seat: number) => string): RunResults['surveys'] {
  return state.snapshot.slides.flatMap((slide, position) => {
    const { title } = slide
    const [round, rules] = [state.rounds.get(position), typeOf(slide).question]
    if (round && rules?.survey)
      return [{ position, title, answered: round.answers.size, rows: rules.chart(slide, round.counts).rows }]
    if (!isWheel(slide)) return []
    const drawn = [...state.wheels.values()].flatMap((wheel) =>
      wheel.last.position === position ? wheel.drawn : [],
    )
    const words: Words = new Map()
    for (const section of drawn)
      countWord(words, `${typeof section} ${section}`, sectionText(slide, section, nameOf))
    return drawn.length > 0
      ? [{ position, title, answered: drawn.length, rows: commonest(words, words.size).words }]
      : []
  })
}

export function resultsOf(state: RunState, nameOf: (seat: number) => string = String): RunResults {
  const standings = standingsOf(state)
  const rest = [...state.seats]
    .flatMap(([seat, admission]) => (admission === 'admitted' ? [standings.of(seat)] : []))
    .filter((standing) => standing.score === 0)
  const questions = state.snapshot.slides.flatMap(({ title }, position) => {
    const round = state.rounds.get(position)
    return round && isGraded(state, round)
      ? [{ position, title, answered: round.answers.size, right: round.right }]
      : []
  })
  return { rows: [...standings.scorers, ...rest], questions, surveys: surveysOf(state, nameOf) }
}

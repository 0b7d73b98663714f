import { mean, ratio } from '../arithmetic.ts'
import type { Slide } from '../deck/deck.ts'
import { countedOf } from '../live/counting.ts'
import { isPaced } from '../live/plan.ts'
import { isGraded, keyOf, type Round } from '../live/state.ts'
import { isWheel, sectionText } from '../live/wheel.ts'
import { askingOf } from '../slide-types/asking.ts'
import type { Chart } from '../slide-types/chart.ts'
import { isKnownKind, typeOf } from '../slide-types/registry.ts'
import { commonest, countWord, type Words } from '../slide-types/typed.ts'
import { askedRounds, nameIn, type RunRecord } from './record.ts'
import type { Question } from './report.ts'

type Findings = Omit<Question, 'position' | 'type' | 'title' | 'picture'>

const rowsOf = ({ rows }: Chart) => ({ rows, rowCount: rows.length })
const shown = (chart: Chart) => ({ chart: chart.kind, ...rowsOf(chart) })

function ofRound({ state }: RunRecord, round: Round): Findings | undefined {
  const { slide, answers, open, first } = round
  const [{ counts, withheld }, { explanation }] = [countedOf(round), askingOf(slide)]
  const rules = typeOf(slide).question
  if (!rules) return undefined
  const [graded, given] = [isGraded(state, round), [...answers.values()]]
  const averageMs = mean(given.map(({ elapsedMs }) => elapsedMs))
  return {
    ...{ open, graded, answered: answers.size },
    key: rules.quiz?.key(slide) ? rules.quiz.spellKey(slide) : null,
    right: graded ? round.right : 0,
    partly: graded ? given.filter(({ grade }) => grade > 0 && grade < 1).length : 0,
    accuracy: graded ? ratio(round.right, answers.size) : null,
    averageMs: averageMs && Math.round(averageMs),
    ...shown(rules.chart(slide, counts)),
    ...(typeof given[0]?.value === 'string' && { typed: true }),
    ...(explanation && { explanation }),
    ...(state.voided.has(slide.id) && { voided: true }),
    ...(withheld.length > 0 && { hidden: withheld.length }),
    ...(first && {
      first: {
        answered: first.answers.size,
        accuracy: graded ? ratio(first.right, first.answers.size) : null,
        ...rowsOf(rules.chart(slide, countedOf(first).counts)),
      },
    }),
    ...(rules.quiz && {
      repair: { view: typeOf(slide).view(slide), key: keyOf(slide), accepts: Boolean(rules.quiz.accepting) },
    }),
  }
}

/** The room's draws are listed in their order. Where each participant spins alone, they are counted. */
function ofWheel(record: RunRecord, slide: Slide<'wheel'>, position: number): Findings | undefined {
  const { wheels, plan } = record.state
  const drawn = [...wheels.values()].flatMap((wheel) => (wheel.last.position === position ? wheel.drawn : []))
  if (drawn.length === 0) return undefined
  const words: Words = new Map()
  for (const [at, section] of drawn.entries())
    countWord(
      words,
      isPaced(plan) ? `${typeof section} ${section}` : `${at}`,
      sectionText(slide, section, nameIn(record)),
    )
  return {
    ...{ open: false, graded: false, key: null, answered: drawn.length },
    ...{ right: 0, partly: 0, accuracy: null, averageMs: null },
    ...shown({ kind: isPaced(plan) ? 'bars' : 'draws', rows: commonest(words).words }),
  }
}

export function questionsOf(record: RunRecord): Question[] {
  const rounds = askedRounds(record.state)
  return record.state.snapshot.slides.flatMap((slide, position) => {
    const { type, title } = slide
    const round = rounds.get(position)
    const findings = isWheel(slide) ? ofWheel(record, slide, position) : round && ofRound(record, round)
    const picture = askingOf(slide).picture ?? null
    return findings && isKnownKind(type) ? [{ position, type, title, picture, ...findings }] : []
  })
}

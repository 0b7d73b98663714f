import { expireCached } from '../live/cached.ts'
import { isPaced } from '../live/plan.ts'
import { standingsOf } from '../live/standings.ts'
import { ERASED, entriesOf, type GivenAnswer, isGraded, type RunState } from '../live/state.ts'
import { isDone } from '../live/track.ts'
import { typeOf } from '../slide-types/registry.ts'
import { roundPoints } from '../slide-types/scoring.ts'
import { questionsOf } from './questions.ts'
import { askedRounds, nameIn, type RunRecord } from './record.ts'
import {
  type Answer,
  isAsked,
  mean,
  type Participant,
  type Question,
  ratio,
  type SessionReport,
  type Summary,
  sum,
  type Verdict,
} from './report.ts'

const BANDS = 5

/** Every admitted seat, in the order of the room's own leaderboard. */
function participantsOf({ state, people, joinedAt, span }: RunRecord, graded: number): Participant[] {
  const standings = standingsOf(state)
  const rest = [...state.seats]
    .flatMap(([seat, admission]) => (admission === 'admitted' ? [standings.of(seat)] : []))
    .filter(({ score }) => score === 0)
  const [rounds, paced] = [[...state.rounds.values()], isPaced(state.plan)]
  return [...standings.scorers, ...rest].map(({ seat, rank, score, right }) => {
    const { name = '', email = null, erased = false } = people[seat - 1] ?? {}
    const times = rounds.map(({ answers }) => answers.get(seat)?.elapsedMs).filter((ms) => ms !== undefined)
    const cameAt = joinedAt[seat - 1] ?? 0
    return {
      ...{ seat, rank, name, email, erased, joinedAt: cameAt },
      late: !paced && cameAt > (span?.from ?? cameAt) && times.length < rounds.length,
      working: paced && !state.finished && !isDone(state, seat) && times.length < rounds.length,
      ...{ score, right, result: ratio(right, graded), answered: times.length, elapsedMs: sum(times) },
    }
  })
}

function summaryOf({ span }: RunRecord, asked: Question[], participants: Participant[]): Summary {
  const graded = asked.filter((question) => question.graded)
  const answers = sum(asked.map(({ answered }) => answered))
  const gradedAnswers = sum(graded.map(({ answered }) => answered))
  const rightAnswers = sum(graded.map(({ right }) => right))
  const averageMs = ratio(sum(participants.map(({ elapsedMs }) => elapsedMs)), answers)
  const averageScore = graded.length > 0 ? mean(participants.map(({ score }) => score)) : null
  const bands = participants.map(({ right }) =>
    Math.min(BANDS - 1, Math.floor((right * BANDS) / graded.length)),
  )
  return {
    ...{ participants: participants.length, questions: asked.length, graded: graded.length },
    ...{ answers, gradedAnswers, rightAnswers },
    completed: participants.filter(({ answered }) => answered > 0 && answered === asked.length).length,
    completion: ratio(answers, participants.length * asked.length),
    accuracy: ratio(rightAnswers, gradedAnswers),
    result: ratio(rightAnswers, participants.length * graded.length),
    averageScore: averageScore && roundPoints(averageScore),
    averageMs: averageMs && Math.round(averageMs),
    durationMs: span && span.to - span.from,
    spread: Array.from({ length: BANDS }, (_, band) => bands.filter((each) => each === band).length),
  }
}

function verdictOf(given: GivenAnswer | undefined, graded: boolean): Verdict {
  if (!given) return 'none'
  if (!graded) return 'given'
  return given.grade === 1 ? 'right' : given.grade > 0 ? 'partly' : 'wrong'
}

function answersIn(state: RunState): Pick<SessionReport, 'answersOf' | 'verdictsOf' | 'seatsThatAnswered'> {
  const columns = [...askedRounds(state)]
    .sort(([a], [b]) => a - b)
    .map(([position, round]) => ({ position, ...round, graded: isGraded(state, round) }))

  function answerIn({ position, slide, answers, graded }: (typeof columns)[number], seat: number): Answer {
    const given = answers.get(seat)
    return {
      position,
      verdict: verdictOf(given, graded),
      texts: entriesOf(given).flatMap((value) =>
        value === ERASED ? [] : (typeOf(slide).question?.spell(slide, value) ?? []),
      ),
      points: given && graded ? given.points : null,
      elapsedMs: given?.elapsedMs ?? null,
    }
  }
  return {
    answersOf: (seat, only) =>
      columns
        .filter(({ position }) => position === (only ?? position))
        .map((column) => answerIn(column, seat)),
    verdictsOf: (seat) => columns.map(({ answers, graded }) => verdictOf(answers.get(seat), graded)),
    seatsThatAnswered: (position) => [...(state.rounds.get(position)?.answers.keys() ?? [])],
  }
}

export function sessionReport(record: RunRecord): SessionReport {
  expireCached(record.state)
  const questions = questionsOf(record)
  const participants = participantsOf(record, questions.filter(({ graded }) => graded).length)
  return {
    summary: summaryOf(record, questions.filter(isAsked), participants),
    questions,
    participants,
    chat: record.state.chat.flatMap(({ seat, text, at, deleted }) =>
      deleted ? [] : [{ seat, name: nameIn(record)(seat), text, at }],
    ),
    ...answersIn(record.state),
  }
}

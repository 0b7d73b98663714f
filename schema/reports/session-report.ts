import { mean, ratio, sum } from '../arithmetic.ts'
import { expireCached } from '../live/cached.ts'
import { markOf } from '../live/counting.ts'
import { aliasOf } from '../live/names.ts'
import { isPaced } from '../live/plan.ts'
import { qaLists } from '../live/qa.ts'
import { standingsOf } from '../live/standings.ts'
import { ERASED, entriesOf, type GivenAnswer, isGraded, type RunState, teamNamesOf } from '../live/state.ts'
import { teamStandingsOf } from '../live/teams.ts'
import { isDone } from '../live/track.ts'
import { typeOf } from '../slide-types/registry.ts'
import { roundPoints } from '../slide-types/scoring.ts'
import { questionsOf } from './questions.ts'
import { askedRounds, nameIn, type RunRecord } from './record.ts'
import {
  type Answer,
  isAsked,
  type Participant,
  type QaLine,
  type Question,
  type SessionReport,
  type Summary,
  type Team,
  type Verdict,
} from './report.ts'

const BANDS = 5

/** Extra time that was used stays in the report, also if it was taken back later. */
function mostTime(state: RunState, seat: number): number | undefined {
  let most = state.extraTime.get(seat) ?? 1
  for (const { answers } of state.rounds.values()) most = Math.max(most, answers.get(seat)?.factor ?? 1)
  return most > 1 ? most : undefined
}

/** Every admitted seat, in the order of the room's own leaderboard. */
function participantsOf({ state, people, joinedAt, span }: RunRecord, graded: number): Participant[] {
  const standings = standingsOf(state)
  const rest = [...state.seats]
    .flatMap(([seat, admission]) => (admission === 'admitted' ? [standings.of(seat)] : []))
    .filter(({ score }) => score === 0)
  const [rounds, paced] = [[...state.rounds.values()], isPaced(state.plan)]
  const teams = teamNamesOf(state.snapshot)
  return [...standings.scorers, ...rest].map(({ seat, rank, score, right }) => {
    const { name = '', email = null, erased = false } = people[seat - 1] ?? {}
    const times = rounds.map(({ answers }) => answers.get(seat)?.elapsedMs).filter((ms) => ms !== undefined)
    const [nickname, team, extraTime] = [
      aliasOf(state, seat),
      teams[state.teamOf.get(seat) ?? -1],
      mostTime(state, seat),
    ]
    const cameAt = joinedAt[seat - 1] ?? 0
    return {
      ...{ seat, rank, name, email, erased, joinedAt: cameAt },
      late: !paced && cameAt > (span?.from ?? cameAt) && times.length < rounds.length,
      working: paced && !state.finished && !isDone(state, seat) && times.length < rounds.length,
      ...{ score, right, result: ratio(right, graded), answered: times.length, elapsedMs: sum(times) },
      ...(nickname && nickname !== name && { nickname }),
      ...(team && { team }),
      ...(extraTime && !erased && { extraTime }),
    }
  })
}

function teamsOf(state: RunState, participants: readonly Participant[]): Team[] {
  return teamStandingsOf(state).map(({ gained: _gained, ...team }) => {
    const members = participants.filter(({ seat }) => state.teamOf.get(seat) === team.team)
    return { ...team, result: mean(members.flatMap(({ result }) => result ?? [])) }
  })
}

function qaOf(record: RunRecord): QaLine[] {
  const lists = qaLists(record.state.qa)
  return (['open', 'answered', 'pending'] as const)
    .flatMap((status) =>
      lists[status].map(({ id, seat, named, text, at, votes }) => ({
        ...{ id, text, at, votes, status },
        ...(named ? { seat, name: nameIn(record)(seat) } : { seat: null, name: null }),
      })),
    )
    .sort((a, b) => b.votes - a.votes || a.id - b.id)
}

function summaryOf({ state, span }: RunRecord, asked: Question[], participants: Participant[]): Summary {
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
    byAccuracy: state.byAccuracy,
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

  function answerIn(
    { position, slide, answers, graded, first, hidden }: (typeof columns)[number],
    seat: number,
  ): Answer {
    const given = answers.get(seat)
    const withheld = entriesOf(given).filter(
      (value): value is string =>
        typeof value === 'string' && hidden.size > 0 && hidden.get(markOf(value)) === true,
    )
    const inWords = (vote: GivenAnswer | undefined) =>
      entriesOf(vote).flatMap((value) =>
        value === ERASED ? [] : (typeOf(slide).question?.spell(slide, value) ?? []),
      )
    return {
      position,
      verdict: verdictOf(given, graded),
      texts: inWords(given),
      points: given && graded ? given.points : null,
      elapsedMs: given?.elapsedMs ?? null,
      ...(withheld.length > 0 && { hidden: withheld }),
      ...(first && { first: inWords(first.answers.get(seat)) }),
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
    qa: qaOf(record),
    teams: teamsOf(record.state, participants),
    repairs: [...record.state.repairs],
    ...answersIn(record.state),
  }
}

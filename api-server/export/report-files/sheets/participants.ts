// The two sheets of who answered what: a row a participant, and a row an answer. Neither has a column that would be
// empty, such as e-mails in an anonymous session or points in one of surveys.

import { ratio } from '#schema/arithmetic.ts'
import {
  type Answer,
  isAsked,
  type Participant,
  placeOf,
  type SessionReport,
  type Verdict,
} from '#schema/reports/report.ts'
import { BETWEEN } from '#schema/slide-types/chart.ts'
import type { Cell, Column, Look, Sheet } from '../../xlsx/sheet.ts'
import { inSeconds, onlyIf, type Wording } from '../wording.ts'
import { markColumn, numberColumn, secondsColumn, textColumn } from './columns.ts'

const LOOKS = { right: 'good', partly: 'fair', wrong: 'bad', given: 'plain', none: 'note' } satisfies Record<
  Verdict,
  Look
>

function peopleColumns({ participants }: SessionReport, { t, nameOf }: Wording) {
  const details = (['email', 'nickname', 'team'] as const).filter((field) =>
    participants.some((each) => each[field]),
  )
  // Two participants may share a name.
  const seat: Column = { title: t.seat, width: 14, format: 'count' }
  const who = [
    textColumn(t.name, participants.map(nameOf)),
    ...details.map((field) =>
      textColumn(
        t[field],
        participants.flatMap((each) => each[field] ?? []),
      ),
    ),
  ]
  const whoIs = (participant: Participant) => [
    nameOf(participant),
    ...details.map((field) => participant[field] ?? null),
  ]
  return { seat, who, whoIs }
}

/** A graded answer is its points, and any other its words. A dash keeps the words before it in their own cell. */
function markOf({ verdict, points, texts }: Answer): Cell {
  if (verdict === 'none') return { value: '–', look: LOOKS.none }
  return points === null ? texts.join(BETWEEN) || '–' : { value: points, look: LOOKS[verdict] }
}

export function participantsSheet(
  report: SessionReport,
  wording: Wording,
  dateOf: (at: number) => number,
): Sheet {
  const [{ summary, questions, participants, answersOf }, { t, titleOf }] = [report, wording]
  const hasExtraTime = participants.some(({ extraTime }) => extraTime)
  const [people, isGraded] = [peopleColumns(report, wording), summary.graded > 0]
  function* rows(): Generator<Cell[]> {
    for (const participant of participants) {
      const { seat, extraTime = null, score, result, right, answered, elapsedMs, joinedAt } = participant
      yield [
        ...onlyIf(isGraded, placeOf(participant)),
        ...people.whoIs(participant),
        ...onlyIf(isGraded, score, result, right),
        ...[answered, inSeconds(ratio(elapsedMs, answered)), dateOf(joinedAt), seat],
        ...onlyIf(hasExtraTime, extraTime),
        ...answersOf(seat).map(markOf),
      ]
    }
  }
  return {
    name: t.participants,
    frozen: isGraded ? 2 : 1,
    columns: [
      ...onlyIf<Column>(isGraded, { title: t.rank, width: 8, format: 'count' }),
      ...people.who,
      ...onlyIf<Column>(
        isGraded,
        { title: t.points, width: 9, format: 'points' },
        { title: t.result, width: 12, format: 'percent', look: 'section' },
        { title: t.rightCount, width: 10, format: 'count' },
      ),
      { title: t.answerCount, width: 11, format: 'count' },
      secondsColumn(t, t.averageTime),
      { title: t.joined, width: 18, format: 'date' },
      people.seat,
      ...onlyIf<Column>(hasExtraTime, { title: `${t.extraTime}, ×`, width: 13, format: 'points' }),
      ...questions.filter(isAsked).map((question) => {
        const label = `${t.question} ${question.position + 1}`
        // Beside marks, a long answer would make the whole row tall.
        return {
          ...markColumn(label, titleOf(question), question.graded ? 'points' : 'text'),
          clipped: isGraded,
        }
      }),
    ],
    rows: rows(),
  }
}

export function answersSheet(report: SessionReport, wording: Wording): Sheet {
  const [{ summary, questions, participants, answersOf }, { t, briefTitleOf }] = [report, wording]
  const hasFirst = questions.some(({ first }) => first)
  const [people, isGraded] = [peopleColumns(report, wording), summary.graded > 0]
  const titles = new Map(questions.map((each) => [each.position, briefTitleOf(each)]))
  function* rows(): Generator<Cell[]> {
    for (const participant of participants) {
      const [{ seat }, who] = [participant, people.whoIs(participant)]
      for (const { position, verdict, texts, points, elapsedMs, first = [] } of answersOf(seat)) {
        yield [
          ...who,
          ...[position + 1, titles.get(position) ?? null, texts.join(BETWEEN)],
          { value: t.verdicts[verdict], look: LOOKS[verdict] },
          ...onlyIf(isGraded, points),
          ...[inSeconds(elapsedMs), seat],
          ...onlyIf(hasFirst, first.join(BETWEEN)),
        ]
      }
    }
  }
  return {
    name: t.answers,
    frozen: 1,
    columns: [
      ...people.who,
      numberColumn(t),
      textColumn(t.question, [...titles.values()]),
      { title: t.answer, width: 46 },
      { title: t.verdict, width: 15 },
      ...onlyIf<Column>(isGraded, { title: t.points, width: 9, format: 'points' }),
      { ...secondsColumn(t, t.time), width: 11 },
      people.seat,
      ...onlyIf<Column>(hasFirst, { title: t.firstVote, width: 46 }),
    ],
    rows: rows(),
  }
}

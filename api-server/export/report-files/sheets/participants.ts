// The two sheets of who answered what: a row a participant, and a row an answer. Neither has a column that would be
// empty, such as e-mails in an anonymous session or points in one of surveys.
import {
  type Answer,
  isAsked,
  placeOf,
  ratio,
  type SessionReport,
  type Verdict,
} from '#schema/reports/report.ts'
import { BETWEEN } from '#schema/slide-types/chart.ts'
import { inSeconds, only, type Wording } from '../wording.ts'
import type { Cell, Column, Look, Sheet } from '../xlsx/sheet.ts'
import { markColumn, numberColumn, secondsColumn, textColumn } from './columns.ts'

const LOOKS = { right: 'good', partly: 'fair', wrong: 'bad', given: 'plain', none: 'note' } satisfies Record<
  Verdict,
  Look
>

function peopleColumns({ participants }: SessionReport, { t, nameOf }: Wording) {
  const emails = participants.flatMap(({ email }) => email ?? [])
  // Two participants may share a name.
  const seat: Column = { title: t.seat, width: 14, format: 'count' }
  const who = [textColumn(t.name, participants.map(nameOf))]
  const hasEmails = emails.length > 0
  return { seat, hasEmails, who: [...who, ...only(hasEmails, textColumn(t.email, emails))] }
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
  const [{ summary, questions, participants, answersOf }, { t, nameOf, titleOf }] = [report, wording]
  const [people, isGraded] = [peopleColumns(report, wording), summary.graded > 0]
  function* rows(): Generator<Cell[]> {
    for (const participant of participants) {
      const { seat, email, score, result, right, answered, elapsedMs, joinedAt } = participant
      yield [
        ...only(isGraded, placeOf(participant)),
        nameOf(participant),
        ...only(people.hasEmails, email),
        ...only(isGraded, score, result, right),
        ...[answered, inSeconds(ratio(elapsedMs, answered)), dateOf(joinedAt), seat],
        ...answersOf(seat).map(markOf),
      ]
    }
  }
  return {
    name: t.participants,
    frozen: isGraded ? 2 : 1,
    columns: [
      ...only<Column>(isGraded, { title: t.rank, width: 8, format: 'count' }),
      ...people.who,
      ...only<Column>(
        isGraded,
        { title: t.points, width: 9, format: 'points' },
        { title: t.result, width: 12, format: 'percent', look: 'section' },
        { title: t.rightCount, width: 10, format: 'count' },
      ),
      { title: t.answerCount, width: 11, format: 'count' },
      secondsColumn(t, t.averageTime),
      { title: t.joined, width: 18, format: 'date' },
      people.seat,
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
  const [{ summary, questions, participants, answersOf }, { t, nameOf, briefTitleOf }] = [report, wording]
  const [people, isGraded] = [peopleColumns(report, wording), summary.graded > 0]
  const titles = new Map(questions.map((each) => [each.position, briefTitleOf(each)]))
  function* rows(): Generator<Cell[]> {
    for (const participant of participants) {
      const { email, seat } = participant
      const who = [nameOf(participant), ...only(people.hasEmails, email)]
      for (const { position, verdict, texts, points, elapsedMs } of answersOf(seat)) {
        yield [
          ...who,
          ...[position + 1, titles.get(position) ?? null, texts.join(BETWEEN)],
          { value: t.verdicts[verdict], look: LOOKS[verdict] },
          ...only(isGraded, points),
          ...[inSeconds(elapsedMs), seat],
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
      ...only<Column>(isGraded, { title: t.points, width: 9, format: 'points' }),
      { ...secondsColumn(t, t.time), width: 11 },
      people.seat,
    ],
    rows: rows(),
  }
}

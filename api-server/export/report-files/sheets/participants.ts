// The two sheets of who answered what: a row a participant, and a row an answer.
import { ratio, type SessionReport, type Verdict } from '#schema/reports/report.ts'
import { BETWEEN } from '#schema/slide-types/chart.ts'
import { inSeconds, type Wording } from '../wording.ts'
import type { Cell, Look, Sheet } from '../xlsx/sheet.ts'
import { markColumn } from './mark-column.ts'

const LOOKS = { right: 'good', partly: 'fair', wrong: 'bad', given: 'plain', none: 'note' } satisfies Record<
  Verdict,
  Look
>

export function participantsSheet(
  { questions, participants, answersOf }: SessionReport,
  { t, nameOf, titleOf }: Wording,
  dateOf: (at: number) => number,
): Sheet {
  const graded = questions.filter((question) => question.graded)
  const positions = new Set(graded.map(({ position }) => position))
  const ifGraded = (value: number) => (graded.length > 0 ? value : null)
  function* rows(): Generator<Cell[]> {
    for (const participant of participants) {
      const { seat, rank, email, score, result, right, answered, elapsedMs, joinedAt } = participant
      const marks = answersOf(seat).filter(({ position }) => positions.has(position))
      yield [
        ...[ifGraded(rank), nameOf(participant), email, ifGraded(score), result, ifGraded(right), answered],
        ...[inSeconds(ratio(elapsedMs, answered)), dateOf(joinedAt), seat],
        ...marks.map(({ points, verdict }): Cell => ({ value: points, look: LOOKS[verdict] })),
      ]
    }
  }
  return {
    name: t.participants,
    frozen: 2,
    columns: [
      { title: t.rank, width: 9, format: 'count' },
      { title: t.name, width: 30 },
      { title: t.email, width: participants.some(({ email }) => email) ? 30 : 10 },
      { title: t.points, width: 10, format: 'points' },
      { title: t.result, width: 12, format: 'percent' },
      { title: t.rightCount, width: 10, format: 'count' },
      { title: t.answerCount, width: 11, format: 'count' },
      { title: `${t.averageTime}, ${t.units.seconds}`, width: 12, format: 'seconds' },
      { title: t.joined, width: 18, format: 'date' },
      { title: t.seat, width: 13, format: 'count' },
      ...graded.map((question) =>
        markColumn(`${t.question} ${question.position + 1}`, titleOf(question), 'points'),
      ),
    ],
    rows: rows(),
  }
}

export function answersSheet(
  { questions, participants, answersOf }: SessionReport,
  { t, nameOf, titleOf }: Wording,
): Sheet {
  const titles = new Map(questions.map((question) => [question.position, titleOf(question)]))
  function* rows(): Generator<Cell[]> {
    for (const participant of participants) {
      const [name, { email, seat }] = [nameOf(participant), participant]
      for (const { position, verdict, texts, points, elapsedMs } of answersOf(seat)) {
        const [title, answer] = [titles.get(position) ?? null, texts.join(BETWEEN)]
        yield [
          name,
          email,
          position + 1,
          title,
          answer,
          t.verdicts[verdict],
          points,
          inSeconds(elapsedMs),
          seat,
        ]
      }
    }
  }
  return {
    name: t.answers,
    frozen: 1,
    columns: [
      { title: t.name, width: 30 },
      { title: t.email, width: participants.some(({ email }) => email) ? 30 : 10 },
      { title: t.number, width: 7, format: 'count' },
      { title: t.question, width: 46 },
      { title: t.answer, width: 46 },
      { title: t.verdict, width: 14 },
      { title: t.points, width: 10, format: 'points' },
      { title: `${t.time}, ${t.units.seconds}`, width: 12, format: 'seconds' },
      // Two participants may share a name.
      { title: t.seat, width: 13, format: 'count' },
    ],
    rows: rows(),
  }
}

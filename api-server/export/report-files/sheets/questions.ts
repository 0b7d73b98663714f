// The two sheets of questions: a row for each, and a row for each thing that was answered.

import { ratio } from '#schema/arithmetic.ts'
import { isAsked, type Question } from '#schema/reports/report.ts'
import type { Cell, Column, Sheet } from '../../xlsx/sheet.ts'
import { inSeconds, onlyIf, votesOf, type Wording } from '../wording.ts'
import { numberColumn, secondsColumn, textColumn } from './columns.ts'

export function questionsSheet(questions: readonly Question[], { t, titleOf }: Wording): Sheet {
  const keys = questions.flatMap(({ key }) => key ?? [])
  const isQuiz = keys.length > 0
  const hasFirst = questions.some(({ first, graded }) => first && graded)
  const hasExplanations = questions.some(({ explanation }) => explanation)
  const kindOf = ({ type, open, voided }: Question) =>
    t.types[type] + (voided ? ` (${t.voided})` : open ? ` (${t.open})` : '')
  return {
    name: t.questions,
    frozen: 2,
    columns: [
      numberColumn(t),
      textColumn(t.question, questions.map(titleOf), 56),
      textColumn(t.type, questions.map(kindOf), 26),
      { title: t.answerCount, width: 11, format: 'count' },
      secondsColumn(t, t.averageTime),
      ...onlyIf<Column>(
        isQuiz,
        { title: t.verdicts.right, width: 9, format: 'count' },
        { title: t.verdicts.partly, width: 11, format: 'count' },
        { title: t.accuracy, width: 11, format: 'percent', look: 'section' },
        textColumn(t.key, keys),
      ),
      ...onlyIf<Column>(hasFirst, { title: t.firstAccuracy, width: 16, format: 'percent' }),
      ...onlyIf<Column>(hasExplanations, { title: t.explanation, width: 56 }),
    ],
    rows: questions.map((question) => {
      const { position, answered, averageMs, graded, right, partly, accuracy, key } = question
      return [
        ...[position + 1, titleOf(question), kindOf(question), isAsked(question) ? answered : null],
        inSeconds(averageMs),
        ...onlyIf<Cell>(isQuiz, ...(graded ? [right, partly, accuracy] : [null, null, null]), key),
        ...onlyIf(hasFirst, question.first?.accuracy ?? null),
        ...onlyIf(hasExplanations, question.explanation ?? null),
      ]
    }),
  }
}

function* tallyRows(
  questions: readonly Question[],
  { t, titleOf }: Wording,
  across: number,
): Generator<Cell[]> {
  for (const [question, vote] of questions.flatMap((each) => votesOf(each, t))) {
    const { position, answered, chart, rows } = question
    const head = [position + 1, titleOf(question) + (vote ? ` (${vote})` : ''), answered]
    yield Array.from({ length: across }, (_, at) => ({ value: head[at] ?? null, look: 'section' }))
    // These are listed in their order, and each comes once.
    const isListed = chart === 'texts' || chart === 'draws'
    for (const [at, { text, count, right, mistake, mean }] of rows.entries()) {
      // A statement of a rating scale heads the rows of its points. Its average is in the last column.
      if (mean !== undefined) {
        const cells = [position + 1, text || t.meanRating, count]
        yield Array.from({ length: across }, (_, column) => ({
          value: column === across - 1 ? mean : (cells[column] ?? null),
          look: column === 0 ? 'note' : 'section',
        }))
        continue
      }
      yield [
        { value: position + 1, look: 'note' },
        chart === 'draws' ? `${t.spin(at + 1)}: ${text}` : text,
        ...(isListed ? [] : [count, ratio(count, answered)]),
        ...onlyIf<Cell>(right || chart === 'places', { value: '✓', look: 'good' }),
        ...(mistake ? [mistake.text, mistake.count] : []),
      ]
    }
  }
}

/** Each question in bold, and under it what was answered. Every row has the number, to filter by. */
export function tallySheet(questions: readonly Question[], wording: Wording): Sheet {
  const { t } = wording
  const columns: Column[] = [
    numberColumn(t),
    { title: t.questionOrAnswer, width: 64 },
    { title: t.count, width: 13, format: 'count' },
    { title: t.share, width: 9, format: 'percent' },
    ...onlyIf(
      questions.some(({ key }) => key !== null),
      { title: t.key, width: 11 },
    ),
    ...onlyIf<Column>(
      questions.some(({ rows }) => rows.some(({ mistake }) => mistake)),
      { title: t.mistake, width: 24 },
      { title: t.mistakeCount, width: 14, format: 'count' },
    ),
    ...onlyIf<Column>(
      questions.some(({ rows }) => rows.some(({ mean }) => mean !== undefined)),
      { title: t.meanRating, width: 12, format: 'points' },
    ),
  ]
  return { name: t.tally, columns, rows: tallyRows(questions, wording, columns.length) }
}

import { isAsked, type Question, ratio } from '#schema/reports/report.ts'
import type { Chart, ChartRow } from '#schema/slide-types/chart.ts'
import type { Texts } from '../texts/en.ts'
import { inSeconds, type Wording } from '../wording.ts'
import type { Cell, Sheet } from '../xlsx/sheet.ts'

type Telling = (
  row: ChartRow,
  at: number,
  question: Question,
  t: Texts,
) => { type?: string; share?: number | null }

const counted: Telling = ({ count }, _at, { answered }) => ({ share: ratio(count, answered) })

/** What is said of a row, beside its text and its count. */
const TELLINGS = {
  bars: counted,
  doughnut: counted,
  places: counted,
  cloud: counted,
  texts: () => ({}),
  draws: (_row, at, _question, t) => ({ type: t.spin(at + 1) }),
} satisfies Record<Chart['kind'], Telling>

function* rowsOf(questions: readonly Question[], { t, titleOf }: Wording): Generator<Cell[]> {
  for (const question of questions) {
    const { position, type, key, answered, accuracy, averageMs, chart, rows } = question
    const kind = t.types[type] + (question.open && isAsked(question) ? ` (${t.open})` : '')
    const head = [position + 1, titleOf(question), kind, key, answered, null, accuracy, inSeconds(averageMs)]
    yield [...head, null, null].map((value) => ({ value, look: 'section' }))
    const tell: Telling = TELLINGS[chart]
    for (const [at, row] of rows.entries()) {
      const { type = null, share = null } = tell(row, at, question, t)
      const { text, count, right, mistake } = row
      const verdict: Cell = right ? { value: t.verdicts.right, look: 'good' } : null
      const mistaken = mistake ? [mistake.text, mistake.count] : []
      yield [
        { value: position + 1, look: 'note' },
        text,
        type,
        verdict,
        count,
        share,
        null,
        null,
        ...mistaken,
      ]
    }
  }
}

/** Each question in bold, and under it what was answered. Every row has the number, to filter by. */
export function questionsSheet(questions: readonly Question[], wording: Wording): Sheet {
  const { t } = wording
  return {
    name: t.questions,
    frozen: 2,
    columns: [
      { title: t.number, width: 7, format: 'count' },
      { title: t.questionOrAnswer, width: 52 },
      { title: t.type, width: 23 },
      { title: t.key, width: 34 },
      { title: t.count, width: 14, format: 'count' },
      { title: t.share, width: 9, format: 'percent' },
      { title: t.accuracy, width: 12, format: 'percent' },
      { title: `${t.averageTime}, ${t.units.seconds}`, width: 16, format: 'seconds' },
      { title: t.mistake, width: 22 },
      { title: t.mistakeCount, width: 11, format: 'count' },
    ],
    rows: rowsOf(questions, wording),
  }
}

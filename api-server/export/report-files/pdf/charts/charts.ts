// How each kind of chart is printed.

import { ratio } from '#schema/arithmetic.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Question } from '#schema/reports/report.ts'
import type { Chart, ChartRow } from '#schema/slide-types/chart.ts'
import { shortened } from '#schema/text.ts'
import { COLORS } from '../../../report-colors.ts'
import { fillBox, kept, paragraph } from '../blocks.ts'
import type { Block, Desk } from '../pages.ts'
import { BODY, SMALL } from '../type.ts'
import { bar, INDENT } from './bars.ts'
import { cloud, WORD_LENGTH } from './cloud.ts'
import { doughnut } from './doughnut.ts'
import { type PicturedDesk, pins } from './pins.ts'
import { ratings } from './ratings.ts'

interface Printer {
  /** How many rows it prints. Without it, the question's share of the report's entries. */
  most?: number
  /** Its rows are the right answer, so that need not be said again. */
  isKey?: true
  print(desk: PicturedDesk, question: Question): Block[]
}

/** Beside a taller legend a ring is lost, and the legend could not be broken between pages. */
const TALLEST_DOUGHNUT = 260
const RANKED_WORDS = 5

function counted({ show }: Desk, { text, count }: ChartRow, { answered }: Question) {
  return { text, count: show('count', count), share: ratio(count, answered) }
}

const bars: Printer['print'] = (desk, question) =>
  question.rows.map((row) => {
    const color = row.right === undefined ? COLORS.accent : row.right ? COLORS.good : COLORS.neutral
    return bar(desk, { ...counted(desk, row, question), color, bold: row.right, mark: row.right ? '✓' : '' })
  })

function entry({ set, write, width }: Desk, text: string, number?: number): Block {
  const { height, draw } = set(text, BODY, width - INDENT - 22)
  return {
    height,
    gap: 5,
    draw(context, y) {
      if (number)
        write(context, `${number}.`, { ...BODY, color: COLORS.muted, align: 'right' }, INDENT + 16, y + 6)
      else fillBox(context, { x: INDENT, y: y + 1, width: 2, height: height - 2 }, COLORS.soft)
      draw(context, INDENT + (number ? 22 : 10), y)
    },
  }
}

const CHARTS = {
  bars: {
    most: LIMITS.printed.bars,
    print(desk, question) {
      const spread = question.rows[0]?.spread
      if (!spread) return bars(desk, question)
      const heading = paragraph(desk, desk.t.commonest, SMALL, 10, INDENT)
      return [...bars(desk, { ...question, rows: spread }), ...kept([heading]), ...bars(desk, question)]
    },
  },
  doughnut: {
    most: LIMITS.printed.bars,
    print(desk, question) {
      const ring = doughnut(desk, question)
      return question.answered > 0 && ring.height <= TALLEST_DOUGHNUT ? [ring] : bars(desk, question)
    },
  },
  places: {
    most: LIMITS.printed.bars,
    isKey: true,
    print: (desk, question) => [
      ...kept([paragraph(desk, desk.t.placesAbout, SMALL, 5, INDENT)]),
      ...question.rows.map(({ mistake, ...row }) => {
        const under = mistake && `${desk.t.mistake}: ${mistake.text} (${desk.show('count', mistake.count)})`
        return bar(desk, {
          ...counted(desk, row, question),
          under,
          color: COLORS.good,
          bold: true,
          mark: '✓',
        })
      }),
    ],
  },
  cloud: {
    most: LIMITS.printed.cloudWords,
    print(desk, { rows }) {
      const first = rows
        .slice(0, RANKED_WORDS)
        .map(({ text, count }) => `${shortened(text, WORD_LENGTH)} (${desk.show('count', count)})`)
      return [
        ...kept([cloud(desk, rows)]),
        paragraph(desk, `${desk.t.commonest}: ${first.join(', ')}`, SMALL, 6, INDENT),
      ]
    },
  },
  texts: { print: (desk, { rows }) => rows.map(({ text }) => entry(desk, text)) },
  draws: { print: (desk, { rows }) => rows.map(({ text }, at) => entry(desk, text, at + 1)) },
  ratings: { most: LIMITS.chartRows, print: (desk, { rows }) => ratings(desk, rows) },
  pins: {
    most: LIMITS.chartRows,
    isKey: true,
    print: (desk, question) => [
      ...kept([pins(desk, question)]),
      ...bars(desk, {
        ...question,
        rows: question.rows.flatMap((row) =>
          row.right ? { ...row, text: `${desk.t.key}: ${row.text}` } : [],
        ),
      }),
    ],
  },
} satisfies Record<Chart['kind'], Printer>

export const printerOf = ({ chart }: Question): Printer => CHARTS[chart]

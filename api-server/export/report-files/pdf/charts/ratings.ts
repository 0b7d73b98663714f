import type { ChartRow } from '#schema/slide-types/chart.ts'
import { statementsIn } from '#schema/slide-types/scale/ratings.ts'
import { COLORS } from '../../../report-colors.ts'
import { fillBox, paragraph } from '../blocks.ts'
import type { Block, Desk } from '../pages.ts'
import { BODY, SMALL } from '../type.ts'
import { INDENT } from './bars.ts'

const COLUMNS = 240
const TALLEST = 24
const LABEL = 11

/** A block for each statement, with its average and a column for each point, and then the names of the ends. */
export function ratings(desk: Desk, rows: readonly ChartRow[]): Block[] {
  const { t, set, write, show, width } = desk
  const statements = statementsIn(rows)
  const most = Math.max(1, ...statements.flatMap(({ points }) => points.map(({ count }) => count)))
  const left = width - COLUMNS
  const blocks = statements.map(({ text, mean = null, points }): Block => {
    const label = set(text, BODY, left - INDENT - 12)
    const average = set(
      `${t.meanRating}: ${show('points', mean)}`,
      { ...BODY, bold: true },
      left - INDENT - 12,
    )
    const words = (text ? label.height : 0) + average.height
    const height = Math.max(words, TALLEST + 2 * LABEL)
    return {
      gap: 6,
      height,
      draw(context, y) {
        label.draw(context, INDENT, y + (height - words) / 2)
        average.draw(context, INDENT, y + (height + words) / 2 - average.height)
        const [step, floor] = [COLUMNS / points.length, y + height - LABEL]
        fillBox(context, { x: left, y: floor, width: COLUMNS, height: 0.75 }, COLORS.neutral)
        for (const [at, { rating, count }] of points.entries()) {
          const [middle, tall] = [left + (at + 0.5) * step, (count / most) * TALLEST]
          fillBox(
            context,
            { x: middle - step * 0.38, y: floor - tall, width: step * 0.76, height: tall },
            COLORS.accent,
          )
          if (count > 0)
            write(
              context,
              show('count', count),
              { size: 7, bold: true, align: 'center' },
              middle,
              floor - tall - 5,
            )
          write(context, String(rating), { ...SMALL, align: 'center' }, middle, floor + 7)
        }
      },
    }
  })
  const ends =
    statements[0]?.points.flatMap(({ text, rating }) => (text === String(rating) ? [] : text)) ?? []
  return [
    ...blocks,
    ...(ends.length > 0 ? [paragraph(desk, ends.join('; '), { ...SMALL, align: 'right' }, 2, INDENT)] : []),
  ]
}

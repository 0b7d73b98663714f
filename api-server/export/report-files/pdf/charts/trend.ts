import type { Gradebook } from '#schema/reports/gradebook.ts'
import { COLORS } from '../../../report-colors.ts'
import { fillBox } from '../blocks.ts'
import type { Block, Desk } from '../pages.ts'
import { SMALL } from '../type.ts'

const PLOT = { left: 30, top: 16, height: 120, bottom: 26 }
/** What a label needs across. */
const LABEL = 34

/** Sessions are numbered from `first`. One with nothing graded has no point, and the line passes it. */
export function trendChart(
  { write, show, day, width }: Desk,
  sessions: Gradebook['sessions'],
  first: number,
): Block {
  const step = (width - PLOT.left) / sessions.length
  const every = Math.ceil(LABEL / step)
  const xOf = (at: number) => PLOT.left + (at + 0.5) * step
  return {
    gap: 6,
    height: PLOT.top + PLOT.height + PLOT.bottom,
    draw(context, y) {
      const yOf = (share: number) => y + PLOT.top + (1 - share) * PLOT.height
      for (const share of [0, 0.25, 0.5, 0.75, 1]) {
        fillBox(context, { x: PLOT.left, y: yOf(share), width: width - PLOT.left, height: 0.5 }, COLORS.rule)
        write(context, show('percent', share), { ...SMALL, align: 'right' }, PLOT.left - 6, yOf(share))
      }
      for (const [at, { startsAt }] of sessions.entries()) {
        if (at % every > 0) continue
        write(context, String(first + at), { size: 7.5, bold: true, align: 'center' }, xOf(at), yOf(0) + 10)
        write(context, day(startsAt), { ...SMALL, size: 7, align: 'center' }, xOf(at), yOf(0) + 20)
      }
      const points = sessions.flatMap(({ result }, at) =>
        result === null ? [] : [{ result, x: xOf(at), y: yOf(result) }],
      )
      context.beginPath()
      for (const point of points) context.lineTo(point.x, point.y)
      context.strokeStyle = COLORS.accent
      context.lineWidth = 1.75
      context.lineJoin = 'round'
      context.stroke()
      for (const [at, { result, x, y }] of points.entries()) {
        fillBox(context, { x: x - 2.75, y: y - 2.75, width: 5.5, height: 5.5 }, COLORS.accent, 2.75)
        // A dip is labelled from below, where the line is not.
        const around = ((points[at - 1]?.result ?? result) + (points[at + 1]?.result ?? result)) / 2
        const side = result < around && result > 0.12 ? 10 : -10
        if (every === 1)
          write(context, show('percent', result), { size: 8, bold: true, align: 'center' }, x, y + side)
      }
    },
  }
}

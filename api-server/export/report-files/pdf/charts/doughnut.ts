import { ratio, sum } from '#schema/arithmetic.ts'
import { answerMark } from '#schema/design/answers.ts'
import { inkOn } from '#schema/design/color.ts'
import type { Question } from '#schema/reports/report.ts'
import { COLORS } from '../../../report-colors.ts'
import { fillBox } from '../blocks.ts'
import type { Block, Desk } from '../pages.ts'
import { BODY, SMALL } from '../type.ts'
import { INDENT } from './bars.ts'

const RADIUS = { outer: 42, inner: 23 }
const LEGEND_X = INDENT + 2 * RADIUS.outer + 24
const ROW_GAP = 6
/** Dark and light by turns, so that neighbours differ in grey too. Each has its letter as well. */
const SHADES = ['#5145e0', '#c6c2f8', '#2c2582', '#9189f2', '#e2e0fc', '#62627a', '#b4b4c6', '#1c1c26']
/** A thinner slice has no room for its letter. */
const LETTERED = 0.05

export function doughnut({ set, write, show, width }: Desk, { rows, answered }: Question): Block {
  const whole = sum(rows.map(({ count }) => count))
  const slices = rows.map(({ text, count, right }, at) => ({
    ...{ count, share: count / whole, letter: answerMark(at).letter },
    color:
      right === undefined
        ? (SHADES[at % SHADES.length] ?? COLORS.accent)
        : right
          ? COLORS.good
          : COLORS.neutral,
    label: set(right ? `✓ ${text}` : text, { ...BODY, bold: right }, width - LEGEND_X - 20 - 96, 12),
  }))
  const legendHeight = sum(slices.map(({ label }) => label.height + ROW_GAP)) - ROW_GAP
  const height = Math.max(2 * RADIUS.outer, legendHeight)
  return {
    gap: 8,
    height,
    draw(context, y) {
      const [x0, y0, middle] = [INDENT + RADIUS.outer, y + RADIUS.outer, (RADIUS.outer + RADIUS.inner) / 2]
      let [angle, top] = [-Math.PI / 2, y + (height - legendHeight) / 2]
      for (const { count, share, letter, color, label } of slices) {
        const lettering = { size: 7.5, bold: true, color: inkOn(color), align: 'center' } as const
        const sweep = share * 2 * Math.PI
        if (count > 0) {
          const parting = share < 1 ? Math.min(0.015, sweep / 4) : 0
          context.beginPath()
          context.arc(x0, y0, middle, angle + parting, angle + sweep - parting)
          context.strokeStyle = color
          context.lineWidth = RADIUS.outer - RADIUS.inner
          context.stroke()
        }
        const at = angle + sweep / 2
        if (share >= LETTERED)
          write(context, letter, lettering, x0 + middle * Math.cos(at), y0 + middle * Math.sin(at))
        angle += sweep

        fillBox(context, { x: LEGEND_X, y: top, width: 12, height: 12 }, color, 3)
        write(context, letter, lettering, LEGEND_X + 6, top + 6)
        label.draw(context, LEGEND_X + 20, top)
        write(
          context,
          show('percent', ratio(count, answered)),
          { ...BODY, bold: true, align: 'right' },
          width - 56,
          top + 6,
        )
        write(context, show('count', count), { ...SMALL, size: 8, align: 'right' }, width, top + 6)
        top += label.height + ROW_GAP
        // It leads the eye from an answer to its figures.
        fillBox(
          context,
          { x: LEGEND_X, y: top - ROW_GAP / 2, width: width - LEGEND_X, height: 0.5 },
          COLORS.track,
        )
      }
    },
  }
}

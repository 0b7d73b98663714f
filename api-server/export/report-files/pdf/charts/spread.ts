import { bandName } from '#schema/reports/report.ts'
import { COLORS } from '../../../report-colors.ts'
import { fillBox } from '../blocks.ts'
import type { Block, Desk } from '../pages.ts'
import { BODY, SMALL } from '../type.ts'

const TALLEST = 72
const LABEL = 16

export function spreadChart({ write, show, width }: Desk, spread: readonly number[]): Block {
  const [step, most] = [width / spread.length, Math.max(1, ...spread)]
  return {
    gap: 6,
    height: TALLEST + 2 * LABEL,
    draw(context, y) {
      const floor = y + LABEL + TALLEST
      fillBox(context, { x: 0, y: floor, width, height: 0.75 }, COLORS.neutral)
      for (const [band, count] of spread.entries()) {
        const [middle, height] = [(band + 0.5) * step, (count / most) * TALLEST]
        fillBox(
          context,
          { x: middle - step * 0.35, y: floor - height, width: step * 0.7, height },
          COLORS.accent,
        )
        write(
          context,
          show('count', count),
          { ...BODY, bold: true, align: 'center' },
          middle,
          floor - height - 8,
        )
        write(
          context,
          bandName(band, spread.length),
          { ...SMALL, size: 8, align: 'center' },
          middle,
          floor + 10,
        )
      }
    },
  }
}

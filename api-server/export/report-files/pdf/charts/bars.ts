import { COLORS } from '../../../report-colors.ts'
import { fillBox } from '../blocks.ts'
import type { Block, Desk } from '../pages.ts'
import { BODY, SMALL } from '../type.ts'

export interface Bar {
  text: string
  /** A smaller line below the text. */
  under?: string
  /** The most that the text may take. */
  lines?: number
  /** In the margin before the text. */
  mark?: string
  count: string
  share: number | null
  color: string
  bold?: boolean
}

/** A question's number, or a right answer's tick, stands in this margin. */
export const INDENT = 26
const TRACK = 150
const FIGURES = 90
const THICKNESS = 8

export function bar(desk: Desk, { text, under, lines, mark = '', count, share, color, bold }: Bar): Block {
  const { set, write, show, width } = desk
  const x = width - FIGURES - TRACK
  const label = set(text, { ...BODY, bold }, x - INDENT - 12, lines)
  const note = under ? set(under, SMALL, x - INDENT - 12) : undefined
  return {
    gap: 5,
    height: label.height + (note?.height ?? 0),
    draw(context, y) {
      const middle = y + 6
      const track = { x, y: middle - THICKNESS / 2, width: TRACK, height: THICKNESS }
      write(
        context,
        mark,
        { ...BODY, bold: true, color: bold ? color : COLORS.ink, align: 'center' },
        9,
        middle,
      )
      label.draw(context, INDENT, y)
      fillBox(context, track, COLORS.track, 2)
      if (share) fillBox(context, { ...track, width: Math.max(1, Math.min(1, share) * TRACK) }, color, 2)
      write(context, show('percent', share), { ...BODY, bold: true, align: 'right' }, x + TRACK + 34, middle)
      write(context, count, { ...SMALL, size: count.length > 10 ? 6 : 8, align: 'right' }, width, middle)
      note?.draw(context, INDENT, y + label.height)
    },
  }
}

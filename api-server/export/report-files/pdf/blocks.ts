// The plain blocks, and the ways of holding blocks together.
import type { Context } from '#render/painter.ts'
import type { Box } from '#schema/elements/frame.ts'
import { COLORS } from '../../report-colors.ts'
import { onlyIf } from '../wording.ts'
import { type Block, type Desk, heightOf } from './pages.ts'
import { BODY, SMALL, type Type } from './type.ts'

/** Moving more than this to the next page would leave too large a hole. */
const KEPT_WHOLE = 300

export function fillBox(context: Context, { x, y, width, height }: Box, color: string, radius = 0): void {
  context.fillStyle = color
  context.beginPath()
  if (radius > 0) context.roundRect(x, y, width, height, Math.min(radius, width / 2, height / 2))
  else context.rect(x, y, width, height)
  context.fill()
}

export function paragraph({ set, width }: Desk, text: string, type: Type, gap: number, indent = 0): Block {
  const { height, draw } = set(text, type, width - indent)
  return { height, gap, draw: (context, y) => draw(context, indent, y) }
}

export const kept = (blocks: readonly Block[]): Block[] => blocks.map((block) => ({ ...block, keep: true }))

/** A short list stays whole. A long one is broken so that no row is alone, and goes on under `resume`. */
export function listOf(rows: readonly Block[], resume: Block[] = []): Block[] {
  const whole = heightOf(rows) <= KEPT_WHOLE
  return rows.map((row, at) => ({
    ...row,
    resume: [...resume, ...(row.resume ?? [])],
    keep: at < rows.length - 1 && (whole || row.keep || at === 0 || at === rows.length - 2),
  }))
}

/** `about` is sentences, for one paragraph under the title. */
export const heading = (desk: Desk, title: string, ...about: string[]): Block[] =>
  kept([
    paragraph(desk, title, { size: 13, bold: true, color: COLORS.accent }, 24),
    ...(about.length > 0 ? [paragraph(desk, about.join(' '), { ...SMALL, size: 8 }, 1)] : []),
  ])

export const continuation = (desk: Desk, title: string): Block =>
  paragraph(desk, `${title} (${desk.t.continued})`, { ...SMALL, size: 8, bold: true }, 0)

/** Nothing, if all are shown. A table of many pages says it both in its heading and at its end. */
export const restOf = ({ t }: Desk, shown: number, all: number): string[] =>
  onlyIf(shown < all, t.rest(shown, all))

export const restNote = (desk: Desk, shown: number, all: number, indent = 0): Block[] =>
  restOf(desk, shown, all).map((text) => paragraph(desk, text, SMALL, 6, indent))

export function notice({ set, width }: Desk, text: string, color: string = COLORS.wash): Block {
  const words = set(text, BODY, width - 24)
  const height = words.height + 16
  return {
    height,
    gap: 14,
    draw(context, y) {
      fillBox(context, { x: 0, y, width, height }, color, 6)
      words.draw(context, 12, y + 8)
    },
  }
}

// The top of the first page: the title, the facts and the headline figures.
import { COLORS } from '../../report-colors.ts'
import type { Figure, Overview } from '../overview.ts'
import { fillBox, notice, paragraph } from './blocks.ts'
import type { Block, Desk } from './pages.ts'
import { SMALL } from './type.ts'

const GUTTER = 8
const INSET = 10
const ACROSS = 4
/** A longer title is set smaller. */
const SHORT_TITLE = 70

/** Rows of nearly equal length. */
function rowsOf(figures: readonly Figure[]): Figure[][] {
  const count = Math.ceil(figures.length / ACROSS)
  const across = Math.ceil(figures.length / count)
  return Array.from({ length: count }, (_, at) => figures.slice(at * across, (at + 1) * across))
}

function factRow({ set, show, width: whole }: Desk, facts: readonly Figure[]): Block {
  const step = (whole + GUTTER) / ACROSS
  const cells = facts.map(({ label, format, value }) => ({
    label: set(label, SMALL, step - GUTTER),
    value: set(show(format, value), { size: 9 }, step - GUTTER, 4),
  }))
  return {
    gap: 8,
    height: Math.max(...cells.map(({ label, value }) => label.height + value.height)),
    draw(context, y) {
      for (const [at, { label, value }] of cells.entries()) {
        label.draw(context, at * step, y)
        value.draw(context, at * step, y + label.height)
      }
    },
  }
}

function figureRow(
  { set, show, measure, width: whole }: Desk,
  figures: readonly Figure[],
  gap: number,
): Block {
  const step = (whole + GUTTER) / figures.length
  const room = step - GUTTER - 2 * INSET
  const cards = figures.map(({ label, format, value, about }) => {
    const text = show(format, value)
    const size = Math.min(20, Math.floor(room / measure(text, { size: 1, bold: true })))
    return [
      set(label, { size: 8, bold: true }, room),
      set(text, { size, bold: true, color: COLORS.accent }, room),
      set(about, { ...SMALL, size: 7 }, room),
    ]
  })
  const height =
    2 * INSET - 2 + Math.max(...cards.map((texts) => texts.reduce((all, text) => all + text.height, 0)))
  return {
    gap,
    height,
    draw(context, y) {
      for (const [at, texts] of cards.entries()) {
        fillBox(context, { x: at * step, y, width: step - GUTTER, height }, COLORS.wash, 7)
        let top = y + INSET - 1
        for (const text of texts) {
          text.draw(context, at * step + INSET, top)
          top += text.height
        }
      }
    },
  }
}

export function opening(desk: Desk, { kind, title, interim, facts, figures }: Overview): Block[] {
  const { width } = desk
  const rule: Block = {
    gap: 8,
    height: 4,
    draw: (context, y) => fillBox(context, { x: 0, y, width, height: 1.5 }, COLORS.accent),
  }
  return [
    paragraph(desk, kind, { size: 10, bold: true, color: COLORS.accent }, 0),
    paragraph(desk, title, { size: title.length > SHORT_TITLE ? 15 : 22, bold: true }, 2),
    rule,
    ...rowsOf(facts).map((row) => factRow(desk, row)),
    ...(interim ? [notice(desk, interim, COLORS.fairWash)] : []),
    ...rowsOf(figures).map((row, at) => figureRow(desk, row, at === 0 ? 16 : GUTTER)),
  ]
}

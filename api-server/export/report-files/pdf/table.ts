import { sum } from '#schema/reports/report.ts'
import { COLORS } from '../colors.ts'
import { fillBox, kept, listOf } from './blocks.ts'
import type { Block, Desk } from './pages.ts'
import { SMALL, type Type } from './type.ts'

interface RichCell extends Partial<Type> {
  text: string
  /** A smaller line below the text. */
  under?: string
  fill?: string
}

export type TableCell = string | RichCell

export interface TableColumn extends Partial<Type> {
  title: TableCell
  /** Without one it shares what the others leave. */
  width?: number
}

export interface Table {
  columns: TableColumn[]
  rows: TableCell[][]
  /** Goes above the header on each further page. */
  resume: Block
  /** Blocks that stay with the last row. */
  after?: Block[]
}

const SIZE = 8.5
const PADDING = { across: 5, down: 3.5 }

const rich = (cell: TableCell): RichCell => (typeof cell === 'string' ? { text: cell } : cell)

/** Its header is repeated on each page. */
export function table(desk: Desk, { columns, rows, resume, after = [] }: Table): Block[] {
  const left = desk.width - sum(columns.map(({ width = 0 }) => width))
  const widths = columns.map(({ width }) => width ?? left / columns.filter((each) => !each.width).length)
  const starts = widths.map((_, at) => sum(widths.slice(0, at)))

  function rowOf(cells: readonly TableCell[], ground?: string): Block {
    const set = columns.map((column, at) => {
      const cell = { size: SIZE, ...column, ...rich(cells[at] ?? '') }
      const [x = 0, width = 0] = [starts[at], widths[at]]
      const inset = cell.align === 'center' ? 0 : PADDING.across
      const lines = (text: string, type: Type) => desk.set(text, type, width - 2 * inset)
      const under = cell.under ? lines(cell.under, { ...SMALL, size: 7, align: cell.align }) : undefined
      return { x, width, inset, fill: cell.fill, text: lines(cell.text, cell), under }
    })
    const height =
      2 * PADDING.down + Math.max(...set.map(({ text, under }) => text.height + (under?.height ?? 0)))
    return {
      height,
      draw(context, y) {
        if (ground) fillBox(context, { x: 0, y, width: desk.width, height }, ground, 3)
        else fillBox(context, { x: 0, y: y + height - 0.5, width: desk.width, height: 0.5 }, COLORS.rule)
        for (const { x, width, inset, fill, text, under } of set) {
          if (fill) fillBox(context, { x: x + 1, y: y + 1, width: width - 2, height: height - 2.5 }, fill)
          text.draw(context, x + inset, y + PADDING.down)
          under?.draw(context, x + inset, y + PADDING.down + text.height)
        }
      },
    }
  }

  const titles = columns.map(({ title }) => ({ size: 7.5, bold: true, color: COLORS.ink, ...rich(title) }))
  const header = { ...rowOf(titles, COLORS.wash), gap: 8 }
  const body = listOf(
    rows.map((cells) => rowOf(cells)),
    [resume, header],
  )
  return [
    ...kept([header]),
    ...(after.length > 0 ? [...body.slice(0, -1), ...kept(body.slice(-1))] : body),
    ...after,
  ]
}

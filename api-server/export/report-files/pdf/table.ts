import { sum } from '#schema/arithmetic.ts'
import { COLORS } from '../../report-colors.ts'
import { fillBox, listOf } from './blocks.ts'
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
  /** What does not fit so many lines gives way to an ellipsis. */
  lines?: number
}

export interface Table {
  columns: TableColumn[]
  rows: TableCell[][]
  /** Goes above the header on each further page. */
  resume: Block
  /** Sums up the rows, and is set as the header is. */
  footer?: TableCell[]
  /** Its rows are close, so that a class fits a page. */
  dense?: boolean
  /** Blocks that stay with the last row. */
  after?: Block[]
}

const ROWS = { usual: { size: 8.5, padding: 3 }, dense: { size: 8, padding: 1.25 } }
const INSET = 5

export const figureColumn = (title: string, width: number): TableColumn => ({ title, width, align: 'right' })

const rich = (cell: TableCell): RichCell => (typeof cell === 'string' ? { text: cell } : cell)

/** Its header is repeated on each page. */
export function table(desk: Desk, { columns, rows, resume, footer, dense, after = [] }: Table): Block[] {
  const left = desk.width - sum(columns.map(({ width = 0 }) => width))
  const widths = columns.map(({ width }) => width ?? left / columns.filter((each) => !each.width).length)
  const starts = widths.map((_, at) => sum(widths.slice(0, at)))

  function rowOf(cells: readonly TableCell[], ground?: string): Block {
    const { size, padding } = ROWS[dense && !ground ? 'dense' : 'usual']
    const set = columns.map((column, at) => {
      const cell = { size, ...column, ...rich(cells[at] ?? '') }
      const [x = 0, width = 0] = [starts[at], widths[at]]
      const inset = cell.align === 'center' ? 0 : INSET
      const lines = (text: string, type: Type) => desk.set(text, type, width - 2 * inset, column.lines)
      const under = cell.under ? lines(cell.under, { ...SMALL, size: 7, align: cell.align }) : undefined
      return { x, width, inset, fill: cell.fill, text: lines(cell.text, cell), under }
    })
    const height = 2 * padding + Math.max(...set.map(({ text, under }) => text.height + (under?.height ?? 0)))
    return {
      height,
      draw(context, y) {
        if (ground) fillBox(context, { x: 0, y, width: desk.width, height }, ground, 3)
        else fillBox(context, { x: 0, y: y + height - 0.5, width: desk.width, height: 0.5 }, COLORS.rule)
        for (const { x, width, inset, fill, text, under } of set) {
          if (fill) fillBox(context, { x: x + 0.5, y: y + 0.5, width: width - 1, height: height - 1.5 }, fill)
          text.draw(context, x + inset, y + padding)
          under?.draw(context, x + inset, y + padding + text.height)
        }
      },
    }
  }

  const bandOf = (cells: readonly TableCell[]) =>
    rowOf(
      cells.map((cell) => ({ size: 7.5, bold: true, color: COLORS.ink, ...rich(cell) })),
      COLORS.wash,
    )
  const header = { ...bandOf(columns.map(({ title }) => title)), gap: 8, keep: true }
  const body = [...rows.map((cells) => rowOf(cells)), ...(footer ? [bandOf(footer)] : []), ...after]
  return [header, ...listOf(body, [resume, header])]
}

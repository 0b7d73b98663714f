// A phone draws results with this too, so it imports no zod.
import type { ChartRow } from '../chart.ts'

export interface Ends {
  from: number
  to: number
  lowLabel: string
  highLabel: string
}

export const pointsOf = ({ from, to }: Pick<Ends, 'from' | 'to'>): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at)

/** A point, with the author's name for it if it is an end. */
export function nameOf({ from, to, lowLabel, highLabel }: Ends, point: number): string {
  const label = point === from ? lowLabel : point === to ? highLabel : ''
  return label ? `${point} — ${label}` : String(point)
}

/** `tally` has, for each statement, a count for each point. */
export function ratingRows(view: Ends & { statements: string[] }, tally: readonly number[][]): ChartRow[] {
  return view.statements.flatMap((text, statement) => {
    const points = pointsOf(view).map((rating, at) => ({
      text: nameOf(view, rating),
      count: tally[statement]?.[at] ?? 0,
      rating,
    }))
    const count = points.reduce((sum, point) => sum + point.count, 0)
    const total = points.reduce((sum, point) => sum + point.count * point.rating, 0)
    return [{ text, count, mean: count > 0 ? total / count : null }, ...points]
  })
}

/** A chart of ratings, statement by statement. */
export function statementsIn(rows: readonly ChartRow[]): (ChartRow & { points: ChartRow[] })[] {
  const statements: ReturnType<typeof statementsIn> = []
  for (const row of rows) {
    if (row.rating === undefined) statements.push({ ...row, points: [] })
    else statements.at(-1)?.points.push(row)
  }
  return statements
}

import { numberOf } from '#schema/elements/chart/series.ts'
import type { Cells } from '#schema/elements/grid.ts'
import type { Language } from '#schema/language.ts'
import { withoutBlanks, withoutTitle } from '../grid/parse-cells.ts'

/** Numbers that show which mark is the decimal one. "1,234" and "1.234" do not. */
const DECIMAL_COMMA = /^\D{0,3}(0,\d+|[\d.\s]+,(\d{1,2}|\d{4,})|\d+(\.\d{3}){2,})\D{0,3}$/
const DECIMAL_POINT = /^\D{0,3}(0\.\d+|[\d,]+\.(\d{1,2}|\d{4,})|\d+(,\d{3}){2,})\D{0,3}$/

/** In a stored cell a lone comma or point is the decimal mark. A sheet's "1,234" or "1.234" may have to lose it first. */
export function withoutGrouping(cells: Cells, language: Language): Cells {
  const numbers = cells.flatMap((row) => row.slice(row.length > 1 ? 1 : 0))
  const [hasCommas, hasPoints] = [DECIMAL_COMMA, DECIMAL_POINT].map((mark) =>
    numbers.some((cell) => mark.test(cell)),
  )
  const grouping = hasCommas ? !hasPoints && '.' : (hasPoints || language === 'en') && ','
  if (!grouping) return cells
  const isGrouped = (cell: string) =>
    /^\D{0,3}[1-9]\d{0,2}[.,]\d{3}\D{0,3}$/.test(cell) && numberOf(cell) !== null
  return cells.map((row) => row.map((cell) => (isGrouped(cell) ? cell.replace(grouping, '') : cell)))
}

/** A whole sheet as a chart's data: with a row of headings, which it may have lacked, and its title apart. */
export function asChartData(block: Cells): { title: string; cells: Cells } {
  const { title, cells } = withoutTitle(withoutBlanks(block))
  const [corner = '', ...names] = cells[0] ?? []
  const isYear = (cell: string) => /^(19|20)\d\d$/.test(cell)
  const isData =
    corner !== '' &&
    names.length > 0 &&
    names.every((cell) => numberOf(cell) !== null) &&
    !(names.length > 1 && names.every(isYear))
  return { title, cells: isData ? [['', ...names.map(() => '')], ...cells] : cells }
}

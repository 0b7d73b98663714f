import { numberOf } from '#schema/elements/chart/series.ts'
import type { Cells } from '#schema/elements/grid.ts'
import type { Language } from '#schema/language.ts'
import { withoutBlanks, withoutTitle } from '../grid/parse-cells.ts'

/** In a stored cell a lone comma is the decimal mark. An English sheet's "1,234" has to lose it first. */
export function withoutGrouping(cells: Cells, language: Language): Cells {
  const GROUPED = /^\D{0,3}[1-9]\d{0,2},\d{3}\D{0,3}$/
  const hasDecimalCommas = cells
    .flat()
    .some((cell) => /^\D{0,3}(0,\d+|\d+,(\d{1,2}|\d{4,}))\D{0,3}$/.test(cell))
  const hasDecimalPoints = cells
    .flat()
    .some((cell) => /^\D{0,3}(\d+,\d{3}(,\d{3})+|[\d,]+\.\d{1,2})\D{0,3}$/.test(cell))
  if (hasDecimalCommas || (language === 'ru' && !hasDecimalPoints)) return cells
  return cells.map((row) =>
    row.map((cell) => (GROUPED.test(cell) && numberOf(cell) !== null ? cell.replace(',', '') : cell)),
  )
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

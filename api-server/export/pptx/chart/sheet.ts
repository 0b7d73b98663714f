// A chart's data: the workbook that "Edit Data" opens, and references to its cells with copies of their values.

import { optionsIn } from '#schema/elements/chart/options.ts'
import { bubblesOf, chartData, isSliced, scatterXs } from '#schema/elements/chart/series.ts'
import { NO_UNIT, type Unit } from '#schema/elements/chart/units.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import type { Language } from '#schema/language.ts'
import { columnName } from '../../office-xml.ts'
import type { Value } from '../../xlsx/sheet.ts'
import { writeWorkbook } from '../../xlsx/write-workbook.ts'
import { type Xml, xml } from '../xml.ts'

const SHEET = 'Sheet1'

export interface ChartSheet {
  titles: string[]
  rows: Value[][]
  /** Of the columns after the first. */
  units: Unit[]
  options: ReturnType<typeof optionsIn>
}

/** A number format that writes the unit beside the number. */
export function formatCode({ before, after }: Unit = NO_UNIT, decimals: number | null = null): string {
  const digits = decimals === null ? 'General' : (0).toFixed(decimals)
  return `${before && `"${before}"`}${digits}${after && `"${after}"`}`
}

export function sheetOf(element: ElementOf<'chart'>): ChartSheet {
  const { chart, cells } = element
  const data = chartData(cells)
  // A range cannot be empty, so a chart without data has one blank row and series.
  if (data.labels.length === 0) data.labels.push('')
  if (data.series.length === 0) data.series.push({ name: '', values: [], unit: NO_UNIT })
  const { heading, labels, series } = data
  const names = series.map(({ name }) => name)
  const [units, options] = [series.map(({ unit }) => unit), optionsIn(element, data)]
  if (chart === 'bubble') {
    const bubbles = bubblesOf(data)
    const isSized = bubbles.some(({ size }) => size > 0)
    const [across = '', up = '', area = ''] = series.length > 1 ? names : [heading, ...names]
    const rows = bubbles.map(({ label, x, y, size }) => [label, x, y, isSized ? size : 1])
    return {
      titles: [heading, across, up, area],
      rows,
      units: series.length > 1 ? units : [NO_UNIT, ...units],
      options,
    }
  }
  const firsts = chart === 'scatter' ? scatterXs(data) : labels
  const rows = firsts.map((first, row) => [first, ...series.map(({ values }) => values[row] ?? null)])
  return { titles: [heading, ...names], rows, units, options }
}

export function workbookOf({ titles, rows }: ChartSheet, title: string, language: Language): Uint8Array {
  const columns = titles.map(
    (name, at) => ({ title: name, width: 18, format: at ? 'points' : 'text' }) as const,
  )
  return writeWorkbook({ title, language, sheets: [{ name: SHEET, columns, rows, unfiltered: true }] })
}

/** Office reads `_x0041_` as the code of a character, so its first underscore is written as a code too. */
const literal = (value: string | number) => String(value).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')

/**
 * A chart has no place for some columns' headings, nor a pie for the columns that it does not draw. An extension,
 * which other programs skip, keeps them for our import.
 */
export function undrawnXml({ chart, cells }: ElementOf<'chart'>, { titles }: ChartSheet): Xml {
  const spare = isSliced(chart) && titles.length > 2 ? cells.filter((row) => row.some(Boolean)) : []
  const rows = spare.map(
    (row) => xml`<spare>${row.slice(2).map((cell) => xml`<cell>${cell}</cell>`)}</spare>`,
  )
  return xml`
    <c:extLst><c:ext uri="urn:rostra:chart">
      <headings xmlns="urn:rostra:chart">${titles.map((title) => xml`<heading>${title}</heading>`)}${rows}</headings>
    </c:ext></c:extLst>`
}

/** The cells of a column, or one of them. Row -1 has the titles. */
export function reference(
  { titles, rows, units }: ChartSheet,
  type: 'str' | 'num',
  column: number,
  row?: number,
): Xml {
  const [first, last] = row === undefined ? [0, rows.length - 1] : [row, row]
  const values = [titles, ...rows].slice(first + 1, last + 2).map((cells) => cells[column] ?? null)
  const cell = (at: number) => `$${columnName(column)}$${at + 2}`
  const points = values.map(
    (value, at) => value !== null && xml`<c:pt idx="${at}"><c:v>${literal(value)}</c:v></c:pt>`,
  )
  return xml`
    <c:${type}Ref>
      <c:f>${SHEET}!${cell(first)}${last > first && `:${cell(last)}`}</c:f>
      <c:${type}Cache>
        ${type === 'num' && xml`<c:formatCode>${formatCode(units[column - 1])}</c:formatCode>`}<c:ptCount val="${values.length}"/>${points}
      </c:${type}Cache>
    </c:${type}Ref>`
}

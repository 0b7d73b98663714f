// One sheet's XML. Excel repairs a file whose elements are out of the schema's order, so keep it.

import { sum } from '#schema/arithmetic.ts'
import { DAY_MS } from '#schema/durations.ts'
import { columnName, MAIN, PROLOG } from '../office-xml.ts'
import { LINE_POINTS, linesOf } from './fit.ts'
import type { Cell, Column, Format, Sheet, Styled } from './sheet.ts'
import { type Strings, textElement } from './strings.ts'
import type { Styles } from './styles.ts'

/** A workbook counts time in days, and a change of a percentage in points. */
const STORED: Partial<Record<Format, (value: number) => number>> = {
  duration: (ms) => ms / DAY_MS,
  change: (share) => Math.round(share * 100),
}
/** What Excel would make a formula, a number or a date of, if it were typed. */
const LOOKS_TYPED = /^[=+\-@'\d]/
const HEADER_LINES = 8
/** In characters: what fits across an upright page, and across a turned one while it can still be read. */
const PAGE = { upright: 115, turned: 240 }

export interface Tables {
  strings: Strings
  styles: Styles
}

const isStyled = (cell: Cell) => typeof cell === 'object' && cell !== null

function cellWriter({ strings, styles }: Tables, column: Column, index: number) {
  const [letters, usual] = [columnName(index), styles.indexOf(column)]
  return (cell: Cell, row: number): string => {
    const own: Styled = isStyled(cell) ? cell : { value: cell }
    const { value, format = column.format, look = column.look, clipped = column.clipped } = own
    const quoted = typeof value === 'string' && LOOKS_TYPED.test(value)
    const style =
      own === cell || quoted ? styles.indexOf({ format, look, clipped, align: column.align }, quoted) : usual
    const start = `<c r="${letters}${row}" s="${style}"`
    if (value === null || value === '') return `${start}/>`
    if (typeof value === 'number') return `${start}><v>${STORED[format ?? 'text']?.(value) ?? value}</v></c>`
    const shared = strings.indexOf(value)
    return shared === undefined
      ? `${start} t="inlineStr"><is>${textElement(value)}</is></c>`
      : `${start} t="s"><v>${shared}</v></c>`
  }
}

function linesIn({ columns }: Sheet, cells: readonly Cell[]): number {
  return columns.reduce((most, { width, clipped }, at) => {
    const cell = cells[at] ?? null
    return clipped ? most : Math.max(most, linesOf(isStyled(cell) ? cell.value : cell, width))
  }, 1)
}

/** A filter's button needs a line of its own, or it hides the end of a title. */
function headerLines({ columns, unfiltered }: Sheet): number {
  const lines = Math.max(...columns.map(({ title, width }) => linesOf(title, width)))
  return Math.min(HEADER_LINES, lines) + (unfiltered ? 0.25 : 1)
}

function opening({ columns, frozen = 0 }: Sheet, selected: boolean): string {
  const pane = frozen > 0 ? 'bottomRight' : 'bottomLeft'
  const widths = columns.map(
    ({ width }, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  )
  return (
    `${PROLOG}<worksheet ${MAIN}><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetViews>` +
    `<sheetView showGridLines="0"${selected ? ' tabSelected="1"' : ''} workbookViewId="0">` +
    `<pane${frozen > 0 ? ` xSplit="${frozen}"` : ''} ySplit="1" topLeftCell="${columnName(frozen)}2"` +
    ` activePane="${pane}" state="frozen"/><selection pane="${pane}"/></sheetView></sheetViews>` +
    `<sheetFormatPr defaultRowHeight="${LINE_POINTS}"/><cols>${widths.join('')}</cols><sheetData>`
  )
}

function closing({ columns, frozen = 0, unfiltered }: Sheet, rows: number): string {
  const range = `A1:${columnName(columns.length - 1)}${rows}`
  const widths = columns.map(({ width }) => width)
  const [whole, repeated] = [sum(widths), sum(widths.slice(0, frozen))]
  const pages = Math.ceil((whole - repeated) / (PAGE.turned - repeated))
  return (
    `</sheetData>${unfiltered ? '' : `<autoFilter ref="${range}"/>`}` +
    '<pageMargins left="0.5" right="0.5" top="0.6" bottom="0.7" header="0.3" footer="0.3"/>' +
    `<pageSetup paperSize="9" fitToWidth="${pages}" fitToHeight="0"` +
    ` orientation="${whole > PAGE.upright ? 'landscape' : 'portrait'}"/>` +
    '<headerFooter><oddFooter>&amp;L&amp;A&amp;R&amp;P / &amp;N</oddFooter></headerFooter>' +
    `<ignoredErrors><ignoredError sqref="${range}" numberStoredAsText="1"/></ignoredErrors></worksheet>`
  )
}

/** Writes the header at once. It counts among `rows`. */
export function startWorksheet(sheet: Sheet, tables: Tables, first: boolean, write: (xml: string) => void) {
  const writers = sheet.columns.map((column, at) => cellWriter(tables, column, at))
  let rows = 0
  function add(cells: readonly Cell[], lines = linesIn(sheet, cells)): void {
    let xml = `<row r="${++rows}"${lines > 1 ? ` ht="${lines * LINE_POINTS}" customHeight="1"` : ''}>`
    for (const [at, writer] of writers.entries()) xml += writer(cells[at] ?? null, rows)
    write(`${xml}</row>`)
  }
  write(opening(sheet, first))
  add(
    sheet.columns.map(({ title }) => ({ value: title, look: 'header', clipped: false })),
    headerLines(sheet),
  )
  return {
    add,
    rows: () => rows,
    end: () => write(closing(sheet, rows)),
  }
}

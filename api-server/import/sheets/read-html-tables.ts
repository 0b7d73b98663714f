import { decodeHTML } from 'entities'
import { attributeOf } from '../html-attribute.ts'
import { collectRows, MAX_COLUMNS, type SheetRow } from './sheet.ts'

const COMMENT_TAG_OR_TEXT =
  /<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][a-z\d:]*)([\s/][^<>]*)?>|<![^<>]*>|([^<]+|<+(?=<)|<)/gi

const span = (attributes: string, name: string) =>
  Math.max(1, Number.parseInt(attributeOf(attributes, name), 10) || 1)

/**
 * A page's tables, one under another. SheetJS reads HTML too, but it loses links, most entities, the spaces
 * beside inline tags and the cells that have no closing tag.
 */
export function readHtmlTables(html: string): SheetRow[] {
  const sheet = collectRows()
  /** For each column, the last row that a cell takes up so far. */
  const takenUntil: number[] = []
  let line = 0
  let column = 0
  let cell: { column: number; text: string; link?: string } | undefined
  const closeCell = () => {
    if (cell)
      sheet.put(
        line,
        cell.column,
        decodeHTML(cell.text.replace(/ +/g, ' ')).replaceAll('\u00a0', ' '),
        cell.link,
      )
    cell = undefined
  }
  for (const [, closing, name = '', attributes = '', text] of html.matchAll(COMMENT_TAG_OR_TEXT)) {
    const tag = name.toLowerCase()
    if (['table', 'tr', 'td', 'th'].includes(tag)) closeCell()
    if (closing) continue
    if (tag === 'tr') {
      line += 1
      column = 0
    } else if (tag === 'td' || tag === 'th') {
      line ||= 1
      while ((takenUntil[column] ?? 0) >= line) column += 1
      cell = { column, text: '' }
      const end = Math.min(MAX_COLUMNS, column + span(attributes, 'colspan'))
      const lastLine = line + span(attributes, 'rowspan') - 1
      while (column < end) takenUntil[column++] = lastLine
    } else if (cell) {
      if (tag === 'a') cell.link ||= attributeOf(attributes, 'href')
      cell.text += ['br', 'p', 'div', 'li'].includes(tag) ? '\n' : (text?.replace(/\s+/g, ' ') ?? '')
    }
  }
  closeCell()
  return sheet.rows()
}

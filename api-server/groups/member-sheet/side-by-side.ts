// Rows that hold more than one person.
import type { SheetRow } from '#api-server/import/sheets/sheet.ts'
import type { Table } from './find-tables.ts'
import { headingOf } from './headings.ts'
import { kindOf, looksLikeName, wordsOf } from './names.ts'

/** A mail program's "To" line, "Анна <a@x.ru>; Олег <o@x.ru>", as a row for each. Any other sheet stays as it is. */
export function splitRecipients(rows: SheetRow[]): SheetRow[] {
  const split = rows.flatMap(({ line, cells }) =>
    cells
      .join(',')
      .split(/(?<=>)/)
      .map((piece) => piece.replace(/^[\s;,]+/, ''))
      .filter(Boolean)
      .map((piece) => ({ line, cells: [piece] })),
  )
  const isRecipient = ({ cells: [cell = ''] }: SheetRow) => /^[^<@]*<[^<@]+@[^<@]+>$/.test(cell)
  return split.length > rows.length && split.every(isRecipient) ? split : rows
}

function namesSomeone(label: string): boolean {
  const heading = headingOf(label)
  return heading !== undefined && heading.rank > 0 && heading.role !== 'email'
}

/** A list that is folded to fit a page, "№, ФИО, №, ФИО", as a table for each of its halves. */
export function unfold(table: Table): Table[] {
  const { header, rows } = table
  const first = header.find((label, at) => label && header.includes(label, at + 1))
  const cuts = [0, ...header.flatMap((label, at) => (label === first ? at : [])).slice(1)]
  const parts = cuts.map((from, at): Table => {
    const cut = (cells: string[]) => cells.slice(from, cuts[at + 1])
    return {
      header: cut(header),
      above: [],
      rows: rows.map(({ line, cells }) => ({ line, cells: cut(cells) })),
    }
  })
  return parts.length > 1 && parts.every((part) => part.header.some(namesSomeone)) ? parts : [table]
}

const hasKind = (text: string, kind: string) => wordsOf(text).some((word) => kindOf(word) === kind)

export const isWholeName = (text: string): boolean =>
  looksLikeName(text) && wordsOf(text).length > 1 && hasKind(text, 'given')

/** "Петрова Анна, Сидоров Олег", unlike "van Lee, Ann Mary". */
export function holdsSeveral(cell: string): boolean {
  const parts = cell.split(/[,;\n]/).filter((part) => wordsOf(part).length > 1)
  return parts.length > 1 && ['given', 'surname'].some((kind) => parts.every((part) => hasKind(part, kind)))
}

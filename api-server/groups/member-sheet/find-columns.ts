import { hasAddress, unwrapAddress } from './addresses.ts'
import { type Heading, headingOf, isForeign, type Role } from './headings.ts'
import { kindOf, looksLikeName, type NameOrder, orderOf, type WordKind, wordsOf } from './names.ts'

/** Indexes of columns. `order` is set when `name` holds whole names. */
export interface Columns {
  email?: number
  name?: number
  surname?: number
  patronymic?: number
  order?: NameOrder
}

interface Column {
  at: number
  label: string
  heading?: Heading
  addresses: number
  /** The filled cells, less their addresses. */
  texts: string[]
}

/** Enough rows to tell what a column holds. */
const SAMPLE = 500

const share = ({ texts }: Column, test: (text: string) => boolean) =>
  texts.filter(test).length / (texts.length || 1)
const holdsWholeNames = (column: Column) => share(column, (text) => wordsOf(text).length > 1) >= 0.5
const shareOfKind = (column: Column, kind: WordKind) =>
  share(column, (text) => kindOf(wordsOf(text)[0]) === kind)
const shareOfKnown = (column: Column) => share(column, (text) => wordsOf(text).some(kindOf))

/** The first of the columns with the highest score, if that is above zero. */
function best(columns: Column[], score: (column: Column) => number): Column | undefined {
  const scores = columns.map(score)
  const top = Math.max(...scores)
  return top > 0 ? columns[scores.indexOf(top)] : undefined
}

/** Of equal headings, a filled column beats an empty one. */
const headed = (columns: Column[], role: Role, minRank: number) =>
  best(columns, ({ heading, texts, addresses }) =>
    heading?.role === role && heading.rank >= minRank
      ? 1 + heading.rank + (texts.length + addresses > 0 ? 0.5 : 0)
      : 0,
  )

function emailColumn(columns: Column[], rows: number): Column | undefined {
  const own = columns.filter(({ label }) => !isForeign(label))
  const withAddresses = own.filter(({ addresses }) => addresses > 0)
  const fullest = best(own, ({ addresses }) => addresses)
  return (
    headed(withAddresses, 'email', 1) ??
    (fullest && fullest.addresses * 2 >= rows ? fullest : undefined) ??
    headed(own, 'email', 1) ??
    fullest ??
    best(columns, ({ addresses }) => addresses) ??
    headed(columns, 'email', 0)
  )
}

const whole = (column: Column): Columns => ({
  name: column.at,
  order: column.heading?.order ?? orderOf(column.texts),
})

/** Columns that no heading explains and that read as names: not one word again and again, such as a role. */
function nameLike(columns: Column[]): Column[] {
  return columns.filter((column) => {
    const { label, heading, texts, addresses } = column
    if ((heading && heading.role !== 'email') || isForeign(label)) return false
    if (share(column, (text) => looksLikeName(text) && !headingOf(text)) < 0.5) return false
    if (addresses > texts.length / 2 && !holdsWholeNames(column)) return false
    const isVaried = new Set(texts).size * 2 > texts.length
    return shareOfKnown(column) >= 0.5 || (isVaried && (!label || addresses > 0))
  })
}

function namesByHeading(columns: Column[], minRank: number): Columns | undefined {
  const [given, surname, full, person] = (['given', 'surname', 'whole', 'person'] as const).map((role) =>
    headed(columns, role, minRank),
  )
  const rank = (column?: Column) => (column?.texts.length ? (column.heading?.rank ?? 0) : -1)
  if (given && surname && Math.max(rank(given), rank(surname)) >= rank(full))
    return { name: given.at, surname: surname.at }
  if (full && rank(full) >= rank(given) - 1) return whole(full)
  const lone = given ?? surname
  const partner = (kind: WordKind) =>
    best(nameLike(columns), (column) => (holdsWholeNames(column) ? 0 : shareOfKind(column, kind) - 0.4))?.at
  if (lone && holdsWholeNames(lone)) return whole(lone)
  if (person && share(person, looksLikeName) >= 0.5) {
    return holdsWholeNames(person) || !lone
      ? whole(person)
      : { name: (given ?? person).at, surname: (surname ?? person).at }
  }
  return lone && { name: given?.at ?? partner('given'), surname: surname?.at ?? partner('surname') }
}

function namesByContent(columns: Column[]): Columns | undefined {
  const candidates = nameLike(columns)
  const take = (score: (column: Column) => number) => {
    const column = best(candidates, score)
    if (column) candidates.splice(candidates.indexOf(column), 1)
    return column
  }
  const single = (kind: WordKind, least: number) => (column: Column) =>
    holdsWholeNames(column) ? 0 : shareOfKind(column, kind) - least
  const patronymic = take(single('patronymic', 0.5))?.at
  let given = take(single('given', 0))
  let surname = take(single('surname', 0.25))
  const full = take((column) => (holdsWholeNames(column) ? 0.1 + shareOfKnown(column) : 0))
  if (full && !(given && surname)) {
    // "Анна Ивановна" beside a column of surnames.
    if (surname && share(full, (text) => kindOf(wordsOf(text)[1]) === 'patronymic') > 0.5) given = full
    else if (shareOfKnown(full) > 0 || candidates.length + Number(!!(given ?? surname)) < 2)
      return whole(full)
  }
  if (!given && !surname) {
    const first = candidates.shift()
    if (candidates.length > 0 && /[а-я]/i.test(first?.texts[0] ?? '')) surname = first
    else given = first
  }
  const found = given ?? surname
  if (!found) return undefined
  // Of two neighbours, the one on the right.
  const nearest = take(({ at }) => 1 / Math.abs(at - found.at - 0.1))
  return { name: (given ?? nearest)?.at, surname: (surname ?? nearest)?.at, patronymic }
}

/** A cell's text as a name: "1. Анна Петрова <anna@example.org>" less the number, the address, quotes and a closing remark. */
export const nameIn = (cell = ''): string =>
  (hasAddress(cell) ? unwrapAddress(cell).label : cell)
    .replace(/^"([^"]*)"?$/, '$1')
    .replace(/^\d{1,3}[.)] ?(?=\p{L})/u, '')
    .replace(/ \([^()]*\)$/, '')
    .trim()

/** Headings decide first, then content. Somebody else's column ("Почта родителя") is the last resort. */
export function findColumns(header: string[], rows: string[][]): Columns {
  const width = Math.max(header.length, ...rows.map((cells) => cells.length))
  // Titles and totals would blur what a column holds, and they seldom have an address.
  const addressed = rows.filter((cells) => cells.some(hasAddress))
  const sample = (addressed.length > 0 ? addressed : rows).slice(0, SAMPLE)
  const columns = Array.from({ length: width }, (_, at): Column => {
    const label = header[at] ?? ''
    const cells = rows.flatMap((row) => row[at] || [])
    const texts = sample.flatMap((row) => nameIn(row[at]) || [])
    return { at, label, heading: headingOf(label), addresses: cells.filter(hasAddress).length, texts }
  })
  const names = namesByHeading(columns, 1) ?? namesByContent(columns) ?? namesByHeading(columns, 0)
  return {
    ...names,
    email: emailColumn(columns, rows.length)?.at,
    patronymic: headed(columns, 'patronymic', 1)?.at ?? names?.patronymic,
  }
}

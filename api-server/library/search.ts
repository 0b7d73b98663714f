import { type AnyColumn, and, or, type SQL, sql } from 'drizzle-orm'
import { decks } from '#schema/db/decks.ts'
import { sortKeyOf } from '#schema/sort-key.ts'
import { cleanLine, searchForms, wordsOf } from '#schema/text.ts'

const MAX_WORDS = 12

/** Each word of the search is part of the name, in any order and case. Undefined for an empty search. */
export function nameMatches(
  table: { name: AnyColumn | SQL; sortKey: AnyColumn },
  search: string,
): SQL | undefined {
  const words = wordsOf(search).slice(0, MAX_WORDS)
  if (words.length > 0)
    return and(...words.map((word) => sql`strpos(${table.sortKey}, ${sortKeyOf(word)}) > 0`))
  return cleanLine(search) ? sql`strpos(${table.name}, ${cleanLine(search)}) > 0` : undefined
}

/** Or the deck's text has the words in any of their forms: «планетами» finds «планета», and "cats" finds "cat". */
export function deckMatches(search: string): SQL | undefined {
  const prefixes = wordsOf(search)
    .slice(0, MAX_WORDS)
    .map((word) => `(${searchForms(word).join(':* | ')}:*)`)
  const inText = sql`${decks.searchWords} @@ to_tsquery('russian', ${prefixes.join(' & ')})`
  return or(nameMatches(decks, search), prefixes.length > 0 ? inText : undefined)
}

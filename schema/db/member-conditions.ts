import { type SQL, sql } from 'drizzle-orm'
import { sortKeyOf } from '../sort-key.ts'
import { groupMembers } from './groups.ts'

/** Narrows a long list to the members whose listed name starts with any word of these names. */
export function mayBeNamed(names: readonly string[]): SQL {
  // One parameter for all: a batch of joins can have more words than a statement can have parameters.
  const words = names.map(sortKeyOf).join(' ')
  return sql`split_part(${groupMembers.sortKey}, ' ', 1) in (select unnest(string_to_array(${words}, ' ')))`
}

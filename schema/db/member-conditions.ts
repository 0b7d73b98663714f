import { inArray, type SQL, sql } from 'drizzle-orm'
import { sortKeyOf } from '../sort-key.ts'
import { groupMembers } from './groups.ts'

/** Narrows a long list to the members whose listed name starts with any word of these names. */
export function mayBeNamed(names: readonly string[]): SQL {
  const words = new Set(names.flatMap((name) => sortKeyOf(name).split(' ')))
  return inArray(sql`split_part(${groupMembers.sortKey}, ' ', 1)`, [...words])
}

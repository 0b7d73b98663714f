import { type AnyColumn, asc, desc, type SQL, type SQLWrapper, sql } from 'drizzle-orm'

/** Byte order, which both databases agree on. */
export const inBytes = (column: SQLWrapper): SQL => sql`${column} collate "C"`

/** A sort and its reverse, as `name` and `name-reverse` are. Dates start with the latest. */
export function orderBy<Key extends string>(
  sort: Key | `${Key}-reverse`,
  columns: Record<Key, SQLWrapper | AnyColumn>,
  ...ties: (SQLWrapper | AnyColumn)[]
): SQL[] {
  const [key, reverse] = sort.split('-') as [Key, string?]
  const isDate = /^(date|last)_/.test(key)
  return [columns[key], ...ties].map(isDate === Boolean(reverse) ? asc : desc)
}

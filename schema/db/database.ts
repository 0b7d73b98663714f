import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'

/**
 * PostgreSQL, PGlite or a transaction on either. PGlite is a single connection: inside a transaction use
 * only that transaction's handle, or the call waits for ever.
 */
export type Database = PgDatabase<PgQueryResultHKT>

/** The row of a statement that always gives one. */
export function only<Row>(rows: readonly Row[]): Row {
  const [row] = rows
  if (row === undefined) throw new Error('The statement returned no row')
  return row
}

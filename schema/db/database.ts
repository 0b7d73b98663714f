import type { SQL } from 'drizzle-orm'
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

/** The rows of a raw statement, which the two drivers wrap differently. */
export async function rowsOf<Row>(db: Database, statement: SQL): Promise<Row[]> {
  const result = (await db.execute(statement)) as Row[] | { rows: Row[] }
  return Array.isArray(result) ? result : result.rows
}

// A backup is a gzipped tar file, in this order: `manifest.json`, `tables/<table>/<page>.json`, `files/<key>` and
// `end.json`. A page is an array of rows, and a row an array of its columns as PostgreSQL writes them as text. So it
// suits PGlite and any version of PostgreSQL alike, and a new table needs no code here.
import { sql } from 'drizzle-orm'
import { readMigrationFiles } from 'drizzle-orm/migrator'
import { z } from 'zod'
import { type Database, only, rowsOf } from '#schema/db/database.ts'
import { MIGRATIONS } from '../platform/database.ts'

export const FORMAT = 'rostra-backup'
export const FORMAT_VERSION = 1

/** What our own files are called. A bucket may hold others. */
export const isFileKey = (key: string): boolean => /^[\w-][\w.~-]*$/.test(key)

export const manifest = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  createdAt: z.string(),
  /** The times that name the migrations which its database had. A restore builds those tables, and then migrates. */
  migrations: z.array(z.number()),
  columns: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.number()),
  jobs: z.array(z.object({ queue: z.string(), id: z.string() })),
})
export type Manifest = z.output<typeof manifest>

export const totals = z.object({ rows: z.int(), files: z.int() })
export type Totals = z.output<typeof totals>

export const migrations = () => readMigrationFiles(MIGRATIONS)

/** What any of our migrations creates. A database may hold other things too, which are not ours to touch. */
export function ownObjects(kind: 'TABLE' | 'FUNCTION'): string[] {
  const text = migrations()
    .flatMap((migration) => migration.sql)
    .join('\n')
  return [...text.matchAll(new RegExp(`CREATE ${kind} "(\\w+)"`, 'g'))].map(([, name = '']) => name)
}

export async function hasTable(db: Database, name: string): Promise<boolean> {
  return only(await rowsOf<{ found: boolean }>(db, sql`select to_regclass(${name}) is not null as found`))
    .found
}

/** None for a table that is not there. */
export function columnsOf(db: Database, table: string) {
  return rowsOf<{ name: string; type: string }>(
    db,
    sql`select attname as name, format_type(atttypid, atttypmod) as type from pg_attribute
      where attrelid = to_regclass(${table}) and attnum > 0 and not attisdropped and attgenerated = '' order by attnum`,
  )
}

/** The last id that each of our tables has given out, by its sequence's name. */
export async function lastIds(db: Database): Promise<Record<string, number>> {
  const sequences = await rowsOf<{ name: string; last: number }>(
    db,
    sql`select sequence.relname as name, coalesce(pg_sequence_last_value(sequence.oid), 0)::float8 as last
      from pg_class sequence join pg_depend on objid = sequence.oid join pg_class owner on owner.oid = refobjid
      where sequence.relkind = 'S' and pg_table_is_visible(owner.oid) and owner.relname in ${ownObjects('TABLE')}`,
  )
  return Object.fromEntries(sequences.map(({ name, last }) => [name, last]))
}

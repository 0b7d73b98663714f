// The database's side of a restore. It all happens in the caller's one transaction.
import { sql } from 'drizzle-orm'
import { type Database, rowsOf } from '#schema/db/database.ts'
import { StartError } from '../platform/config.ts'
import {
  columnsOf,
  FORMAT_VERSION,
  hasTable,
  lastIds,
  type Manifest,
  migrations,
  ownObjects,
} from './format.ts'

/** Ids that were given out after the backup are not given again: browsers keep their copies of decks by id. */
const ID_GAP = 100_000

async function rebuildSchema(tx: Database, backup: Manifest): Promise<void> {
  const wanted = migrations().slice(0, backup.migrations.length)
  if (
    backup.version > FORMAT_VERSION ||
    backup.migrations.some((at, index) => wanted[index]?.folderMillis !== at)
  )
    throw new StartError('This backup was made by a newer version of Rostra. Restore it with that one.')
  for (const kind of ['TABLE', 'FUNCTION'] as const) {
    for (const name of ownObjects(kind))
      await tx.execute(sql`drop ${sql.raw(kind)} if exists ${sql.identifier(name)} cascade`)
  }
  await tx.execute(sql`drop table if exists drizzle.__drizzle_migrations`)
  if (await hasTable(tx, 'pgboss.job')) await tx.execute(sql`drop schema pgboss cascade`)
  // Drizzle's own record. Its migrator cannot stop at a given migration, nor run inside a transaction.
  await tx.execute(sql`create schema if not exists drizzle`)
  await tx.execute(
    sql`create table drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`,
  )
  for (const { sql: statements, hash, folderMillis } of wanted) {
    for (const statement of statements) await tx.execute(sql.raw(statement))
    await tx.execute(
      sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
    )
  }
}

/** Replaces our tables by empty ones, as they were when the backup was made, that take rows in any order. */
export async function beginLoading(tx: Database, backup: Manifest) {
  const replaced = await lastIds(tx)
  await rebuildSchema(tx, backup)
  const tables = ownObjects('TABLE')
  const allKeys = await rowsOf<{ owner: string; name: string; definition: string }>(
    tx,
    sql`select relname as owner, conname as name, pg_get_constraintdef(key.oid) as definition
      from pg_constraint key join pg_class on pg_class.oid = conrelid where contype = 'f' and pg_table_is_visible(conrelid)`,
  )
  const keys = allKeys.filter(({ owner }) => tables.includes(owner))
  for (const { owner, name } of keys)
    await tx.execute(sql`alter table ${sql.identifier(owner)} drop constraint ${sql.identifier(name)}`)

  return {
    /** Returns how many rows the page had. */
    async addPage(table: string, page: string): Promise<number> {
      const types = new Map(
        (tables.includes(table) ? await columnsOf(tx, table) : []).map(({ name, type }) => [name, type]),
      )
      const columns = backup.columns[table] ?? []
      if (types.size === 0 || columns.some((name) => !types.has(name)))
        throw new StartError(`The backup is damaged: its table ${table} is not as its migrations make it.`)
      const names = sql.join(
        columns.map((name) => sql.identifier(name)),
        sql`, `,
      )
      const values = sql.raw(
        columns.map((name, index) => `(value->>${index})::${types.get(name)}`).join(', '),
      )
      const added = await rowsOf(
        tx,
        sql`insert into ${sql.identifier(table)} (${names}) overriding system value
          select ${values} from json_array_elements(${page}::text::json) returning 1`,
      )
      return added.length
    },
    /** Checks every reference between the rows. */
    async finish(): Promise<void> {
      for (const { owner, name, definition } of keys)
        await tx.execute(
          sql`alter table ${sql.identifier(owner)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
        )
      for (const [name, last] of Object.entries(backup.sequences))
        await tx.execute(
          sql`select setval(to_regclass(quote_ident(${name})), ${Math.max(last, replaced[name] ?? 0) + ID_GAP})`,
        )
    },
  }
}

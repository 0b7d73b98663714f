import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { sql } from 'drizzle-orm'
import { extract } from 'tar-stream'
import { users } from '#schema/db/accounts.ts'
import { type Database, rowsOf } from '#schema/db/database.ts'
import { inProcessBus } from '../platform/bus.ts'
import { type Config, StartError } from '../platform/config.ts'
import { connectDatabase, MIGRATIONS, type OpenDatabase } from '../platform/database.ts'
import { createFileStore, type FileStore } from '../platform/files.ts'
import { isQueue, startJobs } from '../platform/jobs.ts'
import { jsonIn } from '../platform/json.ts'
import { hasTable, isFileKey, type Manifest, manifest, ownObjects, type Totals, totals } from './format.ts'
import { beginLoading } from './load-tables.ts'

/** Above the largest file, and a page of the largest rows. */
const ENTRY_BYTES = 500 * 1024 * 1024
const NO_BACKUP = 'This file is not a backup made by `rostra backup`.'

/** It ends only once the whole file's checksum has been seen to be right. */
async function* entriesOf(source: Readable): AsyncGenerator<{ name: string; content: Buffer }> {
  const archive = extract()
  const read = pipeline(source, createGunzip(), archive)
  read.catch(() => {})
  let isFirst = true
  try {
    for await (const entry of archive) {
      if ((entry.header.size ?? 0) > ENTRY_BYTES) throw new Error(`${entry.header.name} is over 500 MB`)
      yield { name: entry.header.name, content: await buffer(entry) }
      isFirst = false
    }
    await read
  } catch (error) {
    const cause = error instanceof Error ? error.message : ''
    throw new StartError(isFirst ? NO_BACKUP : `The backup is damaged or cut short: ${cause}`)
  }
}

async function checkTarget(db: Database, replace: boolean): Promise<void> {
  const nodes = sql`select 1 from pg_stat_activity where datname = current_database() and application_name = 'rostra node'`
  if ((await rowsOf(db, nodes)).length > 0)
    throw new StartError('A server is running on this database. Stop every node first.')
  if (!(await hasTable(db, 'server_values'))) {
    for (const table of [...ownObjects('TABLE'), 'pgboss.job', 'drizzle.__drizzle_migrations']) {
      if (await hasTable(db, table))
        throw new StartError(`This database has another program's table ${table}. Restore into an empty one.`)
    }
  } else if (!replace && (await db.$count(users)) > 0)
    throw new StartError('This database has accounts. To delete all that it holds, add --replace.')
}

async function load(tx: Database, store: FileStore, source: Readable) {
  const entries = entriesOf(source)
  const first = await entries.next()
  const backup = first.value?.name === 'manifest.json' && manifest.safeParse(jsonIn(first.value.content)).data
  if (!backup) throw new StartError(NO_BACKUP)
  const tables = await beginLoading(tx, backup)
  const loaded = { rows: 0, files: 0 }
  let expected: Totals | undefined
  for await (const { name, content } of entries) {
    const [, table] = /^tables\/(\w+)\/\d+\.json$/.exec(name) ?? []
    const [, key] = /^files\/(.+)$/.exec(name) ?? []
    if (table) loaded.rows += await tables.addPage(table, content.toString())
    else if (key && isFileKey(key)) await store.put(key, content).then(() => loaded.files++)
    else if (name === 'end.json') expected = totals.safeParse(jsonIn(content)).data
  }
  if (expected?.rows !== loaded.rows || expected.files !== loaded.files)
    throw new StartError('The backup is damaged or cut short: it lacks some of its rows or files.')
  await tables.finish()
  return { backup, loaded }
}

async function queueAgain(database: OpenDatabase, { jobs: unfinished }: Manifest): Promise<void> {
  const ignore = () => {}
  const jobs = await startJobs(database, inProcessBus(), { info: ignore, warn: ignore, error: ignore })
  try {
    for (const { queue, id } of unfinished) if (isQueue(queue)) await jobs.enqueue(database.db, queue, id)
  } finally {
    await jobs.stop()
  }
}

/** The database changes in one transaction, so a backup that turns out to be damaged leaves it as it was. */
export async function restoreBackup(config: Config, source: Readable, replace: boolean) {
  const database = await connectDatabase(config, 'command')
  try {
    const { backup, loaded } = await database.exclusively(async () => {
      await checkTarget(database.db, replace)
      const restored = await database.db.transaction((tx) => load(tx, createFileStore(config), source))
      await database.migrate(MIGRATIONS)
      return restored
    })
    await queueAgain(database, backup)
    return { ...loaded, createdAt: backup.createdAt }
  } finally {
    await database.close()
  }
}

import type { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { sql } from 'drizzle-orm'
import { pack } from 'tar-stream'
import { type Database, rowsOf } from '#schema/db/database.ts'
import { files } from '#schema/db/files.ts'
import { pictureKeyOf } from '../media/pictures.ts'
import { type Config, StartError } from '../platform/config.ts'
import { createFileStore, isMissing } from '../platform/files.ts'
import {
  columnsOf,
  FORMAT,
  FORMAT_VERSION,
  hasTable,
  isFileKey,
  lastIds,
  type Manifest,
  migrations,
  ownObjects,
  type Totals,
} from './format.ts'
import { readDatabase } from './read-database.ts'

/** A page aims at so many characters. One row, such as a deck's version, can be far more. */
const PAGE = { length: 4_000_000, firstRows: 4, rows: 2000 }

type Add = (name: string, content: string | Buffer) => Promise<void>
type Warn = (message: string) => void

async function describe(tx: Database): Promise<Manifest> {
  const applied = await rowsOf<{ at: number }>(
    tx,
    sql`select created_at::float8 as at from drizzle.__drizzle_migrations order by 1`,
  )
  if (applied.length > migrations().length)
    throw new StartError(
      'This database has been used by a newer version of Rostra. Make the backup with that one.',
    )
  const columns: Manifest['columns'] = {}
  for (const table of ownObjects('TABLE')) {
    const found = await columnsOf(tx, table)
    if (found.length > 0) columns[table] = found.map(({ name }) => name)
  }
  const unfinished = sql`select name as queue, data->>'id' as id from pgboss.job where state < 'completed'`
  return {
    ...{ format: FORMAT, version: FORMAT_VERSION, createdAt: new Date().toISOString(), columns },
    migrations: applied.map(({ at }) => at),
    sequences: await lastIds(tx),
    jobs: (await hasTable(tx, 'pgboss.job')) ? await rowsOf(tx, unfinished) : [],
  }
}

async function addTable(tx: Database, table: string, columns: string[], add: Add): Promise<number> {
  const texts = sql.join(
    columns.map((name) => sql`${sql.identifier(name)}::text`),
    sql`, `,
  )
  await tx.execute(
    sql`declare pages no scroll cursor for select to_json(array[${texts}])::text as row from ${sql.identifier(table)}`,
  )
  let total = 0
  for (let [page, size] = [1, PAGE.firstRows]; ; page++) {
    const rows = await rowsOf<{ row: string }>(tx, sql.raw(`fetch ${size} from pages`))
    if (rows.length === 0) break
    const text = `[${rows.map(({ row }) => row).join(',\n')}]`
    await add(`tables/${table}/${page}.json`, text)
    total += rows.length
    size = Math.min(PAGE.rows, size * 2, Math.ceil((size * PAGE.length) / text.length))
  }
  await tx.execute(sql`close pages`)
  return total
}

/** A wrong DATA_DIR or bucket must not pass for a server with no pictures. */
function checkPictures(lacking: Set<string>, all: number, warn: Warn): void {
  if (lacking.size === 0) return
  if (lacking.size === all)
    throw new StartError(
      `None of the database's ${all} pictures is among the files. Check DATA_DIR and S3_*.`,
    )
  warn(`${lacking.size} of the database's ${all} pictures are not among the files, and so not in the backup.`)
}

async function addAll(config: Config, add: Add, warn: Warn): Promise<Totals> {
  const totals = { rows: 0, files: 0 }
  const pictures = await readDatabase(config, async (tx) => {
    await tx.execute(sql`select set_config('datestyle', 'ISO', true), set_config('timezone', 'UTC', true)`)
    const manifest = await describe(tx)
    await add('manifest.json', JSON.stringify(manifest))
    for (const [table, columns] of Object.entries(manifest.columns))
      totals.rows += await addTable(tx, table, columns, add)
    return tx.select({ id: files.id, ownerId: files.ownerId }).from(files)
  })
  // After the rows: a file is stored before the row that names it.
  const store = createFileStore(config)
  const lacking = new Set(pictures.map((picture) => pictureKeyOf(picture, 'full')))
  for await (const key of store.keys()) {
    if (!isFileKey(key)) {
      warn(`${JSON.stringify(key)} is not one of Rostra's files, and is left out.`)
      continue
    }
    const content = await store
      .get(key)
      .catch((error: unknown) => (isMissing(error) ? null : Promise.reject(error)))
    if (!content) continue
    await add(`files/${key}`, content)
    lacking.delete(key)
    totals.files++
  }
  checkPictures(lacking, pictures.length, warn)
  await add('end.json', JSON.stringify(totals))
  return totals
}

/** The database as it was at one moment, and the files. Servers may go on running meanwhile. */
export async function writeBackup(config: Config, destination: Writable, warn: Warn): Promise<Totals> {
  const archive = pack()
  const written = pipeline(archive, createGzip({ level: 3 }), destination)
  const add: Add = (name, content) =>
    new Promise((resolve, reject) => {
      archive
        .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
        .on('error', reject)
    })
  const added = addAll(config, add, warn).then(
    (totals) => {
      archive.finalize()
      return totals
    },
    (error: Error) => {
      archive.destroy(error)
      throw error
    },
  )
  // Both are awaited, so that the copy of the database is gone before a failure is reported.
  await Promise.allSettled([added, written])
  await written
  return added
}

import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type SQL, sql } from 'drizzle-orm'
import type { Database } from '#schema/db/database.ts'
import { type Config, StartError } from './config.ts'
import { lockDataDir } from './data-lock.ts'
import { packagePath } from './package-root.ts'

export interface OpenDatabase {
  db: Database
  /** Runs several statements, with their own BEGIN and COMMIT, on one connection. Gives the last rows. */
  runScript(text: string): Promise<unknown[]>
  close(): Promise<void>
}

const MIGRATIONS = { migrationsFolder: packagePath('migrations') }
const MIGRATION_LOCK = 7_050_001

/** The rows of a raw statement, which the two drivers wrap differently. */
export async function rowsOf<Row>(db: Database, statement: SQL): Promise<Row[]> {
  const result = (await db.execute(statement)) as Row[] | { rows: Row[] }
  return Array.isArray(result) ? result : result.rows
}

async function openPglite(dataDir: string): Promise<OpenDatabase> {
  const [{ PGlite }, { drizzle }, { migrate }] = await Promise.all([
    import('@electric-sql/pglite'),
    import('drizzle-orm/pglite'),
    import('drizzle-orm/pglite/migrator'),
  ])
  const unlock = await lockDataDir(dataDir)
  try {
    const folder = join(dataDir, 'db')
    if (!existsSync(folder)) {
      // Made under another name, so that a first start that is killed leaves no half of a database.
      const draft = `${folder}.new`
      await rm(draft, { recursive: true, force: true })
      await (await PGlite.create(draft)).close()
      await rename(draft, folder)
    }
    const client = await PGlite.create(folder)
    const db = drizzle(client, { casing: 'snake_case' })
    await migrate(db, MIGRATIONS)
    return {
      db,
      async runScript(text) {
        const results = await client.exec(text).catch(async (error: unknown) => {
          await client.exec('rollback')
          throw error
        })
        return results.at(-1)?.rows ?? []
      },
      close: () => client.close().finally(unlock),
    }
  } catch (error) {
    await unlock()
    throw error
  }
}

async function openPostgres(url: string): Promise<OpenDatabase> {
  const [{ default: postgres }, { drizzle }, { migrate }] = await Promise.all([
    import('postgres'),
    import('drizzle-orm/postgres-js'),
    import('drizzle-orm/postgres-js/migrator'),
  ])
  // In seconds. The driver's own backoff grows to 20, and a class would wait that long after an outage.
  const options = { onnotice: () => {}, connect_timeout: 10, backoff: () => 0.3 }
  const client = postgres(url, options)
  const single = postgres(url, { ...options, max: 1, idle_timeout: 30 })
  const close = async () => {
    await Promise.all([client.end({ timeout: 5 }), single.end({ timeout: 5 })])
  }
  try {
    await single`select pg_advisory_lock(${MIGRATION_LOCK})`.catch((error: Error & { code?: string }) => {
      throw new StartError(`DATABASE_URL does not lead to a database: ${error.message || error.code}`)
    })
    await migrate(drizzle(single), MIGRATIONS)
    await single`select pg_advisory_unlock(${MIGRATION_LOCK})`
  } catch (error) {
    await close()
    throw error
  }
  return {
    db: drizzle(client, { casing: 'snake_case' }),
    runScript: async (text) =>
      single.unsafe(text).catch(async (error: unknown) => {
        await single`rollback`
        throw error
      }),
    close,
  }
}

/** Opens the database and brings its tables up to date. */
export async function openDatabase({ databaseUrl, dataDir }: Config): Promise<OpenDatabase> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartError(`DATA_DIR cannot be created: ${error.message}`)
  })
  return databaseUrl ? openPostgres(databaseUrl) : openPglite(dataDir)
}

export async function ping(db: Database): Promise<void> {
  await db.execute(sql`select 1`)
}

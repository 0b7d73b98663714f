import { mkdir } from 'node:fs/promises'
import { sql } from 'drizzle-orm'
import type { Database } from '#schema/db/database.ts'
import { type Config, StartError } from './config.ts'
import { packagePath } from './package-root.ts'

export interface OpenDatabase {
  db: Database
  /** Runs several statements, with their own BEGIN and COMMIT, on one connection. Gives the last rows. */
  runScript(text: string): Promise<unknown[]>
  /** For changes of the schema: no other node runs such a task meanwhile. */
  exclusively<Result>(task: () => Promise<Result>): Promise<Result>
  migrate(from: typeof MIGRATIONS): Promise<void>
  close(): Promise<void>
}

export const MIGRATIONS = { migrationsFolder: packagePath('migrations') }

/** Opens the database as it is. A `command` is no node: it may be slow, and nobody waits for it to stop. */
export async function connectDatabase(
  { databaseUrl, dataDir }: Config,
  user: 'node' | 'command',
): Promise<OpenDatabase> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartError(`DATA_DIR cannot be created: ${error.message}`)
  })
  return databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl, user)
    : (await import('./pglite.ts')).openPglite(dataDir)
}

/** Opens the database and brings its tables up to date. */
export async function openDatabase(config: Config): Promise<OpenDatabase> {
  const database = await connectDatabase(config, 'node')
  try {
    await database.exclusively(() => database.migrate(MIGRATIONS))
    return database
  } catch (error) {
    await database.close()
    throw error
  }
}

export async function ping(db: Database): Promise<void> {
  await db.execute(sql`select 1`)
}

import type { Database } from '#schema/db/database.ts'
import { type Config, StartError } from '../platform/config.ts'
import { connectDatabase } from '../platform/database.ts'
import { withCopy } from '../platform/pglite-copies.ts'
import { hasTable } from './format.ts'

/** Gives `use` the database as it is at this moment, whether or not servers are running on it. It is not migrated. */
export function readDatabase<Result>(
  config: Config,
  use: (tx: Database) => Promise<Result>,
): Promise<Result> {
  async function read(dataDir: string): Promise<Result> {
    const { db, close } = await connectDatabase({ ...config, dataDir }, 'command')
    try {
      if (!(await hasTable(db, 'server_values')))
        throw new StartError('This database has never been used by Rostra. Check DATA_DIR and DATABASE_URL.')
      return await db.transaction(use, { isolationLevel: 'repeatable read', accessMode: 'read only' })
    } finally {
      await close()
    }
  }
  return config.databaseUrl ? read(config.dataDir) : withCopy(config.dataDir, read)
}

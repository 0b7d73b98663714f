import { existsSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'
import { StartError } from './config.ts'
import { lockDataDir } from './data-lock.ts'
import type { OpenDatabase } from './database.ts'
import { serveCopies } from './pglite-copies.ts'

export async function openPglite(dataDir: string): Promise<OpenDatabase> {
  // V8 would compile much of PostgreSQL a second time just as the first room fills, which costs more than it saves.
  setFlagsFromString('--wasm-tiering-budget=50000000')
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
    const client = await PGlite.create(folder).catch((error: Error) => {
      throw new StartError(
        `The database in ${folder} does not open: ${error.message}. If it is damaged, move that folder away and run \`rostra restore\`.`,
      )
    })
    const db = drizzle(client, { casing: 'snake_case' })
    const stopCopying = serveCopies(dataDir, (copy) => client.transaction(copy))
    return {
      db,
      async runScript(text) {
        const results = await client.exec(text).catch(async (error: unknown) => {
          await client.exec('rollback')
          throw error
        })
        return results.at(-1)?.rows ?? []
      },
      exclusively: (task) => task(),
      migrate: (from) => migrate(db, from),
      async close() {
        await stopCopying()
        await client.close().finally(unlock)
      },
    }
  } catch (error) {
    await unlock()
    throw error
  }
}

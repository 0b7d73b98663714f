import { drizzle } from 'drizzle-orm/postgres-js'
import { migrate } from 'drizzle-orm/postgres-js/migrator'
import postgres from 'postgres'
import { StartError } from './config.ts'
import type { OpenDatabase } from './database.ts'

const SCHEMA_LOCK = 7_050_001
/** A node that freezes, or whose machine vanishes, keeps its locks for this long and not until TCP gives up. */
const ABANDONED_MS = 15_000

export async function openPostgres(url: string, user: 'node' | 'command'): Promise<OpenDatabase> {
  const options = {
    onnotice: () => {},
    // In seconds. The driver's own backoff grows to 20, and a class would wait that long after an outage.
    connect_timeout: 10,
    backoff: () => 0.3,
    connection: {
      application_name: `rostra ${user}`,
      ...(user === 'node' && { idle_in_transaction_session_timeout: ABANDONED_MS }),
    },
  }
  const client = postgres(url, options)
  const single = postgres(url, { ...options, max: 1, idle_timeout: 30 })
  const close = async () => {
    await Promise.all([client.end({ timeout: 5 }), single.end({ timeout: 5 })])
  }
  await single`select 1`.catch(async (error: Error & { code?: string }) => {
    await close()
    throw new StartError(`DATABASE_URL does not lead to a database: ${error.message || error.code}`)
  })
  return {
    db: drizzle(client, { casing: 'snake_case' }),
    runScript: async (text) =>
      single.unsafe(text).catch(async (error: unknown) => {
        await single`rollback`
        throw error
      }),
    async exclusively(task) {
      // The lock lasts as long as its connection, so that one must not be closed for being idle or old.
      const holder = postgres(url, { ...options, max: 1, max_lifetime: null })
      try {
        await holder`select pg_advisory_lock(${SCHEMA_LOCK})`
        return await task()
      } finally {
        await holder.end({ timeout: 5 })
      }
    },
    migrate: (from) => migrate(drizzle(single), from),
    close,
  }
}

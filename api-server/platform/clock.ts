import { sql } from 'drizzle-orm'
import { repeat } from '#collab-server/repeat.ts'
import type { Clock, Log } from '#collab-server/services.ts'
import { type Database, only, rowsOf } from '#schema/db/database.ts'

const MEASURE_EVERY_MS = 60_000

/** This machine's clock, corrected to the database's, so that all nodes agree on deadlines. */
export async function startClock(db: Database, log: Log): Promise<Clock & { stop(): Promise<void> }> {
  let offset = 0

  async function measure(): Promise<void> {
    const before = Date.now()
    const rows = await rowsOf<{ ms: number }>(
      db,
      sql`select (extract(epoch from clock_timestamp()) * 1000)::float8 as ms`,
    )
    const after = Date.now()
    // The database read its clock between the two. Move the offset only as far as that proves it wrong.
    const { ms } = only(rows)
    offset = Math.round(Math.min(ms - before, Math.max(ms - after, offset)))
  }

  await measure()
  return { now: () => Date.now() + offset, stop: repeat(MEASURE_EVERY_MS, log, 'Reading the clock', measure) }
}

import { type SQL, sql } from 'drizzle-orm'
import type { RunKey } from '#schema/db/run-conditions.ts'

/** As stored: a large batch is compressed about tenfold. */
const PAGE_BYTES = 12_000
const PAGE_ROWS = 400

/**
 * The next batches of a run, as a table of `seq` and `events`. A batch holds one event or thousands, so a page is
 * bounded by its size: one statement holds PGlite, and with it every live room.
 */
export const batchesAfter = ({ sessionId, run }: RunKey, after: number): SQL => sql`(
  select seq, events from (
    select seq, events, sum(pg_column_size(events)) over (order by seq) - pg_column_size(events) as before
    from (
      select seq, events from session_batches
      where session_id = ${sessionId} and run = ${run} and seq > ${after} order by seq limit ${PAGE_ROWS}
    ) batches
  ) sized where before < ${PAGE_BYTES}
) page`

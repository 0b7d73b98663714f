// What a worker may read of stored runs. Pages are small and leave as JSON text, unparsed, because this thread
// serves the live rooms too.

import { and, asc, eq, gt, type SQL, sql } from 'drizzle-orm'
import { nextTurn } from '#collab-server/next-turn.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Database } from '#schema/db/database.ts'
import { rowsOf } from '#schema/db/database.ts'
import { groupMembers } from '#schema/db/groups.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { isOfRun, type RunKey } from '#schema/db/run-conditions.ts'
import { seats, sessionRuns } from '#schema/db/sessions.ts'
import { batchesAfter } from './log-pages.ts'

const PEOPLE_AT_ONCE = 1000

function found<Row>([row]: Row[]): Row {
  // It was deleted while it was being read.
  if (!row) throw new ApiError('session_not_found')
  return row
}

export function runReader(db: Database) {
  async function asJson(page: SQL): Promise<string> {
    await nextTurn()
    const rows = await rowsOf<{ text: string }>(
      db,
      sql`select coalesce(json_agg(page.row), '[]')::text as text from (${page}) page`,
    )
    return rows[0]?.text ?? '[]'
  }

  return {
    async snapshot(key: RunKey): Promise<string> {
      const text = sql<string>`${sessionRuns.snapshot}::text`
      return found(await db.select({ text }).from(sessionRuns).where(isOfRun(sessionRuns, key))).text
    },

    /** The events of the next few batches, as a list of lists. Null after the last. */
    async log(key: RunKey, after: number): Promise<{ seq: number; text: string } | null> {
      await nextTurn()
      const [page] = await rowsOf<{ seq: number | null; text: string }>(
        db,
        sql`select max(seq) as seq, string_agg(events::text, ',' order by seq) as text from ${batchesAfter(key, after)}`,
      )
      return page?.seq ? { seq: page.seq, text: `[${page.text}]` } : null
    },

    /** The next few `Attendee`s. */
    people(key: RunKey, after: number): Promise<string> {
      const row = sql`json_build_object('seat', ${seats.seat}, 'name', ${seats.name}, 'email', ${seats.email},
        'memberId', ${seats.memberId}, 'erased', ${seats.erased})`.as('row')
      const where = and(isOfRun(seats, key), gt(seats.seat, after))
      return asJson(
        db.select({ row }).from(seats).where(where).orderBy(asc(seats.seat)).limit(PEOPLE_AT_ONCE).getSQL(),
      )
    },

    async marks(key: RunKey): Promise<string | null> {
      const text = sql<string | null>`${runSummaries.marks}::text`
      const [row] = await db.select({ text }).from(runSummaries).where(isOfRun(runSummaries, key))
      return row?.text ?? null
    },

    /** The next few `Listed` members, each with its `sortKey`. */
    members(groupId: number, after: number): Promise<string> {
      const { id, name, surname, email, sortKey, createdAt } = groupMembers
      const row =
        sql`json_build_object('id', ${id}, 'name', ${name}, 'surname', ${surname}, 'email', coalesce(${email}, ''),
        'sortKey', ${sortKey}, 'addedAt', floor(extract(epoch from ${createdAt}) * 1000))`.as('row')
      const where = and(eq(groupMembers.groupId, groupId), gt(id, after))
      return asJson(
        db.select({ row }).from(groupMembers).where(where).orderBy(asc(id)).limit(PEOPLE_AT_ONCE).getSQL(),
      )
    },
  }
}

export type RunReader = ReturnType<typeof runReader>

import { and, eq, sql } from 'drizzle-orm'
import { labelOf } from '#collab-server/live/seating.ts'
import { nextTurn } from '#collab-server/next-turn.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Database } from '#schema/db/database.ts'
import { rowsOf } from '#schema/db/database.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { isOfRun, type RunKey } from '#schema/db/run-conditions.ts'
import { seats, sessionBatches, sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Change } from '#schema/live/change.ts'
import { eraserOf, STEERING } from '#schema/live/erasure.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import { withdrawReports } from '../export/expiry.ts'
import type { Services } from '../services.ts'
import { batchesAfter } from './log-pages.ts'

type Seat = RunKey & { seat: number }

async function repairsOf(db: Database, key: RunKey): Promise<Change[]> {
  const changes: Change[] = []
  for (let after = 0; ; await nextTurn()) {
    const rows = await rowsOf<{ seq: number; changes: string }>(
      db,
      sql`select seq, jsonb_path_query_array(events, '$[*].change')::text as changes
        from ${batchesAfter(key, after)} order by seq`,
    )
    const last = rows.at(-1)
    if (!last) return changes
    after = last.seq
    changes.push(...rows.flatMap((row): Change[] => JSON.parse(row.changes)))
  }
}

/** Blanks the seat's words in the batches after `from`, and gives the last batch that it looked at. */
async function blankLog(
  db: Database,
  { seat, ...key }: Seat,
  erase: (event: LiveEvent) => LiveEvent,
  from: number,
): Promise<number> {
  const typed = `$[*] ? (@.seat == ${seat} && (@.text.type() == "string" || @.value.type() == "string"))`
  const steering = `$[*] ? (${STEERING.map((type) => `@.type == "${type}"`).join(' || ')})`
  for (let after = from; ; await nextTurn()) {
    const rows = await rowsOf<{ seq: number; typed: boolean; steps: string }>(
      db,
      sql`select seq, jsonb_path_exists(events, ${typed}::jsonpath) as typed,
        jsonb_path_query_array(events, ${steering}::jsonpath)::text as steps
        from ${batchesAfter(key, after)} order by seq`,
    )
    const last = rows.at(-1)
    if (!last) return after
    after = last.seq
    for (const { seq, typed, steps } of rows) {
      if (!typed) {
        for (const step of JSON.parse(steps)) erase(step)
        continue
      }
      const batch = and(eq(sessionBatches.sessionId, key.sessionId), eq(sessionBatches.seq, seq))
      // The lock keeps two erasures from undoing each other.
      await db.transaction(async (tx) => {
        const [row] = await tx.select().from(sessionBatches).where(batch).for('update')
        const events = row?.events.map(erase)
        if (events) await tx.update(sessionBatches).set({ events }).where(batch)
      })
    }
  }
}

/**
 * The log is blanked first, in short steps that can be repeated. The name goes last, in one transaction with what
 * the seat has typed meanwhile, so a seat that reads as erased is erased in full. Its phone loses it.
 */
export async function eraseParticipant(services: Services, who: Seat): Promise<void> {
  const { db, bus } = services
  const { sessionId, seat } = who
  const isSeat = and(isOfRun(seats, who), eq(seats.seat, seat))
  const [found] = await db
    .select({ snapshot: sessionRuns.snapshot })
    .from(seats)
    .innerJoin(sessionRuns, isOfRun(sessionRuns, who))
    .where(isSeat)
  if (!found) throw new ApiError('not_found')
  const erase = eraserOf(found.snapshot, seat, await repairsOf(db, who))
  const blanked = await blankLog(db, who, erase, 0)

  const session = await db.transaction(async (tx) => {
    const [head] = await tx
      .update(sessions)
      .set({ erasures: sql`${sessions.erasures} + 1`, headSeq: sql`${sessions.headSeq} + 1` })
      .where(eq(sessions.id, sessionId))
      .returning()
    if (!head) throw new ApiError('session_not_found')
    await blankLog(tx, who, erase, blanked)
    await tx
      .update(seats)
      .set({
        name: labelOf(seat),
        email: null,
        memberId: sql`case when ${seats.memberId} is not null then 0 end`,
        addressHash: null,
        tokenHash: '',
        erased: true,
      })
      .where(isSeat)
    await tx
      .insert(sessionBatches)
      .values({ sessionId, run: who.run, seq: head.headSeq, events: [{ type: 'vacated', seat }] })
    await tx.delete(runSummaries).where(isOfRun(runSummaries, who))
    return head
  })
  bus.publish('session-updated', { sessionId, seq: session.headSeq })
  await withdrawReports(services, [session])
}

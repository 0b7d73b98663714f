import { and, eq, sql } from 'drizzle-orm'
import { labelOf } from '#collab-server/live/seating.ts'
import { nextTurn } from '#collab-server/next-turn.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Database } from '#schema/db/database.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { seats, sessionBatches, sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Slide } from '#schema/deck/deck.ts'
import { withoutWords } from '#schema/live/erasure.ts'
import { withdrawReports } from '../export/expiry.ts'
import { rowsOf } from '../platform/database.ts'
import type { Services } from '../services.ts'
import { isOf } from './archive-reader.ts'
import { batchesAfter, type RunKey } from './log-pages.ts'

type Seat = RunKey & { seat: number }

/** Blanks the seat's words in the batches after `from`, and gives the last batch that it looked at. */
async function blankLog(
  db: Database,
  { seat, ...key }: Seat,
  slides: readonly Slide[],
  from: number,
): Promise<number> {
  const typed = `$[*] ? (@.seat == ${seat} && (@.text.type() == "string" || @.value.type() == "string"))`
  for (let after = from; ; await nextTurn()) {
    const rows = await rowsOf<{ seq: number; typed: boolean }>(
      db,
      sql`select seq, jsonb_path_exists(events, ${typed}::jsonpath) as typed from ${batchesAfter(key, after)} order by seq`,
    )
    const last = rows.at(-1)
    if (!last) return after
    after = last.seq
    for (const { seq } of rows.filter((row) => row.typed)) {
      const batch = and(eq(sessionBatches.sessionId, key.sessionId), eq(sessionBatches.seq, seq))
      // The lock keeps two erasures from undoing each other.
      await db.transaction(async (tx) => {
        const [row] = await tx.select().from(sessionBatches).where(batch).for('update')
        const events = row?.events.map((event) => withoutWords(event, seat, slides))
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
  const isSeat = and(isOf(seats, who), eq(seats.seat, seat))
  const [found] = await db
    .select({ snapshot: sessionRuns.snapshot })
    .from(seats)
    .innerJoin(sessionRuns, isOf(sessionRuns, who))
    .where(isSeat)
  if (!found) throw new ApiError('not_found')
  const { slides } = found.snapshot
  const blanked = await blankLog(db, who, slides, 0)

  const session = await db.transaction(async (tx) => {
    const [head] = await tx
      .update(sessions)
      .set({ erasures: sql`${sessions.erasures} + 1`, headSeq: sql`${sessions.headSeq} + 1` })
      .where(eq(sessions.id, sessionId))
      .returning()
    if (!head) throw new ApiError('session_not_found')
    await blankLog(tx, who, slides, blanked)
    await tx
      .update(seats)
      .set({
        name: labelOf(seat),
        email: null,
        memberId: null,
        addressHash: null,
        tokenHash: '',
        erased: true,
      })
      .where(isSeat)
    await tx.delete(runSummaries).where(isOf(runSummaries, who))
    return head
  })
  bus.publish('session-updated', { sessionId, seq: session.headSeq })
  await withdrawReports(services, [session])
}

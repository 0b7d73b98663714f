import { eq, sql } from 'drizzle-orm'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { isOfRun } from '#schema/db/run-conditions.ts'
import { sessionBatches, sessions } from '#schema/db/sessions.ts'
import type { Amendment } from '#schema/live/decide.ts'
import type { Refusal } from '#schema/live/messages.ts'
import type { Services } from '../services.ts'
import { roomOf } from '../sessions/find-sessions.ts'
import type { findRun } from './find-run.ts'
import type { RunRef } from './fold-run.ts'

const ERRORS: Partial<Record<Refusal, ErrorCode>> = {
  stale: 'question_not_asked',
  answer_invalid: 'key_invalid',
  limit_reached: 'repairs_exceeded',
}

/**
 * No room holds a run that a restart has replaced, so its fold in the report worker decides. Two amendments that cross
 * do no harm: each event says what to change, and not what the outcome is.
 */
async function amendReplaced(
  { db, bus, clock, reporter }: Services,
  ref: RunRef,
  amendment: Amendment,
): Promise<Refusal | null> {
  const events = await reporter((report) => report.decide(ref, amendment, Math.round(clock.now())))
  if (typeof events === 'string') return events
  if (events.length === 0) return null
  const { sessionId, run } = ref
  const seq = await db.transaction(async (tx) => {
    const [head] = await tx
      .update(sessions)
      .set({ headSeq: sql`${sessions.headSeq} + 1` })
      .where(eq(sessions.id, sessionId))
      .returning({ seq: sessions.headSeq })
    if (!head) throw new ApiError('session_not_found')
    await tx.insert(sessionBatches).values({ sessionId, run, seq: head.seq, events })
    await tx.delete(runSummaries).where(isOfRun(runSummaries, ref))
    return head.seq
  })
  bus.publish('session-updated', { sessionId, seq })
  return null
}

/** An amendment is one more event of the run's log, so the room, every report and every later export follow it. */
export async function amendRun(
  services: Services,
  { session, runCount, ref }: Awaited<ReturnType<typeof findRun>>,
  amendment: Amendment,
): Promise<void> {
  const refusal =
    ref.run === runCount
      ? await services.rooms.run(roomOf(session), amendment)
      : await amendReplaced(services, ref, amendment)
  if (refusal) throw new ApiError(ERRORS[refusal] ?? 'unavailable')
}

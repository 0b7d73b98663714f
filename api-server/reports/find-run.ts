import { eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { sessions } from '#schema/db/sessions.ts'
import type { Services } from '../services.ts'
import { presentedSession } from '../sessions/find-sessions.ts'
import type { RunRef } from './fold-run.ts'

/** A run whose report the user may read. */
export async function findRun(services: Services, userId: number, sessionId: number, run?: number) {
  const session = await presentedSession(services, userId, { id: sessionId }, run)
  const [row] = await services.db
    .select({ runCount: sessions.run, head: sessions.headSeq, erasures: sessions.erasures })
    .from(sessions)
    .where(eq(sessions.id, session.id))
  if (!row) throw new ApiError('session_not_found')
  const { runCount, ...state } = row
  const ref: RunRef = { sessionId: session.id, run: session.run, ...state }
  return { session, runCount, ref }
}

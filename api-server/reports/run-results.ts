import { loadRun } from '#collab-server/live/stored-run.ts'
import type { Session } from '#schema/api/sessions.ts'
import { resultsOf } from '#schema/live/results.ts'
import type { Services } from '../services.ts'

/** One page of a run's results. They come from the stored log, never from a room's memory. */
export async function runResults(
  { db }: Services,
  session: Pick<Session, 'id' | 'run'>,
  { page, limit }: { page: number; limit: number },
) {
  const { state, people } = await loadRun(db, session.id, session.run)
  const { rows, ...asked } = resultsOf(state, people.nameOf)
  const participants = rows
    .slice((page - 1) * limit, page * limit)
    .map((row) => ({ ...row, name: people.nameOf(row.seat), email: people.emailOf(row.seat) }))
  return { participants, totalCount: rows.length, ...asked }
}

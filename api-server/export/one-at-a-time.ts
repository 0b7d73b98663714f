import { and, eq, sql } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { generations } from '#schema/db/ai.ts'
import type { Database } from '#schema/db/database.ts'
import { exportJobs } from '#schema/db/exports.ts'
import { isPending } from './expiry.ts'

/** Names the advisory locks that are taken by a deck's id. */
const EXPORT_LOCKS = 1

/** A presentation has one export at a time, be it a job or a report that AI writes. Holds until `tx` ends. */
export async function refuseSecondExport(tx: Database, deckId: number): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${EXPORT_LOCKS}::int, ${deckId}::int)`)
  const [job] = await tx
    .select({ order: exportJobs.order })
    .from(exportJobs)
    .where(and(eq(exportJobs.subject, 'deck'), eq(exportJobs.subjectId, deckId), isPending))
  const { kind, status } = generations
  const reports = await tx.$count(
    generations,
    and(eq(generations.deckId, deckId), eq(kind, 'report'), eq(status, 'pending')),
  )
  const format = job?.order.format ?? (reports > 0 && 'DOCX')
  if (format) throw new ApiError('export_running', `This presentation is already being exported to ${format}`)
}

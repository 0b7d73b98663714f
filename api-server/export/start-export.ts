import { and, eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { only } from '#schema/db/database.ts'
import { type ExportJob, exportJobs, type Orders } from '#schema/db/exports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { admitReport } from '../plans/enforce.ts'
import type { Services } from '../services.ts'
import { dropOldest, isPending, queueOf } from './expiry.ts'
import { refuseSecondExport } from './one-at-a-time.ts'

type Request = {
  [Subject in keyof Orders]: Pick<
    ExportJob<Subject>,
    'userId' | 'subject' | 'subjectId' | 'order' | 'title' | 'fileName'
  >
}[keyof Orders]

/** Queues the job, and returns its id. */
export async function startExport(services: Services, request: Request): Promise<{ generationUuid: string }> {
  const { db, jobs, clock } = services
  const { userId, subject, subjectId } = request
  const generationUuid = await db.transaction(async (tx) => {
    // The lock makes parallel calls count each other.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update')
    if (
      (await tx.$count(exportJobs, and(eq(exportJobs.userId, userId), isPending))) >=
      LIMITS.pendingExportsPerUser
    )
      throw new ApiError('too_many_exports')
    if (subject === 'deck') await refuseSecondExport(tx, subjectId)
    const row = only(
      await tx
        .insert(exportJobs)
        .values({ ...request, createdAt: new Date(clock.now()) })
        .returning({ id: exportJobs.id }),
    )
    if (request.subject !== 'deck')
      await admitReport(services, tx, { exportId: row.id, userId, format: request.order.format })
    await jobs.enqueue(tx, queueOf(subject), row.id)
    return row.id
  })
  jobs.hurry(queueOf(subject))
  await dropOldest(services, userId)
  return { generationUuid }
}

// The job. It holds its row by a short lease, so that after a crash another try starts within seconds.

import { and, eq, isNull, lt, or, sql } from 'drizzle-orm'
import { repeat } from '#collab-server/repeat.ts'
import { ApiError, hasCode } from '#schema/api/errors.ts'
import { type ExportJob, exportJobs } from '#schema/db/exports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { readAccount } from '../account/profile.ts'
import { ownGroup } from '../groups/groups.ts'
import { authorise } from '../library/authorise.ts'
import { readPicture } from '../media/pictures.ts'
import { Overrun, Stopping } from '../platform/worker.ts'
import { findRun } from '../reports/find-run.ts'
import { groupReport } from '../reports/group-report.ts'
import { absentFrom } from '../reports/missing.ts'
import { runReader } from '../reports/run-reader.ts'
import type { Services } from '../services.ts'
import { endExports, fileKeyOf, isPending } from './expiry.ts'
import type { ExportCalls } from './export-worker.ts'

const LEASE_MS = 10_000
const RENEW_MS = 2000
/** A job that has brought its server down this often is not tried again. */
const ATTEMPTS = 3
const WORKER_LIMITS = { timeMs: LIMITS.exportSeconds * 1000, memoryMb: 1024 }

/** Reads what the job is about, as its user, and says what to ask of the worker. */
async function taskOf(
  services: Services,
  { userId, subjectId, ...job }: ExportJob,
): Promise<(calls: ExportCalls) => Promise<Uint8Array>> {
  const { db, clock, deckLog } = services
  if (job.subject === 'deck') {
    await authorise(db, userId, 'read', subjectId)
    const updates = await deckLog.updates(subjectId)
    return (calls) => calls.deck(job.order, updates)
  }
  const reader = { now: clock.now(), author: (await readAccount(services, userId)).name }
  if (job.subject === 'session') {
    const { session, ref } = await findRun(services, userId, subjectId, job.order.run)
    const { people } = await absentFrom(db, userId, session, { page: 1, limit: LIMITS.membersPerGroup })
    return (calls) => calls.session({ ...job.order, ...reader, session, absent: people }, ref)
  }
  const { ref, pending } = await groupReport(
    services,
    await ownGroup(db, userId, subjectId),
    WORKER_LIMITS.timeMs,
  )
  if (pending > 0) throw new ApiError('export_too_large')
  return (calls) => calls.group({ ...job.order, ...reader }, ref)
}

export function startExportWorker(services: Services) {
  const offered = {
    ...runReader(services.db),
    readPicture: (id: string) =>
      readPicture(services, id, 'full').catch((error: unknown) =>
        hasCode(error, 'not_found') ? undefined : Promise.reject(error),
      ),
  }
  return services.startWorker<ExportCalls>('export-worker', offered, WORKER_LIMITS)
}

async function makeFile(services: Services, job: ExportJob): Promise<Uint8Array> {
  const worker = startExportWorker(services)
  try {
    return await worker.run(await taskOf(services, job))
  } finally {
    await worker.close()
  }
}

export async function runExport(services: Services, id: string): Promise<void> {
  const { db, clock, log, fileStore } = services
  const isIt = eq(exportJobs.id, id)
  const isFree = or(isNull(exportJobs.heldUntil), lt(exportJobs.heldUntil, new Date(clock.now())))
  const lease = () => ({ heldUntil: new Date(clock.now() + LEASE_MS) })
  const [job] = await db
    .update(exportJobs)
    .set({ ...lease(), attempts: sql`${exportJobs.attempts} + 1` })
    .where(and(isIt, isPending, isFree))
    .returning()
  if (!job) return

  const stopRenewing = repeat(RENEW_MS, log, 'Holding an export', () =>
    db.update(exportJobs).set(lease()).where(isIt),
  )
  try {
    if (job.attempts > ATTEMPTS) throw new ApiError('export_failed')
    await fileStore.put(fileKeyOf(id), await makeFile(services, job as ExportJob))
    await endExports(services, isIt)
    // It was withdrawn meanwhile.
    if ((await db.$count(exportJobs, and(isIt, eq(exportJobs.status, 'ok')))) === 0)
      await fileStore.delete(fileKeyOf(id))
  } catch (err) {
    await stopRenewing()
    if (err instanceof Stopping || hasCode(err, 'unavailable')) {
      await db
        .update(exportJobs)
        .set({ heldUntil: new Date(0), attempts: job.attempts - 1 })
        .where(isIt)
      return
    }
    if (!(err instanceof ApiError)) log.error({ err, id }, 'An export failed')
    await endExports(
      services,
      isIt,
      err instanceof ApiError ? err.code : err instanceof Overrun ? 'export_too_large' : 'export_failed',
    )
  } finally {
    await stopRenewing()
  }
}

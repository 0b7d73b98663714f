import { and, eq } from 'drizzle-orm'
import type { Download } from '#schema/api/contract.ts'
import { ApiError, errorJson } from '#schema/api/errors.ts'
import { getExportFile } from '#schema/api/exports.ts'
import { exportJobs } from '#schema/db/exports.ts'
import { ownGroup } from '../groups/groups.ts'
import { authorise } from '../library/authorise.ts'
import { isMissing } from '../platform/files.ts'
import type { Services } from '../services.ts'
import { presentedSession } from '../sessions/find-sessions.ts'
import { fileKeyOf } from './expiry.ts'
import { MEDIA_TYPES } from './media-types.ts'

/** One that is someone else's cannot be told from one that has expired. */
async function ownExport({ db, clock }: Services, userId: number, id: string) {
  const [job] = await db
    .select()
    .from(exportJobs)
    .where(and(eq(exportJobs.id, id), eq(exportJobs.userId, userId)))
  if (!job || (job.expiresAt && job.expiresAt.getTime() <= clock.now()))
    throw new ApiError('export_not_found')
  return job
}

export async function exportStatus(services: Services, userId: number, id: string) {
  const { status, error, order, subject, subjectId, title } = await ownExport(services, userId, id)
  return {
    status,
    result: status === 'ok' ? `/api${getExportFile.path}?generation_uuid=${id}` : null,
    type: order.format,
    presentationId: subject === 'deck' ? subjectId : null,
    presentationTitle: title,
    error: errorJson(error),
  }
}

export async function exportFile(services: Services, userId: number, id: string): Promise<Download> {
  const { db, fileStore } = services
  const { status, subject, subjectId, order, fileName } = await ownExport(services, userId, id)
  if (status !== 'ok') throw new ApiError('export_not_found')
  if (subject === 'deck') await authorise(db, userId, 'read', subjectId)
  else if (subject === 'session') await presentedSession(services, userId, { id: subjectId })
  else await ownGroup(db, userId, subjectId)
  const content = await fileStore.get(fileKeyOf(id)).catch((error: unknown) => {
    throw isMissing(error) ? new ApiError('export_not_found') : error
  })
  return { fileName: `${fileName}.${order.format.toLowerCase()}`, type: MEDIA_TYPES[order.format], content }
}

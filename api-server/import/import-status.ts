import { and, eq, lt, or, type SQL, sql } from 'drizzle-orm'
import type { Reply } from '#schema/api/contract.ts'
import { ApiError, errorJson } from '#schema/api/errors.ts'
import type { getImport } from '#schema/api/imports.ts'
import { imports } from '#schema/db/imports.ts'
import { isChange } from '#schema/import/reasons.ts'
import type { Services } from '../services.ts'
import { deleteUnusedPictures } from './imported-pictures.ts'
import { LANES } from './lanes.ts'
import { deleteUpload } from './stored-upload.ts'

/** Longer than a request may take. */
const UPLOAD_MINUTES = 30
const KEEP_MINUTES = 7 * 24 * 60

const isOlder = ({ clock }: Services, minutes: number) =>
  lt(imports.createdAt, new Date(clock.now() - minutes * 60_000))

export async function giveUpOverdue(services: Services, among?: SQL): Promise<void> {
  const isOverdue = or(
    and(sql`${imports.kind} is null`, isOlder(services, UPLOAD_MINUTES)),
    ...Object.entries(LANES).map(([kind, { giveUpMinutes }]) =>
      and(sql`${imports.kind} = ${kind}`, isOlder(services, giveUpMinutes)),
    ),
  )
  const givenUp = await services.db
    .update(imports)
    .set({ status: 'error', error: 'import_failed', progress: null })
    .where(and(among, eq(imports.status, 'pending'), isOverdue))
    .returning({ id: imports.id, userId: imports.userId })
  for (const job of givenUp) {
    await deleteUpload(services.fileStore, job.id)
    await deleteUnusedPictures(services, job)
  }
}

export async function sweepImports(services: Services): Promise<void> {
  await giveUpOverdue(services)
  await services.db.delete(imports).where(isOlder(services, KEEP_MINUTES))
}

export async function importStatus(
  services: Services,
  userId: number,
  id: string,
): Promise<Reply<typeof getImport>> {
  const mine = and(eq(imports.id, id), eq(imports.userId, userId))
  await giveUpOverdue(services, mine)
  const [row] = await services.db.select().from(imports).where(mine)
  if (!row?.kind) throw new ApiError('not_found')
  const { status, fileName, kind, imported, firstSlideId, nextFrom, skipped, error } = row
  return {
    ...{ status, fileName, kind, imported, firstSlideId, nextFrom },
    progress: status === 'pending' ? (row.progress ?? { stage: 'waiting', done: 0, total: 0 }) : null,
    presentationId: row.deckId,
    skipped: skipped.filter(({ code }) => !isChange(code)),
    simplified: skipped.filter(({ code }) => isChange(code)),
    error: errorJson(error),
  }
}

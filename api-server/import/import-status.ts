import { and, eq, isNotNull, lt, or, type SQL } from 'drizzle-orm'
import { ApiError, ERRORS } from '#schema/api/errors.ts'
import { imports } from '#schema/db/imports.ts'
import type { Services } from '../services.ts'
import { deleteArchive } from './stored-archive.ts'

/** Longer than a job's turns and three tries. An import that is still pending by then has failed for good. */
const GIVE_UP_MINUTES = { text: 5, archive: 30 }
const KEEP_MINUTES = 7 * 24 * 60

const isOlder = ({ clock }: Services, minutes: number) =>
  lt(imports.createdAt, new Date(clock.now() - minutes * 60_000))

export async function giveUpOverdue(services: Services, among?: SQL): Promise<void> {
  const isOverdue = or(
    and(isNotNull(imports.file), isOlder(services, GIVE_UP_MINUTES.text)),
    isOlder(services, GIVE_UP_MINUTES.archive),
  )
  const givenUp = await services.db
    .update(imports)
    .set({ status: 'error', error: 'import_failed', file: null })
    .where(and(among, eq(imports.status, 'pending'), isOverdue))
    .returning({ id: imports.id })
  for (const { id } of givenUp) await deleteArchive(services.fileStore, id)
}

export async function sweepImports(services: Services): Promise<void> {
  await giveUpOverdue(services)
  await services.db.delete(imports).where(isOlder(services, KEEP_MINUTES))
}

export async function importStatus(services: Services, userId: number, id: string) {
  const mine = and(eq(imports.id, id), eq(imports.userId, userId))
  await giveUpOverdue(services, mine)
  const { status, deckId, imported, skipped, nextFrom, error } = imports
  const [row] = await services.db
    .select({ status, presentationId: deckId, imported, skipped, nextFrom, error })
    .from(imports)
    .where(mine)
  if (!row) throw new ApiError('not_found')
  return { ...row, error: row.error && { code: row.error, detail: ERRORS[row.error][1] } }
}

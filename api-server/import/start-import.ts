import { and, eq, gt, lt } from 'drizzle-orm'
import { ApiError, ERRORS } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { only } from '#schema/db/database.ts'
import { imports } from '#schema/db/imports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import type { Services } from '../services.ts'

/** Longer than a job's three tries. An import that is still pending by then has failed for good. */
const GIVE_UP_MS = 5 * 60 * 1000
const KEEP_MS = 7 * 24 * 60 * 60 * 1000

interface Upload {
  userId: number
  fileName: string
  file: Uint8Array
  startFrom: number
  deckId?: number
}

/** Stores the file and queues its job. Returns the import's id. */
export async function startImport({ db, jobs, clock }: Services, upload: Upload): Promise<string> {
  const { userId } = upload
  const ago = (ms: number) => new Date(clock.now() - ms)
  await db.delete(imports).where(lt(imports.createdAt, ago(KEEP_MS)))
  const id = await db.transaction(async (tx) => {
    // The lock makes parallel uploads count each other.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update')
    const waiting = and(
      eq(imports.userId, userId),
      eq(imports.status, 'pending'),
      gt(imports.createdAt, ago(GIVE_UP_MS)),
    )
    if ((await tx.$count(imports, waiting)) >= LIMITS.pendingImportsPerUser)
      throw new ApiError('too_many_imports')
    const fileName = cleanLine(upload.fileName, LIMITS.deckNameLength)
    const row = only(
      await tx
        .insert(imports)
        .values({ ...upload, fileName })
        .returning({ id: imports.id }),
    )
    await jobs.enqueue(tx, 'import', row.id)
    return row.id
  })
  jobs.hurry('import')
  return id
}

export async function importStatus({ db, clock }: Services, userId: number, id: string) {
  const mine = and(eq(imports.id, id), eq(imports.userId, userId))
  await db
    .update(imports)
    .set({ status: 'error', error: 'import_failed', file: null })
    .where(
      and(mine, eq(imports.status, 'pending'), lt(imports.createdAt, new Date(clock.now() - GIVE_UP_MS))),
    )
  const { status, deckId, imported, skipped, nextFrom, error } = imports
  const [row] = await db
    .select({ status, presentationId: deckId, imported, skipped, nextFrom, error })
    .from(imports)
    .where(mine)
  if (!row) throw new ApiError('not_found')
  return { ...row, error: row.error && { code: row.error, detail: ERRORS[row.error][1] } }
}

import { buffer } from 'node:stream/consumers'
import { and, eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { isArchive } from '#schema/archive.ts'
import { users } from '#schema/db/accounts.ts'
import { type Database, only } from '#schema/db/database.ts'
import { imports } from '#schema/db/imports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import type { StreamedUpload } from '../http/upload.ts'
import type { Services } from '../services.ts'
import { giveUpOverdue } from './import-status.ts'
import { deleteArchive, storeArchive } from './stored-archive.ts'

type NewImport = typeof imports.$inferInsert

async function addImport(tx: Database, row: NewImport): Promise<string> {
  // The lock makes parallel uploads count each other.
  await tx.select({ id: users.id }).from(users).where(eq(users.id, row.userId)).for('no key update')
  const waiting = and(eq(imports.userId, row.userId), eq(imports.status, 'pending'))
  if ((await tx.$count(imports, waiting)) >= LIMITS.pendingImportsPerUser)
    throw new ApiError('too_many_imports')
  return only(await tx.insert(imports).values(row).returning({ id: imports.id })).id
}

async function queueText({ db, jobs }: Services, row: NewImport): Promise<string> {
  const id = await db.transaction(async (tx) => {
    const added = await addImport(tx, row)
    await jobs.enqueue(tx, 'import', added)
    return added
  })
  jobs.hurry('import')
  return id
}

/** The row comes first: it bounds what a user has on the disk, and leads the sweep to what a crash leaves. */
async function queueArchive(
  { db, jobs, fileStore }: Services,
  row: NewImport,
  content: StreamedUpload['content'],
): Promise<string> {
  const id = await db.transaction((tx) => addImport(tx, row))
  try {
    await storeArchive(fileStore, id, content)
    await jobs.enqueue(db, 'archive-import', id)
  } catch (error) {
    await deleteArchive(fileStore, id)
    await db.delete(imports).where(eq(imports.id, id))
    throw error
  }
  jobs.hurry('archive-import')
  return id
}

/**
 * Stores the file and queues its job. Returns the import's id. A text is small and quick, and lies in its row.
 * An archive can take minutes, so it has a queue of its own, where it holds no text up.
 */
export async function startImport(
  services: Services,
  { head, content, ...upload }: StreamedUpload & Pick<NewImport, 'userId' | 'startFrom' | 'deckId'>,
): Promise<string> {
  await giveUpOverdue(services, eq(imports.userId, upload.userId))
  const row = { ...upload, fileName: cleanLine(upload.fileName, LIMITS.deckNameLength) }
  return isArchive(head)
    ? queueArchive(services, row, content)
    : queueText(services, { ...row, file: await buffer(content) })
}

import { and, eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { type Database, only } from '#schema/db/database.ts'
import { imports } from '#schema/db/imports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import type { StreamedUpload } from '../http/upload.ts'
import { admitDeck } from '../plans/enforce.ts'
import type { Services } from '../services.ts'
import { giveUpOverdue } from './import-status.ts'
import { LANES, watchKind } from './lanes.ts'
import { deleteUpload, storeUpload } from './stored-upload.ts'

type NewImport = typeof imports.$inferInsert

async function addImport(services: Services, tx: Database, row: NewImport): Promise<string> {
  // The lock makes parallel uploads count each other.
  await tx.select({ id: users.id }).from(users).where(eq(users.id, row.userId)).for('no key update')
  const waiting = and(eq(imports.userId, row.userId), eq(imports.status, 'pending'))
  if ((await tx.$count(imports, waiting)) >= LIMITS.pendingImportsPerUser)
    throw new ApiError('too_many_imports')
  const visible = !row.deckId && (await admitDeck(services, tx, row.userId, { visible: row.visible }))
  return only(
    await tx
      .insert(imports)
      .values({ ...row, visible })
      .returning({ id: imports.id }),
  ).id
}

/**
 * Stores the file and queues its job. Returns the import's id. The row comes first: it bounds what a user has on
 * the disk, and leads the sweep to what a crash leaves.
 */
export async function startImport(
  services: Services,
  upload: StreamedUpload & Pick<NewImport, 'userId' | 'startFrom' | 'deckId' | 'folderId' | 'visible'>,
): Promise<string> {
  const { db, jobs, fileStore, clock } = services
  const { head: _head, content, fileName, ...row } = upload
  await giveUpOverdue(services, eq(imports.userId, row.userId))
  const id = await db.transaction((tx) =>
    addImport(services, tx, { ...row, fileName: cleanLine(fileName, LIMITS.deckNameLength) }),
  )
  try {
    const watched = watchKind(content)
    await storeUpload(fileStore, id, watched.content)
    const kind = watched.kind()
    await db.transaction(async (tx) => {
      // A slow upload does not count against the time that the job has.
      await tx
        .update(imports)
        .set({ kind, createdAt: new Date(clock.now()) })
        .where(eq(imports.id, id))
      await jobs.enqueue(tx, LANES[kind].queue, id)
    })
    jobs.hurry(LANES[kind].queue)
    return id
  } catch (error) {
    await deleteUpload(fileStore, id)
    await db.delete(imports).where(eq(imports.id, id))
    throw error
  }
}

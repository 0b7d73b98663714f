import { and, asc, desc, eq, exists, inArray, lte, type SQL, sql } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import type { Folder } from '#schema/api/library.ts'
import { type Database, only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { folderDecks, folders } from '#schema/db/folders.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { sortKeyOf } from '#schema/sort-key.ts'
import { allowedTo } from '../library/authorise.ts'
import { inBytes } from '../platform/sorting.ts'
import type { Services } from '../services.ts'

const COVERS = 4

/** To anyone but its owner, a folder does not exist. */
export async function ownFolder(db: Database, userId: number, id: number) {
  const [folder] = await db
    .select()
    .from(folders)
    .where(and(eq(folders.id, id), eq(folders.ownerId, userId)))
  if (!folder) throw new ApiError('folder_not_found')
  return folder
}

/** A condition on `decks`: the user keeps it in this folder, or in any. */
export function isFiled(db: Database, userId: number, folderId?: number): SQL {
  const inFolder = folderId === undefined ? undefined : eq(folderDecks.folderId, folderId)
  const filed = and(eq(folderDecks.deckId, decks.id), eq(folderDecks.userId, userId), inFolder)
  return exists(db.select({ id: folderDecks.deckId }).from(folderDecks).where(filed))
}

const placeOf = (userId: number, deckId: number) =>
  and(eq(folderDecks.userId, userId), eq(folderDecks.deckId, deckId))

export async function folderOf(db: Database, userId: number, deckId: number): Promise<number | undefined> {
  return (await db.select().from(folderDecks).where(placeOf(userId, deckId)))[0]?.folderId
}

export async function describeFolders({ db }: Services, userId: number, ids: number[]): Promise<Folder[]> {
  const filed = db
    .select({
      ...{ folderId: folderDecks.folderId, deckId: folderDecks.deckId },
      place:
        sql<number>`row_number() over (partition by ${folderDecks.folderId} order by ${decks.id} desc)`.as(
          'place',
        ),
      total: sql`count(*) over (partition by ${folderDecks.folderId})`.mapWith(Number).as('total'),
    })
    .from(folderDecks)
    .innerJoin(decks, eq(decks.id, folderDecks.deckId))
    .where(and(inArray(folderDecks.folderId, ids), allowedTo(db, userId, 'read')))
    .as('filed')
  const latest = await db
    .select({ folderId: filed.folderId, total: filed.total, cover: decks.cover })
    .from(filed)
    .innerJoin(decks, eq(decks.id, filed.deckId))
    .where(lte(filed.place, COVERS))
    .orderBy(desc(decks.id))
  return (await db.select().from(folders).where(inArray(folders.id, ids))).map(
    ({ id, name, createdAt, modifiedAt }) => {
      const inside = latest.filter(({ folderId }) => folderId === id)
      return {
        ...{ id, name, type: 'folder', covers: inside.map(({ cover }) => cover) },
        presentationCount: inside[0]?.total ?? 0,
        date_creation: createdAt.toISOString(),
        last_modified: modifiedAt.toISOString(),
      }
    },
  )
}

export function listFolders(db: Database, userId: number) {
  return db
    .select({ id: folders.id, name: folders.name })
    .from(folders)
    .where(eq(folders.ownerId, userId))
    .orderBy(inBytes(folders.sortKey), asc(folders.id))
}

export async function createFolder(db: Database, ownerId: number, name: string) {
  if ((await db.$count(folders, eq(folders.ownerId, ownerId))) >= LIMITS.foldersPerUser)
    throw new ApiError('too_many_folders')
  return only(
    await db
      .insert(folders)
      .values({ ownerId, name, sortKey: sortKeyOf(name) })
      .returning({ id: folders.id }),
  )
}

export async function renameFolder(db: Database, id: number, name: string): Promise<void> {
  await db
    .update(folders)
    .set({ name, sortKey: sortKeyOf(name), modifiedAt: new Date() })
    .where(eq(folders.id, id))
}

export async function removeFolder(db: Database, id: number): Promise<void> {
  await db.delete(folders).where(eq(folders.id, id))
}

export async function moveIntoFolder(
  db: Database,
  userId: number,
  folderId: number,
  deckId: number,
): Promise<void> {
  await db
    .insert(folderDecks)
    .values({ userId, deckId, folderId })
    .onConflictDoUpdate({ target: [folderDecks.userId, folderDecks.deckId], set: { folderId } })
  await db.update(folders).set({ modifiedAt: new Date() }).where(eq(folders.id, folderId))
}

export async function moveOutOfFolder(
  db: Database,
  userId: number,
  folderId: number,
  deckId: number,
): Promise<void> {
  await db.delete(folderDecks).where(and(placeOf(userId, deckId), eq(folderDecks.folderId, folderId)))
}

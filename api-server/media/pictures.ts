import { and, eq, lt, notExists, type SQL, sum } from 'drizzle-orm'
import { nanoid } from 'nanoid'
import { ApiError } from '#schema/api/errors.ts'
import { only } from '#schema/db/database.ts'
import { files, fileUses } from '#schema/db/files.ts'
import { DAY_MS } from '#schema/durations.ts'
import { type PictureVariant, pictureUrl } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Services } from '../services.ts'
import { type encodeAgain, encodePicture } from './encode-picture.ts'

/** Time for the deck that shows a new file to reach the server from a laptop that stays shut. */
export const UNUSED_FILE_DAYS = 30

/** Starts the ids of ready-made decks' pictures. They can be foreseen, so no user may upload under one. */
export const READY_MADE_PREFIX = 'ready-made-'

const VARIANTS = ['full', 'small'] as const

type FileRow = typeof files.$inferSelect

/** With the owner in it, so that two people who race for one id cannot overwrite each other's bytes. */
export const pictureKeyOf = ({ id, ownerId }: Pick<FileRow, 'id' | 'ownerId'>, variant: PictureVariant) =>
  `${id}.${ownerId}.${variant}`

async function findFile({ db }: Services, id: string): Promise<FileRow | undefined> {
  return (await db.select().from(files).where(eq(files.id, id)))[0]
}

async function addFile(
  services: Services,
  file: Pick<FileRow, 'id' | 'ownerId' | 'noBackground'>,
  { full, small, ...picture }: Awaited<ReturnType<typeof encodeAgain>>,
): Promise<void> {
  const { db, fileStore } = services
  const bytes = full.length + small.length
  const { used } = only(
    await db
      .select({ used: sum(files.bytes) })
      .from(files)
      .where(eq(files.ownerId, file.ownerId)),
  )
  if (Number(used) + bytes > LIMITS.fileBytesPerUser) throw new ApiError('files_full')
  await fileStore.put(pictureKeyOf(file, 'full'), full)
  await fileStore.put(pictureKeyOf(file, 'small'), small)
  await db
    .insert(files)
    .values({ ...file, ...picture, bytes })
    .onConflictDoNothing()
}

/** A file never changes: sending its id again gives the first one. */
export async function storePicture(
  services: Services,
  ownerId: number,
  upload: Uint8Array,
  id = nanoid(),
  {
    encode = encodePicture,
    noBackground = false,
  }: { encode?: typeof encodeAgain; noBackground?: boolean } = {},
) {
  if (!(await findFile(services, id)))
    await addFile(services, { id, ownerId, noBackground }, await encode(upload))
  const file = await findFile(services, id)
  if (file?.ownerId !== ownerId) throw new ApiError('file_exists')
  return { id, url: pictureUrl(id), width: file.width, height: file.height }
}

export async function readPicture(services: Services, id: string, variant: PictureVariant) {
  const file = await findFile(services, id)
  if (!file) throw new ApiError('not_found')
  const { format, width, height } = file
  return { format, width, height, content: await services.fileStore.get(pictureKeyOf(file, variant)) }
}

/** Deletes those of these files that no deck has ever shown, or whose decks are gone. */
export async function deleteUnusedFiles({ db, deckLog, fileStore }: Services, among: SQL): Promise<void> {
  await deckLog.projectStale()
  const uses = db.select().from(fileUses).where(eq(fileUses.fileId, files.id))
  for (const file of await db
    .delete(files)
    .where(and(among, notExists(uses)))
    .returning())
    for (const variant of VARIANTS) await fileStore.delete(pictureKeyOf(file, variant))
}

export function sweepFiles(services: Services): Promise<void> {
  return deleteUnusedFiles(
    services,
    lt(files.createdAt, new Date(services.clock.now() - UNUSED_FILE_DAYS * DAY_MS)),
  )
}

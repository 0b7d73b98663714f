import { desc, eq, max, sql } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { decks } from '#schema/db/decks.ts'
import { files } from '#schema/db/files.ts'
import { pictureUrl } from '#schema/picture.ts'
import { allowedTo } from '../library/authorise.ts'
import type { Services } from '../services.ts'

const LOGOS_LISTED = 50

/** Of the decks that the user may edit, the last changed first. */
export async function listLogos({ db, deckLog }: Services, userId: number) {
  const editable = allowedTo(db, userId, 'edit')
  await deckLog.projectStale(editable)
  const logos = await db
    .select({ id: files.id })
    .from(decks)
    .innerJoin(files, eq(files.id, sql`${decks.settings}->>'logo'`))
    .where(editable)
    .groupBy(files.id)
    .orderBy(desc(max(decks.modifiedAt)))
    .limit(LOGOS_LISTED)
  return logos.map(({ id }) => ({ id, url: pictureUrl(id) }))
}

export async function checkLogo({ db }: Services, fileId: string): Promise<void> {
  if ((await db.$count(files, eq(files.id, fileId))) === 0)
    throw new ApiError('not_found', 'id_presentation_logo: there is no such file')
}

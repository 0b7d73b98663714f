import { and, asc, desc, eq, type SQL, sql } from 'drizzle-orm'
import type { Presentation, Sort } from '#schema/api/presentations.ts'
import { settingsJson } from '#schema/api/settings.ts'
import { users } from '#schema/db/accounts.ts'
import { deckMembers, decks } from '#schema/db/decks.ts'
import { DEFAULT_SETTINGS } from '#schema/deck/settings.ts'
import type { Services } from '../services.ts'

// PGlite has no Russian collation, and this gives both databases one order: case aside, and ё beside е.
const UPPER = 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯё'
const LOWER = 'абвгдеежзийклмнопрстуфхцчшщъыьэюяе'
const sortName = sql`lower(translate(${decks.name}, ${UPPER}, ${LOWER})) collate "C"`

const ORDERS = {
  name: [asc(sortName), asc(decks.id)],
  'name-reverse': [desc(sortName), desc(decks.id)],
  date_creation: [desc(decks.createdAt), desc(decks.id)],
  'date_creation-reverse': [asc(decks.createdAt), asc(decks.id)],
  last_modified: [desc(decks.modifiedAt), desc(decks.id)],
} satisfies Record<Sort, SQL[]>

/** A page of the decks that match `where`, as `userId` sees them. */
export async function listDecks(
  { db, deckLog }: Services,
  userId: number,
  where: SQL | undefined,
  { sort, page, limit }: { sort: Sort; page: number; limit: number },
): Promise<{ presentations: Presentation[]; totalCount: number }> {
  await deckLog.projectStale(where)
  const rows = await db
    .select({ deck: decks, ownerName: users.name, role: deckMembers.role })
    .from(decks)
    .innerJoin(users, eq(users.id, decks.ownerId))
    .leftJoin(deckMembers, and(eq(deckMembers.deckId, decks.id), eq(deckMembers.userId, userId)))
    .where(where)
    .orderBy(...ORDERS[sort])
    .limit(limit)
    .offset((page - 1) * limit)
  const presentations = rows.map(
    ({ deck, ownerName, role }): Presentation => ({
      id: deck.id,
      type: 'presentation',
      name: deck.name,
      visible: deck.visible,
      id_category: deck.categoryId,
      slideCount: deck.slideCount,
      date_creation: deck.createdAt.toISOString(),
      last_modified: deck.modifiedAt.toISOString(),
      role: deck.ownerId === userId ? 'owner' : (role ?? 'reader'),
      ownerName,
      cover: deck.cover,
      ...settingsJson({ ...DEFAULT_SETTINGS, ...deck.settings }),
    }),
  )
  return { presentations, totalCount: await db.$count(decks, where) }
}

import { and, eq, inArray, type SQL } from 'drizzle-orm'
import type { Presentation, Sort } from '#schema/api/presentations.ts'
import { settingsJson } from '#schema/api/settings.ts'
import { users } from '#schema/db/accounts.ts'
import { deckMembers, decks } from '#schema/db/decks.ts'
import { folderDecks } from '#schema/db/folders.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import { inBytes, orderBy } from '../platform/sorting.ts'
import type { Services } from '../services.ts'
import { deckMatches } from './search.ts'

export interface DeckQuery extends Page {
  sort: Sort
  search?: string
}

/** These decks, in this order, as a collaborator sees them. */
export async function describeDecks(
  { db }: Services,
  userId: number,
  ids: number[],
): Promise<Presentation[]> {
  const { id, ownerId, name, visible, categoryId, slideCount, createdAt, modifiedAt, cover, settings } = decks
  const rows = await db
    .select({
      ...{ id, ownerId, name, visible, categoryId, slideCount, createdAt, modifiedAt, cover, settings },
      ...{ ownerName: users.name, role: deckMembers.role, id_folder: folderDecks.folderId },
    })
    .from(decks)
    .innerJoin(users, eq(users.id, decks.ownerId))
    .leftJoin(deckMembers, and(eq(deckMembers.deckId, decks.id), eq(deckMembers.userId, userId)))
    .leftJoin(folderDecks, and(eq(folderDecks.deckId, decks.id), eq(folderDecks.userId, userId)))
    .where(inArray(decks.id, ids))
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ ownerId, categoryId, createdAt, modifiedAt, settings, ...deck }) => ({
      ...deck,
      type: 'presentation',
      id_category: categoryId,
      date_creation: createdAt.toISOString(),
      last_modified: modifiedAt.toISOString(),
      role: ownerId === userId ? 'owner' : (deck.role ?? 'reader'),
      ...settingsJson(settings),
    }))
}

/** A page of the decks that match `among`. Only ids are sorted: whole rows would not fit the sort's memory. */
export async function listDecks(
  services: Services,
  userId: number,
  among: SQL | undefined,
  query: DeckQuery,
) {
  const { db, deckLog } = services
  await deckLog.projectStale(among)
  const where = and(among, deckMatches(query.search ?? ''))
  const columns = {
    name: inBytes(decks.sortKey),
    date_creation: decks.createdAt,
    last_modified: decks.modifiedAt,
  }
  const rows = await db
    .select({ id: decks.id })
    .from(decks)
    .where(where)
    .orderBy(...orderBy(query.sort, columns, decks.id))
    .limit(query.limit)
    .offset(offsetOf(query))
  return {
    presentations: await describeDecks(
      services,
      userId,
      rows.map(({ id }) => id),
    ),
    totalCount: await db.$count(decks, where),
  }
}

import { and, eq, ne, not, sql } from 'drizzle-orm'
import { unionAll } from 'drizzle-orm/pg-core'
import type { SCOPES } from '#schema/api/library.ts'
import { decks } from '#schema/db/decks.ts'
import { folders } from '#schema/db/folders.ts'
import { describeFolders, isFiled } from '../folders/folders.ts'
import { offsetOf } from '../platform/paging.ts'
import { inBytes, orderBy } from '../platform/sorting.ts'
import type { Services } from '../services.ts'
import { allowedTo } from './authorise.ts'
import { type DeckQuery, describeDecks, listDecks } from './list-decks.ts'
import { deckMatches, nameMatches } from './search.ts'

const entriesOf = (table: typeof decks | typeof folders, type: 'presentation' | 'folder') => ({
  type: sql<string>`${sql.raw(`'${type}'`)}`.as('type'),
  id: sql<number>`${table.id}`.as('id'),
  name: inBytes(table.sortKey).as('name'),
  date_creation: sql`${table.createdAt}`.as('date_creation'),
  last_modified: sql`${table.modifiedAt}`.as('last_modified'),
})

/** Folders and decks in one order. */
export async function listLibrary(
  services: Services,
  userId: number,
  { scope, search = '', ...query }: DeckQuery & { scope: (typeof SCOPES)[number] },
) {
  const { db, deckLog } = services
  const readable = allowedTo(db, userId, 'read')
  if (scope === 'shared')
    return listDecks(services, userId, and(readable, ne(decks.ownerId, userId)), { ...query, search })

  await deckLog.projectStale(readable)
  const deckWhere = and(
    readable,
    scope === 'mine' ? eq(decks.ownerId, userId) : undefined,
    deckMatches(search) ?? not(isFiled(db, userId)),
  )
  const folderWhere = and(eq(folders.ownerId, userId), nameMatches(folders, search))
  const entries = unionAll(
    db.select(entriesOf(decks, 'presentation')).from(decks).where(deckWhere),
    db.select(entriesOf(folders, 'folder')).from(folders).where(folderWhere),
  ).as('entries')
  const { type, id, name, date_creation, last_modified } = entries
  const page = await db
    .select({ type, id })
    .from(entries)
    .orderBy(...orderBy(query.sort, { name, date_creation, last_modified }, type, id))
    .limit(query.limit)
    .offset(offsetOf(query))

  const idsOf = (kind: string) => page.flatMap((entry) => (entry.type === kind ? entry.id : []))
  const described = [
    ...(await describeDecks(services, userId, idsOf('presentation'))),
    ...(await describeFolders(services, userId, idsOf('folder'))),
  ]
  return {
    presentations: page.flatMap(
      (entry) => described.find((each) => each.type === entry.type && each.id === entry.id) ?? [],
    ),
    totalCount: (await db.$count(decks, deckWhere)) + (await db.$count(folders, folderWhere)),
  }
}

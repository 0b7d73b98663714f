import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { userRef } from './accounts.ts'
import { createdAt, serialId, sortKey } from './columns.ts'
import { deckRef } from './decks.ts'

export const folders = pgTable(
  'folders',
  {
    id: serialId(),
    ownerId: userRef(),
    name: text().notNull(),
    sortKey: sortKey(),
    createdAt: createdAt(),
    modifiedAt: createdAt(),
  },
  (table) => [index().on(table.ownerId)],
)

/** Each collaborator files a deck in a folder of their own. */
export const folderDecks = pgTable(
  'folder_decks',
  {
    userId: userRef(),
    deckId: deckRef(),
    folderId: integer()
      .notNull()
      .references(() => folders.id, { onDelete: 'cascade' }),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.deckId] }),
    index().on(table.folderId),
    index().on(table.deckId),
  ],
)

import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { PictureFormat } from '../picture.ts'
import { createdAt } from './columns.ts'
import { deckRef } from './decks.ts'

export const files = pgTable(
  'files',
  {
    id: text().primaryKey(),
    /** No foreign key: a file outlives its owner's account while someone else's deck shows it. */
    ownerId: integer().notNull(),
    format: text().$type<PictureFormat>().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    /** Of all its variants, for the quota. */
    bytes: integer().notNull(),
    /** Uploaded on a plan without backgrounds of one's own. */
    noBackground: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.ownerId)],
)

/**
 * Every file that a deck has ever shown: an undo, a version, a session or an offline editor can show it again.
 * A deck can name a file before it is uploaded, so `fileId` is no foreign key.
 */
export const fileUses = pgTable('file_uses', { fileId: text().notNull(), deckId: deckRef() }, (table) => [
  primaryKey({ columns: [table.fileId, table.deckId] }),
  index().on(table.deckId),
])

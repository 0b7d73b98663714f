import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { SlideElement } from '../elements/element.ts'
import type { MemberRole } from '../plans/can.ts'
import { userRef } from './accounts.ts'
import { bytes, createdAt, serialId } from './columns.ts'

export const decks = pgTable(
  'decks',
  {
    id: serialId(),
    ownerId: userRef(),
    visible: boolean().notNull(),
    /** The `seq` of the deck's newest update. */
    headSeq: integer().notNull().default(0),
    logBytes: integer().notNull().default(0),
    createdAt: createdAt(),
    modifiedAt: createdAt(),

    // Projections of the Y.Doc, for lists, as of `projectedSeq`.
    projectedSeq: integer().notNull().default(0),
    name: text().notNull(),
    categoryId: integer().notNull(),
    slideCount: integer().notNull(),
    cover: jsonb().$type<SlideElement[]>().notNull(),
  },
  (table) => [index().on(table.ownerId)],
)

export const deckRef = () =>
  integer()
    .notNull()
    .references(() => decks.id, { onDelete: 'cascade' })

/** The deck itself: Yjs updates, in the order in which they were committed. */
export const deckUpdates = pgTable(
  'deck_updates',
  { deckId: deckRef(), seq: integer().notNull(), data: bytes().notNull() },
  (table) => [primaryKey({ columns: [table.deckId, table.seq] })],
)

export const deckMembers = pgTable(
  'deck_members',
  {
    deckId: deckRef(),
    userId: userRef(),
    role: text().$type<MemberRole>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.deckId, table.userId] }), index().on(table.userId)],
)

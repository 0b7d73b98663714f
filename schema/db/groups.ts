import { index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core'
import { userRef } from './accounts.ts'
import { createdAt, serialId, sortKey } from './columns.ts'
import { deckRef } from './decks.ts'

export const groups = pgTable(
  'groups',
  {
    id: serialId(),
    ownerId: userRef(),
    name: text().notNull(),
    sortKey: sortKey(),
    /** Typed on the join page, it leads to the group's open sessions. */
    code: text().notNull().unique(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.ownerId)],
)

const groupRef = () =>
  integer()
    .notNull()
    .references(() => groups.id, { onDelete: 'cascade' })

export const groupMembers = pgTable(
  'group_members',
  {
    id: serialId(),
    groupId: groupRef(),
    name: text().notNull(),
    surname: text().notNull(),
    sortKey: sortKey(),
    /** In lower case. A member who has none is known by name. */
    email: text(),
    /** The secret of the member's personal link. It is not hashed, because the teacher hands it out again. */
    pass: text().notNull().unique(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.groupId, table.email)],
)

export const groupDecks = pgTable('group_decks', { groupId: groupRef(), deckId: deckRef() }, (table) => [
  primaryKey({ columns: [table.groupId, table.deckId] }),
  index().on(table.deckId),
])

import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import type { Notification, NotificationKind } from '../api/notifications.ts'
import { userRef, users } from './accounts.ts'
import { createdAt, serialId } from './columns.ts'
import { decks } from './decks.ts'
import { imports } from './imports.ts'
import { sessions } from './sessions.ts'

export const notifications = pgTable(
  'notifications',
  {
    id: serialId(),
    userId: userRef(),
    kind: text().$type<NotificationKind>().notNull(),
    /** The name that the deck or the file had then. */
    subject: text().notNull(),
    figures: jsonb().$type<Notification['figures']>().notNull().default({}),
    actorId: integer().references(() => users.id, { onDelete: 'cascade' }),
    deckId: integer().references(() => decks.id, { onDelete: 'cascade' }),
    sessionId: integer().references(() => sessions.id, { onDelete: 'cascade' }),
    importId: uuid().references(() => imports.id, { onDelete: 'set null' }),
    /** Otherwise it is only mailed. */
    listed: boolean().notNull(),
    read: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.userId),
    index().on(table.deckId),
    index().on(table.sessionId),
    index().on(table.importId),
  ],
)

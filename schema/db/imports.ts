import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import type { ErrorCode } from '../api/errors.ts'
import type { ImportKind, ImportProgress, Skipped } from '../api/imports.ts'
import { userRef } from './accounts.ts'
import { createdAt } from './columns.ts'
import { decks } from './decks.ts'
import { folders } from './folders.ts'

export const imports = pgTable(
  'imports',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: userRef(),
    status: text().$type<'pending' | 'ok' | 'error'>().notNull().default('pending'),
    fileName: text().notNull(),
    /** Null while the file is on its way to the file store. */
    kind: text().$type<ImportKind>(),
    progress: jsonb().$type<ImportProgress>(),
    /** The first slide or question to take, counted from 1. */
    startFrom: integer().notNull(),
    /** The deck to append to, or the one that the job created. */
    deckId: integer().references(() => decks.id, { onDelete: 'cascade' }),
    /** Where a new deck goes. */
    folderId: integer().references(() => folders.id, { onDelete: 'set null' }),
    /** Of a new deck. It is settled at the start, so a plan that ends meanwhile publishes nothing. */
    visible: boolean().notNull().default(false),
    imported: integer().notNull().default(0),
    firstSlideId: text(),
    /** What was left out, and what was simplified. */
    skipped: jsonb().$type<Skipped[]>().notNull().default([]),
    /** The first slide or question that is left for another import. */
    nextFrom: integer(),
    error: text().$type<ErrorCode>(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.userId)],
)

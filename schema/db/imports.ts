import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import type { ErrorCode } from '../api/errors.ts'
import type { Skipped } from '../api/imports.ts'
import { userRef } from './accounts.ts'
import { bytes, createdAt } from './columns.ts'
import { decks } from './decks.ts'

export const imports = pgTable(
  'imports',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: userRef(),
    status: text().$type<'pending' | 'ok' | 'error'>().notNull().default('pending'),
    fileName: text().notNull(),
    /** A text file, dropped when the job ends. An archive lies in the file store. */
    file: bytes(),
    /** The first question to take, counted from 1. */
    startFrom: integer().notNull(),
    /** The deck to append to, or the one that the job created. */
    deckId: integer().references(() => decks.id, { onDelete: 'cascade' }),
    imported: integer().notNull().default(0),
    skipped: jsonb().$type<Skipped[]>().notNull().default([]),
    /** The first question that the deck had no room for. */
    nextFrom: integer(),
    error: text().$type<ErrorCode>(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.userId)],
)

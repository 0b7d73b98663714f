import { sql } from 'drizzle-orm'
import { index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { ErrorCode } from '../api/errors.ts'
import type { DeckFormat, ReportFormat } from '../api/exports.ts'
import type { Language } from '../language.ts'
import { userRef } from './accounts.ts'
import { createdAt, moment } from './columns.ts'

export interface Orders {
  deck: { format: DeckFormat; language: Language; answers: boolean; notes: boolean }
  session: { format: ReportFormat; language: Language; timeZone: string; run: number }
  group: { format: ReportFormat; language: Language; timeZone: string }
}

/** It has no foreign keys: a row has to outlive its user and its subject, until its file is deleted. */
export const exportJobs = pgTable(
  'exports',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: integer().notNull(),
    subject: text().$type<keyof Orders>().notNull(),
    subjectId: integer().notNull(),
    order: jsonb().$type<Orders[keyof Orders]>().notNull(),
    title: text().notNull(),
    /** Without its extension. */
    fileName: text().notNull(),
    status: text().$type<'pending' | 'ok' | 'error'>().notNull().default('pending'),
    error: text().$type<ErrorCode>(),
    attempts: integer().notNull().default(0),
    /** The node that is making the file renews this. Once it has passed, that node is taken for dead. */
    heldUntil: moment(),
    createdAt: createdAt(),
    /** Set when it ends. */
    expiresAt: moment(),
  },
  (table) => [
    index().on(table.userId),
    uniqueIndex().on(table.subjectId).where(sql`${table.subject} = 'deck' and ${table.status} = 'pending'`),
  ],
)

type Row = typeof exportJobs.$inferSelect

/** A row, with the order that goes with its subject. */
export type ExportJob<Subject extends keyof Orders = keyof Orders> = {
  [Each in Subject]: Omit<Row, 'subject' | 'order'> & { subject: Each; order: Orders[Each] }
}[Subject]

/** Reports that count towards a plan's monthly limits. An export's own row is gone within hours. */
export const reportUses = pgTable(
  'report_uses',
  {
    exportId: uuid().primaryKey(),
    userId: userRef(),
    format: text().$type<ReportFormat>().notNull(),
    /** In UTC, as 2026-09. */
    month: text().notNull(),
  },
  (table) => [index().on(table.userId, table.month)],
)

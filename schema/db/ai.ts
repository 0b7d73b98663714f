import { sql } from 'drizzle-orm'
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core'
import type { GeneratedQuestion } from '../ai/question.ts'
import type { Steps } from '../api/ai-decks.ts'
import type { StoredPicture } from '../api/ai-pictures.ts'
import type { ErrorCode } from '../api/errors.ts'
import { createdAt, moment } from './columns.ts'
import { decks } from './decks.ts'

/** What each kind of generation keeps of its outcome. */
export interface GenerationResults {
  deck: { name: string; missing: { pictures: number; slides: number } }
  art: StoredPicture
  questions: { questions: GeneratedQuestion[] }
  material: { questions: GeneratedQuestion[]; dropped: number }
  text: null
  report: null
}
export type GenerationKind = keyof GenerationResults

export const generations = pgTable(
  'generations',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** No foreign key: a row outlives its user until its tokens are accounted for and its file is deleted. */
    userId: integer().notNull(),
    kind: text().$type<GenerationKind>().notNull(),
    /** A topic, or a presentation's name. */
    subject: text().notNull(),
    /** The one that it made, or that it reports on. */
    deckId: integer().references(() => decks.id, { onDelete: 'set null' }),
    status: text().$type<'pending' | 'ok' | 'error'>().notNull().default('pending'),
    error: text().$type<ErrorCode>(),
    /** Reserved, and then charged. */
    cost: integer().notNull(),
    steps: jsonb().$type<Steps>().notNull().default({}),
    result: jsonb().$type<GenerationResults[GenerationKind]>(),
    /** The node that runs it renews this. Once it has passed, that node is taken for dead. */
    heldUntil: moment().notNull(),
    deadline: moment().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.userId, table.createdAt),
    index().on(table.deckId),
    index().on(table.heldUntil).where(sql`${table.status} = 'pending'`),
  ],
)

export type Generation<Kind extends GenerationKind = GenerationKind> = Omit<
  typeof generations.$inferSelect,
  'result'
> & { result: GenerationResults[Kind] | null }

/** Entries of tokens that never expire. `reversal` takes back a refunded purchase. */
export const LASTING_KINDS = ['purchase', 'grant', 'reversal'] as const

/**
 * The ledger. A trigger refuses to change or delete its rows, and `users.aiTokens` is the sum of a user's. It has no
 * foreign keys and nothing personal: the server's daily total must not fall when an account is deleted.
 */
export const tokenEntries = pgTable(
  'token_entries',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    userId: integer().notNull(),
    /** `settle` gives back what a success did not use, which is usually 0. `expiry` takes an old allowance's rest. */
    kind: text()
      .$type<'allowance' | 'expiry' | 'reserve' | 'settle' | 'refund' | (typeof LASTING_KINDS)[number]>()
      .notNull(),
    amount: integer().notNull(),
    generationId: uuid(),
    paymentId: uuid(),
    purpose: text().$type<GenerationKind>(),
    /** On a `reserve`: its user pays for AI, so the generation is outside the server's daily cap. */
    uncapped: boolean().notNull().default(false),
    /** The day, in UTC, that it counts towards. A generation's entries all have the day on which it began. */
    day: date().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.userId),
    index().on(table.day),
    uniqueIndex('token_entries_one_reserve').on(table.generationId).where(sql`${table.kind} = 'reserve'`),
    uniqueIndex('token_entries_one_purchase').on(table.paymentId).where(sql`${table.kind} = 'purchase'`),
    uniqueIndex('token_entries_one_end')
      .on(table.generationId)
      .where(sql`${table.kind} in ('settle', 'refund')`),
  ],
)

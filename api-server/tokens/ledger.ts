// Every change of a balance. Each function takes a transaction, in which the entry and the balance change together.

import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { type Generation, tokenEntries } from '#schema/db/ai.ts'
import { type Database, only } from '#schema/db/database.ts'

type Entry = typeof tokenEntries.$inferInsert
type Spender = Pick<Generation, 'id' | 'userId' | 'kind' | 'createdAt'>

/** Any number, as long as no other advisory lock has it. */
const DAILY_CAP_LOCK = 0x70_6b_65_6e

export const dayOf = (time: number | Date): string => new Date(time).toISOString().slice(0, 10)

/** Makes parallel changes of one balance take turns, and gives the balance. It is the first lock that anyone takes. */
export async function lockBalance(tx: Database, userId: number): Promise<number> {
  const [user] = await tx
    .select({ aiTokens: users.aiTokens })
    .from(users)
    .where(eq(users.id, userId))
    .for('no key update')
  return user?.aiTokens ?? 0
}

export async function post(tx: Database, entry: Entry): Promise<void> {
  await tx.insert(tokenEntries).values(entry)
  await tx
    .update(users)
    .set({ aiTokens: sql`${users.aiTokens} + ${entry.amount}` })
    .where(eq(users.id, entry.userId))
}

const entryOf = ({ id, userId, kind, createdAt }: Spender) => ({
  userId,
  generationId: id,
  purpose: kind,
  day: dayOf(createdAt),
})

/** By everyone, what is still reserved included. */
async function spentOn(tx: Database, day: string): Promise<number> {
  const rows = await tx
    .select({ spent: sql`-coalesce(sum(${tokenEntries.amount}), 0)`.mapWith(Number) })
    .from(tokenEntries)
    .where(and(eq(tokenEntries.day, day), isNotNull(tokenEntries.generationId)))
  return only(rows).spent
}

export async function reserve(tx: Database, spender: Spender, cost: number, dailyCap: number): Promise<void> {
  if ((await lockBalance(tx, spender.userId)) < cost) throw new ApiError('not_enough_tokens')
  const entry = entryOf(spender)
  await tx.execute(sql`select pg_advisory_xact_lock(${sql.raw(String(DAILY_CAP_LOCK))})`)
  if ((await spentOn(tx, entry.day)) + cost > dailyCap) throw new ApiError('ai_daily_cap')
  await post(tx, { ...entry, kind: 'reserve', amount: -cost })
}

/** Ends a reservation, and gives back `amount` of it. The database refuses a second end. */
export const release = (
  tx: Database,
  spender: Spender,
  kind: 'settle' | 'refund',
  amount: number,
): Promise<void> => post(tx, { ...entryOf(spender), kind, amount })

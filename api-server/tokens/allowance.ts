// Each calendar month, in UTC, an account gets the operator's allowance, and loses what is left of the last one.
// It is given when the balance is first read, so an account that nobody uses costs nothing.

import { eq, sql } from 'drizzle-orm'
import { tokenEntries } from '#schema/db/ai.ts'
import type { Database } from '#schema/db/database.ts'
import type { Services } from '../services.ts'
import { dayOf, lockBalance, post } from './ledger.ts'

/** Nothing, where there is nothing to spend it on. */
export const monthlyTokens = ({ config: { ai } }: Services): number =>
  ai.text || ai.image ? ai.monthlyTokens : 0

async function entriesDue(services: Services, db: Database, userId: number) {
  const { amount, kind, day } = tokenEntries
  const month = sql<string>`to_char(${day}, 'YYYY-MM')`
  const months = await db
    .select({
      month,
      left: sql`sum(${amount})`.mapWith(Number),
      given: sql`coalesce(sum(${amount}) filter (where ${kind} = 'allowance'), 0)`.mapWith(Number),
    })
    .from(tokenEntries)
    .where(eq(tokenEntries.userId, userId))
    .groupBy(month)
  const today = dayOf(services.clock.now())
  const current = today.slice(0, 7)
  // A raised allowance applies at once, and a lowered one from the next month.
  const owed = monthlyTokens(services) - (months.find((each) => each.month === current)?.given ?? 0)
  return [
    ...months
      .filter((each) => each.month < current && each.left > 0)
      .map(({ month, left }) => ({ userId, kind: 'expiry' as const, amount: -left, day: `${month}-01` })),
    ...(owed > 0 ? [{ userId, kind: 'allowance' as const, amount: owed, day: today }] : []),
  ]
}

/** For a transaction that holds the balance's lock. */
export async function postAllowance(services: Services, tx: Database, userId: number): Promise<void> {
  for (const entry of await entriesDue(services, tx, userId)) await post(tx, entry)
}

export async function renewAllowance(services: Services, userId: number): Promise<void> {
  if ((await entriesDue(services, services.db, userId)).length === 0) return
  await services.db.transaction(async (tx) => {
    await lockBalance(tx, userId)
    await postAllowance(services, tx, userId)
  })
}

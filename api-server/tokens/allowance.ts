// Each calendar month, in UTC, an account gets its allowance, and loses what is left of the last one. It is given
// when the balance is first read, so an account that nobody uses costs nothing. Spending uses the month's allowance
// first: what a month spent beyond it came out of the tokens that last.

import { and, eq, notInArray, sql } from 'drizzle-orm'
import { LASTING_KINDS, tokenEntries } from '#schema/db/ai.ts'
import { type Database, only } from '#schema/db/database.ts'
import { planOf } from '../plans/plan-of.ts'
import type { Services } from '../services.ts'
import { dayOf, lockBalance, post } from './ledger.ts'

const sum = sql`coalesce(sum(${tokenEntries.amount}), 0)`.mapWith(Number)

export const hasAi = ({ config: { ai } }: Services): boolean => Boolean(ai.text || ai.image)

/** The operator's and the plan's. Nothing, where there is nothing to spend it on. */
export const monthlyTokens = async (services: Services, db: Database, userId: number): Promise<number> =>
  hasAi(services) ? services.config.ai.monthlyTokens + (await planOf(services, db, userId)).monthlyTokens : 0

function monthsOf(db: Database, userId: number) {
  const { amount, kind, day } = tokenEntries
  const month = sql<string>`to_char(${day}, 'YYYY-MM')`
  return db
    .select({
      month,
      left: sum,
      given: sql`coalesce(sum(${amount}) filter (where ${kind} = 'allowance'), 0)`.mapWith(Number),
    })
    .from(tokenEntries)
    .where(and(eq(tokenEntries.userId, userId), notInArray(kind, [...LASTING_KINDS])))
    .groupBy(month)
}

/** The part of the balance that was bought or granted. */
export async function lastingTokens(db: Database, userId: number): Promise<number> {
  const { balance } = only(
    await db.select({ balance: sum }).from(tokenEntries).where(eq(tokenEntries.userId, userId)),
  )
  return (await monthsOf(db, userId)).reduce((rest, { left }) => rest - Math.max(0, left), balance)
}

async function entriesDue(services: Services, db: Database, userId: number) {
  const months = await monthsOf(db, userId)
  const today = dayOf(services.clock.now())
  const current = today.slice(0, 7)
  const given = months.find((each) => each.month === current)?.given ?? 0
  // A raised allowance applies at once, and a lowered one from the next month.
  const owed = (await monthlyTokens(services, db, userId)) - given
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

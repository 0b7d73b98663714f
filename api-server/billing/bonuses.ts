// Every change of a bonus balance. Each function takes a transaction that holds the lock of the user's row.

import { and, eq, inArray, sql } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import { bonusEntries } from '#schema/db/billing.ts'
import { type Database, only } from '#schema/db/database.ts'

export const bonusSum = sql`coalesce(sum(${bonusEntries.amount}), 0)`.mapWith(Number)

export const bonusesOf = async (db: Database, userId: number): Promise<number> =>
  (await db.select({ bonuses: users.bonuses }).from(users).where(eq(users.id, userId)))[0]?.bonuses ?? 0

export async function postBonuses(tx: Database, entry: typeof bonusEntries.$inferInsert): Promise<void> {
  if (entry.amount === 0) return
  await tx.insert(bonusEntries).values(entry)
  await tx
    .update(users)
    .set({ bonuses: sql`${users.bonuses} + ${entry.amount}` })
    .where(eq(users.id, entry.userId))
}

/** Takes or gives back what makes the payment hold exactly `held`, so a repeat changes nothing. */
export async function holdBonuses(
  tx: Database,
  userId: number,
  paymentId: string,
  held: number,
): Promise<void> {
  const { sum } = only(
    await tx
      .select({ sum: bonusSum })
      .from(bonusEntries)
      .where(
        and(
          eq(bonusEntries.userId, userId),
          eq(bonusEntries.paymentId, paymentId),
          inArray(bonusEntries.kind, ['spend', 'return']),
        ),
      ),
  )
  const amount = -held - sum
  await postBonuses(tx, { userId, paymentId, amount, kind: amount < 0 ? 'spend' : 'return' })
}

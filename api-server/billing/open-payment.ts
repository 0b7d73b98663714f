import { and, eq, isNull } from 'drizzle-orm'
import { payments } from '#schema/db/billing.ts'
import type { Database } from '#schema/db/database.ts'
import { holdBonuses } from './bonuses.ts'

/** The payment that waits for the user on the provider's page. There is at most one. */
export async function openPayment(db: Database, userId: number) {
  const { status, replaced, methodId } = payments
  const [open] = await db
    .select()
    .from(payments)
    .where(and(eq(payments.userId, userId), eq(status, 'pending'), eq(replaced, false), isNull(methodId)))
  return open
}

/** Frees its bonuses and its promo code. The provider has no way to close its page, so it can still be paid. */
export async function replacePayment(tx: Database, userId: number, paymentId: string): Promise<void> {
  await tx.update(payments).set({ replaced: true }).where(eq(payments.id, paymentId))
  await holdBonuses(tx, userId, paymentId, 0)
}

// A user's paid time, grant and renewal. Whoever changes them holds the lock of the user's row.

import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { payments, type Subscription, subscriptions } from '#schema/db/billing.ts'
import type { Database } from '#schema/db/database.ts'
import { DAY_MS, HOUR_MS } from '#schema/durations.ts'
import type { Services } from '../services.ts'
import { lockBalance } from '../tokens/ledger.ts'

/** Before the paid time ends. The charge comes early so that a retry fits in before the plan lapses. */
const NOTICE_AHEAD = 4 * DAY_MS
export const CHARGE_AHEAD = 24 * HOUR_MS

export async function subscriptionOf(db: Database, userId: number): Promise<Subscription> {
  const [held] = await db.select().from(subscriptions).where(eq(subscriptions.userId, userId))
  return held ?? { userId, term: null, grant: null, renewal: null, stopped: null, step: null, dueAt: null }
}

export async function saveSubscription(tx: Database, subscription: Subscription): Promise<void> {
  await tx
    .insert(subscriptions)
    .values(subscription)
    .onConflictDoUpdate({ target: subscriptions.userId, set: subscription })
}

/** After the term has moved, its schedule starts again. A charge that is under way sets it when it ends. */
export function rescheduled(held: Subscription): Subscription {
  if (!held.term || held.renewal?.paymentId) return { ...held, step: null, dueAt: null }
  return { ...held, step: 'notice', dueAt: new Date(held.term.until - NOTICE_AHEAD) }
}

export const noLaterThan = (now: number) =>
  sql`least(${payments.repeatUntil}, ${new Date(now).toISOString()}::timestamptz)`

/** Charges of the saved method that the provider has not confirmed having are not sent again. */
export async function withdrawRenewals(tx: Database, userId: number, now: number): Promise<void> {
  await tx
    .update(payments)
    .set({ repeatUntil: noLaterThan(now) })
    .where(and(eq(payments.userId, userId), eq(payments.status, 'pending'), isNotNull(payments.methodId)))
}

/** Forgets the saved method. A notice that is not yet out will say that the plan ends. */
export function withoutRenewal(held: Subscription, stopped: Subscription['stopped']): Subscription {
  if (!held.renewal) return held
  return { ...held, renewal: null, stopped, ...(held.step !== 'notice' && { step: null, dueAt: null }) }
}

export async function cancelRenewal({ db, clock }: Services, userId: number): Promise<void> {
  await db.transaction(async (tx) => {
    await lockBalance(tx, userId)
    await saveSubscription(tx, withoutRenewal(await subscriptionOf(tx, userId), 'cancelled'))
    await withdrawRenewals(tx, userId, clock.now())
    // Nor may a purchase that is still open turn it on again.
    await tx
      .update(payments)
      .set({ renews: false })
      .where(and(eq(payments.userId, userId), eq(payments.status, 'pending')))
  })
}

/** Before an account is deleted. Its payments stay for the books, with nothing personal, and none is sent again. */
export async function disownPayments(tx: Database, userId: number, now: number): Promise<void> {
  await tx
    .update(payments)
    .set({ email: null, card: null, repeatUntil: noLaterThan(now) })
    .where(eq(payments.userId, userId))
}

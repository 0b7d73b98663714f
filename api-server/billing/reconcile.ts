// What makes webhooks optional: every pending payment is read again until it ends, and so is every refunded one.

import { and, asc, eq, inArray, lte, sql } from 'drizzle-orm'
import { serverValues } from '#schema/db/accounts.ts'
import { payments } from '#schema/db/billing.ts'
import { DAY_MS } from '#schema/durations.ts'
import type { Services } from '../services.ts'
import { checkPayment, checkQuietly, FIRST_CHECK_MS } from './check-payment.ts'

const BATCH = 20
const LONGEST_WAIT_MS = 10 * 60_000
const REFUNDS_READ = 'refunds_read_at'
/** A refund can stay pending for some days after it is made. */
const REFUND_MS = 7 * DAY_MS

/** The wait between two checks is a quarter of the payment's age. Moving it on also keeps other nodes off. */
export async function reconcilePayments(services: Services): Promise<void> {
  const { db, clock, provider } = services
  if (!provider) return
  const now = new Date(clock.now())
  const isDue = and(eq(payments.status, 'pending'), lte(payments.checkAt, now))
  const oldest = db
    .select({ id: payments.id })
    .from(payments)
    .where(isDue)
    .orderBy(asc(payments.checkAt))
    .limit(BATCH)
    .for('no key update', { skipLocked: true })
  const at = sql`${now.toISOString()}::timestamptz`
  const span = (ms: number) => sql`${`${ms} milliseconds`}::interval`
  const wait = sql`least(${span(LONGEST_WAIT_MS)}, greatest(${span(FIRST_CHECK_MS)}, (${at} - ${payments.createdAt}) / 4))`
  const due = await db
    .update(payments)
    .set({ checkAt: sql`${at} + ${wait}` })
    .where(inArray(payments.id, oldest))
    .returning()
  await Promise.all(due.map((payment) => checkQuietly(services, payment)))
}

/** Finds refunds that were made in the provider's own cabinet, however long the server was down. */
export async function reconcileRefunds(services: Services): Promise<void> {
  const { db, clock, provider } = services
  if (!provider) return
  const now = clock.now()
  const [last] = await db.select().from(serverValues).where(eq(serverValues.key, REFUNDS_READ))
  const refunded = await provider.refundedSince(new Date(Number(last?.value ?? now) - REFUND_MS))
  for (const providerId of new Set(refunded)) {
    const [payment] = await db.select().from(payments).where(eq(payments.providerId, providerId))
    if (payment && (payment.status === 'pending' || payment.refunded < payment.paid))
      await checkPayment(services, payment)
  }
  const value = String(now)
  await db
    .insert(serverValues)
    .values({ key: REFUNDS_READ, value })
    .onConflictDoUpdate({ target: serverValues.key, set: { value } })
}

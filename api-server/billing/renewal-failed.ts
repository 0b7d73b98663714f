import type { Database } from '#schema/db/database.ts'
import { HOUR_MS } from '#schema/durations.ts'
import { notify } from '../notifications/notify.ts'
import type { Services } from '../services.ts'
import type { OwnedPayment } from './credit.ts'
import { CHARGE_AHEAD, saveSubscription, subscriptionOf, withoutRenewal } from './subscription.ts'

/** The second attempt falls an hour before the plan ends, and the last two days later. */
const RETRY_AFTER = [23 * HOUR_MS, 48 * HOUR_MS]
/** Trying again cannot help with these. */
const HOPELESS = ['permission_revoked', 'card_expired', 'fraud_suspected', 'payment_method_restricted']

export async function renewalFailed(services: Services, tx: Database, payment: OwnedPayment): Promise<void> {
  const { userId, amount, status, reason } = payment
  const held = await subscriptionOf(tx, userId)
  const { renewal, term } = held
  if (renewal?.paymentId !== payment.id || !term) return
  const wait = status === 'canceled' && !HOPELESS.includes(reason ?? '') && RETRY_AFTER[renewal.failures]
  const figures = { amount, id_tariff: term.tariffId }
  if (!wait) {
    await saveSubscription(tx, withoutRenewal(held, 'failed'))
    return notify(services, tx, { userId, kind: 'renewal_stopped', figures })
  }
  const dueAt = new Date(Math.max(services.clock.now() + wait, term.until - CHARGE_AHEAD))
  const waiting = { ...renewal, failures: renewal.failures + 1, paymentId: null }
  await saveSubscription(tx, { ...held, renewal: waiting, step: 'charge', dueAt })
  await notify(services, tx, {
    userId,
    kind: 'renewal_failed',
    figures: { ...figures, date: dueAt.toISOString() },
  })
}

// Brings a payment's row in line with what the provider says of it. The row is locked, money is credited only once,
// and what it bought changes in the same transaction: so news may come twice, late or from two nodes at once.
// Locks are taken in one order: the payer, the payment, its promo code, the payer's inviter.

import { eq } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import { type Payment, payments, promoCodes } from '#schema/db/billing.ts'
import { type Database, only } from '#schema/db/database.ts'
import { notify } from '../notifications/notify.ts'
import type { Services } from '../services.ts'
import { lockBalance } from '../tokens/ledger.ts'
import { bonusesOf, holdBonuses } from './bonuses.ts'
import { changePayment, credit, isOwned, type OwnedPayment } from './credit.ts'
import { openPayment, replacePayment } from './open-payment.ts'
import { lackOfRoom } from './promo.ts'
import type { RemotePayment } from './provider.ts'
import { renewalFailed } from './renewal-failed.ts'
import { takeBack } from './take-back.ts'

const GIVEN_UP = ['not_started', 'not_found'] as const

/** Ended by us, and not by the provider, which may yet say that it took the money. */
export const isGivenUp = ({ status, reason }: Payment): boolean =>
  status === 'canceled' && GIVEN_UP.some((each) => each === reason)

const withLocked = (
  { db }: Services,
  { id, userId }: Payment,
  change: (tx: Database, payment: Payment) => Promise<Payment>,
): Promise<Payment> =>
  db.transaction(async (tx) => {
    if (userId !== null) await lockBalance(tx, userId)
    return change(tx, only(await tx.select().from(payments).where(eq(payments.id, id)).for('no key update')))
  })

async function endUncredited(
  services: Services,
  tx: Database,
  payment: Payment,
  end: { status: 'canceled' | 'review'; reason: string; paid?: number },
): Promise<Payment> {
  const ended = await changePayment(tx, payment, { ...end, settledAt: new Date(services.clock.now()) })
  if (isOwned(ended)) {
    await holdBonuses(tx, ended.userId, ended.id, 0)
    if (ended.methodId) await renewalFailed(services, tx, ended)
  }
  if (end.status === 'review')
    for (const { id } of await tx.select().from(users).where(eq(users.operator, true)))
      await notify(services, tx, { userId: id, kind: 'payment_review', figures: { amount: ended.paid } })
  return ended
}

/**
 * For a payment that gave up its bonuses and its promo code. It takes them back from an order that is still open,
 * but not from one that has been paid.
 */
async function regainTerms(tx: Database, { userId, bonuses, promoId }: OwnedPayment): Promise<boolean> {
  const [open, free] = [await openPayment(tx, userId), await bonusesOf(tx, userId)]
  if (free + (open?.bonuses ?? 0) < bonuses) return false
  if (promoId !== null) {
    const promo = only(
      await tx.select().from(promoCodes).where(eq(promoCodes.id, promoId)).for('no key update'),
    )
    if (await lackOfRoom(tx, promo, userId, true)) return false
  }
  if (open && (free < bonuses || (promoId !== null && open.promoId === promoId)))
    await replacePayment(tx, userId, open.id)
  return true
}

async function succeed(services: Services, tx: Database, payment: Payment, remote: RemotePayment) {
  const review = (reason: string) =>
    endUncredited(services, tx, payment, { status: 'review', reason, paid: remote.amount })
  if (remote.amount !== payment.amount || remote.currency !== 'RUB') return review('wrong_amount')
  if (!isOwned(payment)) return review('no_account')
  const lostTerms = payment.replaced || isGivenUp(payment)
  if (lostTerms && !(await regainTerms(tx, payment))) return review('discount_spent')
  return credit(services, tx, payment, remote)
}

/** `remote` has to come from the provider itself. */
export const settle = (services: Services, known: Payment, remote: RemotePayment): Promise<Payment> =>
  withLocked(services, known, async (tx, locked) => {
    let payment = locked
    if (remote.ourId !== payment.id || (payment.providerId ?? remote.id) !== remote.id) return payment
    if (payment.status === 'pending' || (isGivenUp(payment) && remote.status === 'succeeded')) {
      const { id: providerId, confirmationUrl, reason = 'general_decline' } = remote
      if (!payment.providerId) payment = await changePayment(tx, payment, { providerId, confirmationUrl })
      if (remote.status === 'canceled')
        return endUncredited(services, tx, payment, { status: 'canceled', reason })
      if (remote.status === 'succeeded') payment = await succeed(services, tx, payment, remote)
    }
    const refunded = Math.min(remote.refunded, payment.paid)
    return refunded > payment.refunded ? takeBack(services, tx, payment, refunded) : payment
  })

/** Ends a payment that the provider does not have, unless news of it has come since `known` was read. */
export const giveUp = (
  services: Services,
  known: Payment,
  reason: (typeof GIVEN_UP)[number],
): Promise<Payment> =>
  withLocked(services, known, async (tx, payment) =>
    payment.status === 'pending' && payment.providerId === known.providerId
      ? endUncredited(services, tx, payment, { status: 'canceled', reason })
      : payment,
  )

import { and, eq, gt } from 'drizzle-orm'
import { type Payment, payments } from '#schema/db/billing.ts'
import type { Database } from '#schema/db/database.ts'
import { unusedOf, withWorth } from '#schema/plans/term.ts'
import { notify } from '../notifications/notify.ts'
import type { Services } from '../services.ts'
import { lastingTokens } from '../tokens/allowance.ts'
import { dayOf, post } from '../tokens/ledger.ts'
import { holdBonuses } from './bonuses.ts'
import { changePayment, isOwned, type OwnedPayment } from './credit.ts'
import { reverseReferral } from './referrals.ts'
import {
  rescheduled,
  saveSubscription,
  subscriptionOf,
  withdrawRenewals,
  withoutRenewal,
} from './subscription.ts'

/** The part of `whole` that goes with what has been refunded. Partial refunds add up to all of it. */
const refundedPart = (whole: number, { refunded, paid }: Payment): number =>
  refunded === 0 ? 0 : Number((BigInt(whole) * BigInt(refunded)) / BigInt(paid))

/** Time is used oldest first, so what later payments bought is out of this refund's reach. */
async function shortenTerm(tx: Database, { userId, settledAt }: OwnedPayment, worth: number, now: number) {
  const later = await tx
    .select()
    .from(payments)
    .where(
      and(
        eq(payments.userId, userId),
        eq(payments.status, 'succeeded'),
        gt(payments.settledAt, settledAt ?? new Date(now)),
      ),
    )
  const plans = later.filter(({ goods }) => goods.kind === 'plan')
  const theirs = plans.reduce((sum, each) => sum + each.price - refundedPart(each.price, each), 0)
  const held = await subscriptionOf(tx, userId)
  const taken = Math.min(worth, unusedOf(held.term, now).worth - theirs)
  const shorter =
    held.term && taken > 0 ? rescheduled({ ...held, term: withWorth(held.term, -taken, now) }) : held
  // Someone who got their last payment back does not expect another charge.
  await saveSubscription(tx, theirs > 0 ? shorter : withoutRenewal(shorter, 'cancelled'))
  if (theirs === 0) await withdrawRenewals(tx, userId, now)
}

/** Records that `refunded` has gone back in all, and takes back that share of the goods, as far as it is unused. */
export async function takeBack(
  services: Services,
  tx: Database,
  before: Payment,
  refunded: number,
): Promise<Payment> {
  const payment = await changePayment(tx, before, { refunded })
  if (!isOwned(payment)) return payment
  const { id: paymentId, userId, goods, bonuses } = payment
  const now = services.clock.now()
  const newPart = (whole: number) => refundedPart(whole, payment) - refundedPart(whole, before)
  await notify(services, tx, {
    userId,
    kind: 'payment_refunded',
    figures: { amount: refunded - before.refunded },
  })
  if (payment.status !== 'succeeded') return payment

  if (goods.kind === 'plan') await shortenTerm(tx, payment, newPart(payment.price), now)
  else {
    const tokens = Math.min(newPart(goods.tokens), await lastingTokens(tx, userId))
    if (tokens > 0) await post(tx, { userId, paymentId, kind: 'reversal', amount: -tokens, day: dayOf(now) })
  }
  await holdBonuses(tx, userId, paymentId, bonuses - refundedPart(bonuses, payment))
  if (refunded === payment.paid) await reverseReferral(tx, paymentId)
  return payment
}

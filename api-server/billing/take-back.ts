import { and, eq, gt } from 'drizzle-orm'
import { type Payment, payments } from '#schema/db/billing.ts'
import type { Database } from '#schema/db/database.ts'
import { shortened, type Term, unusedOf, withWorth } from '#schema/plans/term.ts'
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

type Share = (whole: number) => number

const keptOf = (plans: Payment[], column: 'price' | 'boughtMs'): number =>
  plans.reduce((sum, each) => sum + each[column] - refundedPart(each[column], each), 0)

/**
 * Time is used oldest first, so what `later` payments bought is out of this refund's reach. Within one plan it takes
 * days, since a day of a month costs more than a day of a year. A change of plan has left only the worth to go by.
 */
function termAfter(term: Term, payment: Payment, share: Share, later: Payment[], now: number): Term | null {
  const unused = unusedOf(term, now)
  const worth = Math.max(0, Math.min(share(payment.price), unused.worth - keptOf(later, 'price')))
  const isOnePlan = [payment, ...later].every(
    ({ goods, boughtMs }) => goods.kind === 'plan' && goods.tariffId === term.tariffId && boughtMs > 0,
  )
  if (!isOnePlan) return worth > 0 ? withWorth(term, -worth, now) : term
  const time = Math.min(share(payment.boughtMs), unused.time - keptOf(later, 'boughtMs'))
  return time > 0 ? shortened(term, { time, worth }, now) : term
}

async function shortenTerm(tx: Database, payment: OwnedPayment, share: Share, now: number) {
  const { userId, settledAt } = payment
  const since = await tx
    .select()
    .from(payments)
    .where(
      and(
        eq(payments.userId, userId),
        eq(payments.status, 'succeeded'),
        gt(payments.settledAt, settledAt ?? new Date(now)),
      ),
    )
  const later = since.filter(({ goods }) => goods.kind === 'plan')
  const held = await subscriptionOf(tx, userId)
  const term = held.term && termAfter(held.term, payment, share, later, now)
  const shorter = term === held.term ? held : rescheduled({ ...held, term })
  // Someone who got their last payment back does not expect another charge.
  const isLast = keptOf(later, 'price') === 0
  await saveSubscription(tx, isLast ? withoutRenewal(shorter, 'cancelled') : shorter)
  if (isLast) await withdrawRenewals(tx, userId, now)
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

  if (goods.kind === 'plan') await shortenTerm(tx, payment, newPart, now)
  else {
    const tokens = Math.min(newPart(goods.tokens), await lastingTokens(tx, userId))
    if (tokens > 0) await post(tx, { userId, paymentId, kind: 'reversal', amount: -tokens, day: dayOf(now) })
  }
  await holdBonuses(tx, userId, paymentId, bonuses - refundedPart(bonuses, payment))
  if (refunded === payment.paid) await reverseReferral(tx, paymentId)
  return payment
}

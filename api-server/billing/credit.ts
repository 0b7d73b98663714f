import { eq } from 'drizzle-orm'
import { type Payment, payments, type Subscription } from '#schema/db/billing.ts'
import { type Database, only } from '#schema/db/database.ts'
import type { Goods } from '#schema/plans/quote.ts'
import { afterPurchase, running, timeBought, withWorth } from '#schema/plans/term.ts'
import { notify } from '../notifications/notify.ts'
import { sign } from '../platform/secret.ts'
import type { Services } from '../services.ts'
import { dayOf, post } from '../tokens/ledger.ts'
import { holdBonuses } from './bonuses.ts'
import type { RemotePayment } from './provider.ts'
import { rewardReferral } from './referrals.ts'
import { rescheduled, saveSubscription, subscriptionOf, withdrawRenewals } from './subscription.ts'

export type OwnedPayment = Payment & { userId: number }
type Plan = Extract<Goods, { kind: 'plan' }>

export const isOwned = (payment: Payment): payment is OwnedPayment => payment.userId !== null

export const changePayment = async (tx: Database, { id }: Payment, changes: Partial<Payment>) =>
  only(await tx.update(payments).set(changes).where(eq(payments.id, id)).returning())

function renewed(held: Subscription, { id, price }: Payment, plan: Plan, now: number): Subscription {
  const current = running(held.term, now)
  // The user chose another plan while this charge was under way, and that choice stands.
  const term =
    current && current.tariffId !== plan.tariffId
      ? withWorth(current, price, now)
      : afterPurchase(held, { ...plan, price }, now)
  const awaitsAnother = (held.renewal?.paymentId ?? id) !== id
  const renewal =
    held.renewal && !awaitsAnother
      ? { ...held.renewal, failures: 0, paymentId: null, announced: undefined }
      : held.renewal
  return { ...held, term, renewal }
}

/** A purchase is the user's latest word on renewal. */
function bought(held: Subscription, payment: Payment, plan: Plan, now: number, remote?: RemotePayment) {
  const { price, email, renews } = payment
  const method = renews && remote?.savedMethod
  const terms = { price, months: plan.months, failures: 0, paymentId: null }
  const renewal = method && email ? { ...terms, email, methodId: method.id, methodTitle: method.title } : null
  return { ...held, term: afterPurchase(held, { ...plan, price }, now), renewal, stopped: null }
}

async function creditPlan(
  services: Services,
  tx: Database,
  payment: OwnedPayment,
  plan: Plan,
  remote?: RemotePayment,
) {
  const { userId, amount, methodId } = payment
  const now = services.clock.now()
  const held = await subscriptionOf(tx, userId)
  const next = methodId ? renewed(held, payment, plan, now) : bought(held, payment, plan, now, remote)
  await saveSubscription(tx, rescheduled(next))
  await changePayment(tx, payment, { boughtMs: timeBought(held, plan, now) })
  if (!methodId) await withdrawRenewals(tx, userId, now)
  const figures = {
    amount,
    id_tariff: next.term?.tariffId,
    date: new Date(next.term?.until ?? now).toISOString(),
  }
  await notify(services, tx, { userId, kind: methodId ? 'plan_renewed' : 'plan_paid', figures })
}

/** Gives what a pending payment bought. `remote` is missing when there was nothing left to pay. */
export async function credit(
  services: Services,
  tx: Database,
  payment: OwnedPayment,
  remote: RemotePayment | undefined,
): Promise<Payment> {
  const { id: paymentId, userId, goods, amount } = payment
  const now = services.clock.now()
  const card = remote?.card ? sign(services.secret, 'card', remote.card) : null
  const paid = await changePayment(tx, payment, {
    status: 'succeeded',
    reason: null,
    paid: amount,
    card,
    settledAt: new Date(now),
  })
  await holdBonuses(tx, userId, paymentId, payment.bonuses)
  if (goods.kind === 'plan') await creditPlan(services, tx, payment, goods, remote)
  else {
    await post(tx, { userId, paymentId, kind: 'purchase', amount: goods.tokens, day: dayOf(now) })
    await notify(services, tx, { userId, kind: 'tokens_paid', figures: { amount, count: goods.tokens } })
  }
  if (amount > 0) await rewardReferral(services, tx, { userId, paymentId, card })
  return paid
}

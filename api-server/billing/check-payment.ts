// Finds out from the provider what became of a payment. A return, a webhook and the reconciling job all end here.

import { eq } from 'drizzle-orm'
import { type Payment, payments } from '#schema/db/billing.ts'
import { DAY_MS, HOUR_MS } from '#schema/durations.ts'
import type { Services } from '../services.ts'
import { describeGoods } from './describe.ts'
import { type Charge, type PaymentProvider, Refusal } from './provider.ts'
import { giveUp, settle } from './settle.ts'
import { CHARGE_AHEAD, noLaterThan, subscriptionOf } from './subscription.ts'

/** The provider remembers a key for 24 hours. After that a repeat would charge again. */
const REPEAT_MS = 23 * HOUR_MS
/** For a request that was on its way when the repeats stopped, and for clocks that differ. */
const SLACK_MS = 10 * 60_000
export const FIRST_CHECK_MS = 10_000

export const timesOfNew = (now: number) => ({
  createdAt: new Date(now),
  repeatUntil: new Date(now + REPEAT_MS),
  checkAt: new Date(now + FIRST_CHECK_MS),
})

export const chargeOf = ({ id, amount, email, methodId, savesMethod, ...payment }: Payment): Charge => ({
  ...{ id, amount, email },
  description: describeGoods(payment.goods, payment.language),
  by: methodId ? { methodId } : { returnUrl: payment.returnUrl ?? '', savesMethod },
})

/** A renewal that is made well after its day may be one that was made before the server was restored from a backup. */
async function findForgotten(
  { db }: Services,
  provider: PaymentProvider,
  { id, userId, methodId, createdAt }: Payment,
) {
  const term = methodId && userId !== null && (await subscriptionOf(db, userId)).term
  if (!term) return undefined
  const due = term.until - CHARGE_AHEAD
  return createdAt.getTime() > due + HOUR_MS
    ? provider.find(id, new Date(due - SLACK_MS), createdAt)
    : undefined
}

async function repeatCharge(
  services: Services,
  provider: PaymentProvider,
  payment: Payment,
): Promise<Payment> {
  try {
    const forgotten = await findForgotten(services, provider, payment)
    return await settle(services, payment, forgotten ?? (await provider.charge(chargeOf(payment))))
  } catch (error) {
    // An earlier attempt may have gone through, so it is looked for before it counts as failed.
    const repeatUntil = noLaterThan(services.clock.now())
    if (error instanceof Refusal)
      await services.db.update(payments).set({ repeatUntil }).where(eq(payments.id, payment.id))
    throw error
  }
}

/** Throws if the provider cannot say. */
export async function checkPayment(services: Services, payment: Payment): Promise<Payment> {
  const { provider, clock, config } = services
  if (!provider) return payment
  const [now, made, last] = [clock.now(), payment.createdAt.getTime(), payment.repeatUntil.getTime()]
  if (payment.providerId) {
    const remote = await provider.read(payment.providerId)
    if (remote) return settle(services, payment, remote)
    // The shop's keys were changed for another shop's.
    return now > made + DAY_MS ? giveUp(services, payment, 'not_found') : payment
  }
  if (payment.status !== 'pending') return payment
  if (now < last && config.billing.on) return repeatCharge(services, provider, payment)
  const found = await provider.find(payment.id, new Date(made - SLACK_MS), new Date(last + SLACK_MS))
  if (found) return settle(services, payment, found)
  return now > last + SLACK_MS ? giveUp(services, payment, 'not_started') : payment
}

/** Where the reconciling job can be left to try again. */
export const checkQuietly = (services: Services, payment: Payment): Promise<Payment> =>
  checkPayment(services, payment).catch((err: unknown) => {
    services.log.warn({ err, payment: payment.id }, 'A payment could not be checked')
    return payment
  })

// The provider has no subscriptions, so the server keeps the schedule: a notice, and then a charge.

import { createHash } from 'node:crypto'
import { and, asc, eq, lte } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import { type Payment, payments, type Renewal, type Subscription, subscriptions } from '#schema/db/billing.ts'
import { type Database, only } from '#schema/db/database.ts'
import { DAY_MS } from '#schema/durations.ts'
import type { Term } from '#schema/plans/term.ts'
import { notify } from '../notifications/notify.ts'
import type { Services } from '../services.ts'
import { lockBalance } from '../tokens/ledger.ts'
import { checkQuietly, timesOfNew } from './check-payment.ts'
import { CHARGE_AHEAD, saveSubscription, subscriptionOf, withoutRenewal } from './subscription.ts'

const BATCH = 20
/** Nobody is charged for a plan that ended this long ago, as after billing was off or the account was blocked. */
const STALE_MS = 14 * DAY_MS

export const renewalPrice = (
  { config }: Services,
  { tariffId }: Term,
  { price, months, announced = price }: Renewal,
): number => Math.min(price, announced, config.billing.priceList.plans[tariffId].prices[months])

/** Even after an outage a day passes between the notice and the charge. */
export const chargeTime = (term: Term, now: number): number =>
  Math.max(term.until - CHARGE_AHEAD, now + DAY_MS)

async function giveNotice(services: Services, tx: Database, held: Subscription, term: Term): Promise<void> {
  const { userId } = held
  const renewal = held.renewal && { ...held.renewal, announced: renewalPrice(services, term, held.renewal) }
  const now = services.clock.now()
  const date = new Date(renewal ? chargeTime(term, now) : term.until)
  await saveSubscription(tx, { ...held, renewal, step: renewal && 'charge', dueAt: renewal && date })
  const figures = { id_tariff: term.tariffId, date: date.toISOString() }
  if (renewal) {
    const amount = renewal.announced
    await notify(services, tx, { userId, kind: 'renewal_soon', figures: { ...figures, amount } })
  } else if (term.until > now) await notify(services, tx, { userId, kind: 'plan_ending', figures })
}

/**
 * The same for the same charge of a card. A server that is restored from a backup has forgotten its latest charges,
 * and by this id it finds them at the provider, rather than making them again.
 */
async function chargeIdOf(tx: Database, userId: number, methodId: string): Promise<string> {
  const earlier = await tx.$count(payments, and(eq(payments.userId, userId), eq(payments.methodId, methodId)))
  const hex = createHash('sha256').update(`${userId} ${methodId} ${earlier}`).digest('hex')
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')
}

async function startCharge(
  services: Services,
  tx: Database,
  held: Subscription,
  term: Term,
  renewal: Renewal,
) {
  const { userId } = held
  const { methodId, email, months } = renewal
  const { language } = only(await tx.select().from(users).where(eq(users.id, userId)))
  const price = renewalPrice(services, term, renewal)
  const goods = { kind: 'plan', tariffId: term.tariffId, months } as const
  const payment = only(
    await tx
      .insert(payments)
      .values({
        id: await chargeIdOf(tx, userId, methodId),
        userId,
        goods,
        price,
        amount: price,
        language,
        email,
        methodId,
        ...timesOfNew(services.clock.now()),
      })
      .returning(),
  )
  await saveSubscription(tx, {
    ...held,
    renewal: { ...renewal, paymentId: payment.id },
    step: null,
    dueAt: null,
  })
  return payment
}

/** Gives the payment to send, if the step is a charge. Another node may have taken the step already. */
async function takeStep(services: Services, tx: Database, userId: number): Promise<Payment | undefined> {
  await lockBalance(tx, userId)
  const now = services.clock.now()
  const found = await subscriptionOf(tx, userId)
  const { term, dueAt } = found
  if (!term || !dueAt || dueAt.getTime() > now) return undefined
  const mayCharge = services.provider && services.config.billing.renewals && now < term.until + STALE_MS
  const held = mayCharge ? found : withoutRenewal(found, 'failed')
  if (found.renewal && !held.renewal)
    await notify(services, tx, { userId, kind: 'renewal_stopped', figures: { id_tariff: term.tariffId } })
  if (held.step === 'charge' && held.renewal) return startCharge(services, tx, held, term, held.renewal)
  await (held.step ? giveNotice(services, tx, held, term) : saveSubscription(tx, held))
  return undefined
}

export async function tendRenewals(services: Services): Promise<void> {
  const { db, clock, config } = services
  if (!config.billing.on) return
  const due = await db
    .select({ userId: users.id })
    .from(subscriptions)
    .innerJoin(users, eq(users.id, subscriptions.userId))
    .where(and(lte(subscriptions.dueAt, new Date(clock.now())), eq(users.blocked, false)))
    .orderBy(asc(subscriptions.dueAt))
    .limit(BATCH)
  await Promise.all(
    due.map(async ({ userId }) => {
      const payment = await db.transaction((tx) => takeStep(services, tx, userId))
      if (payment) await checkQuietly(services, payment)
    }),
  )
}

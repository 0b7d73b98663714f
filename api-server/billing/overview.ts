import type { getBilling } from '#schema/api/billing.ts'
import type { Reply } from '#schema/api/contract.ts'
import type { Subscription } from '#schema/db/billing.ts'
import { planInForce, running } from '#schema/plans/term.ts'
import { readAccount } from '../account/profile.ts'
import { usageOf } from '../plans/enforce.ts'
import type { Services } from '../services.ts'
import { hasAi } from '../tokens/allowance.ts'
import { shownPayment } from './describe.ts'
import { openPayment } from './open-payment.ts'
import { chargeTime, renewalPrice } from './renewals.ts'
import { subscriptionOf } from './subscription.ts'

const iso = (time: number) => new Date(time).toISOString()

function renewalOf(services: Services, { term, renewal, step, dueAt }: Subscription) {
  if (!term || !renewal) return null
  const date = step === 'notice' ? chargeTime(term, services.clock.now()) : dueAt?.getTime()
  return {
    date: date === undefined ? null : iso(date),
    amount: renewalPrice(services, term, renewal),
    months: renewal.months,
    method: renewal.methodTitle,
    failures: renewal.failures,
  }
}

export async function readBilling(services: Services, userId: number): Promise<Reply<typeof getBilling>> {
  const { db, clock, config, provider } = services
  const { on, priceList, renewals, termsUrl = null, yookassa } = config.billing
  const now = clock.now()
  const held = await subscriptionOf(db, userId)
  const [paid, inForce] = [running(held.term, now), planInForce(held, now)]
  const [last] = [held.term, held.grant].flatMap((each) => each ?? []).sort((a, b) => b.until - a.until)
  const open = await openPayment(db, userId)
  return {
    ...{ on, priceList, termsUrl },
    user: await readAccount(services, userId),
    sells: on && provider !== undefined,
    renews: renewals,
    receipts: yookassa?.vatCode !== undefined,
    hasAi: hasAi(services),
    baseTokens: config.ai.monthlyTokens,
    granted: inForce.until !== null && inForce.tariffId !== paid?.tariffId,
    paid: paid && { id_tariff: paid.tariffId, from: iso(paid.from), until: iso(paid.until) },
    expired: last && inForce.until === null ? { id_tariff: last.tariffId, until: iso(last.until) } : null,
    renewal: renewalOf(services, held),
    renewalStopped: held.stopped,
    usage: await usageOf(services, userId),
    unfinished: open?.confirmationUrl ? shownPayment(open) : null,
  }
}

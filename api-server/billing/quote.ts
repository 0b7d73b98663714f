import type { Order } from '#schema/api/billing.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Database } from '#schema/db/database.ts'
import { DAY_MS } from '#schema/durations.ts'
import { quoteOf } from '#schema/plans/quote.ts'
import { addMonths, afterPurchase } from '#schema/plans/term.ts'
import type { Services } from '../services.ts'
import { hasAi } from '../tokens/allowance.ts'
import { bonusesOf } from './bonuses.ts'
import { openPayment } from './open-payment.ts'
import { usablePromo } from './promo.ts'
import { subscriptionOf } from './subscription.ts'

function checkOnSale(services: Services, { goods }: Order): void {
  const { on, priceList } = services.config.billing
  if (!on) throw new ApiError('billing_off')
  if (goods.kind !== 'tokens') return
  if (!hasAi(services)) throw new ApiError('ai_off')
  const { min, max } = priceList.tokens
  if (goods.tokens < min || goods.tokens > max)
    throw new ApiError('tokens_range', `Buy from ${min} to ${max} tokens`)
}

/** As if the user's open payment had been replaced already. */
export async function quote(services: Services, db: Database, userId: number, order: Order) {
  checkOnSale(services, order)
  const { goods, promo_code: code } = order
  const { priceList } = services.config.billing
  const now = services.clock.now()
  const promo = code ? await usablePromo(db, { code, userId, goods, now }) : undefined
  const held = (await bonusesOf(db, userId)) + ((await openPayment(db, userId))?.bonuses ?? 0)
  const withBonuses = quoteOf(priceList, goods, promo, held)
  const sums = order.use_bonuses ? withBonuses : quoteOf(priceList, goods, promo, 0)
  const quoted = { sums, promoId: promo?.id ?? null, usableBonuses: withBonuses.bonuses }
  if (goods.kind === 'tokens') return { ...quoted, validUntil: null, carriedDays: 0 }

  const holding = await subscriptionOf(db, userId)
  const { from, until } = afterPurchase(holding, { ...goods, price: sums.price }, now)
  const carried = holding.term?.tariffId === goods.tariffId ? 0 : until - addMonths(from, goods.months)
  return { ...quoted, validUntil: new Date(until).toISOString(), carriedDays: Math.round(carried / DAY_MS) }
}

import { and, eq, isNull } from 'drizzle-orm'
import type { Order } from '#schema/api/billing.ts'
import { ApiError } from '#schema/api/errors.ts'
import { payments } from '#schema/db/billing.ts'
import type { Database } from '#schema/db/database.ts'
import { quoteOf } from '#schema/plans/quote.ts'
import { addMonths, afterPurchase } from '#schema/plans/term.ts'
import type { Services } from '../services.ts'
import { hasAi } from '../tokens/allowance.ts'
import { bonusesOf } from './bonuses.ts'
import { usablePromo } from './promo.ts'
import { DAY, subscriptionOf } from './subscription.ts'

/** The payment that waits for the user on the provider's page. There is at most one. */
export async function openPayment(db: Database, userId: number) {
  const { status, replaced, methodId } = payments
  const [open] = await db
    .select()
    .from(payments)
    .where(and(eq(payments.userId, userId), eq(status, 'pending'), eq(replaced, false), isNull(methodId)))
  return open
}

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
  return { ...quoted, validUntil: new Date(until).toISOString(), carriedDays: Math.round(carried / DAY) }
}

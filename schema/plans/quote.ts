import { KOPECKS_PER_BONUS, LEAST_PAYMENT, type PriceList } from './price-list.ts'
import type { Period, SoldTariffId } from './tariffs.ts'

export type Goods =
  { kind: 'plan'; tariffId: SoldTariffId; months: Period } | { kind: 'tokens'; tokens: number }

/** A promo code's effect: a percentage, or a sum in kopecks. */
export interface Reduction {
  kind: 'percent' | 'sum'
  value: number
}

export const priceOf = ({ plans, tokens }: PriceList, goods: Goods): number =>
  goods.kind === 'plan'
    ? plans[goods.tariffId].prices[goods.months]
    : Math.ceil((goods.tokens * tokens.pricePer10) / 10)

/** What is left to pay is nothing, or enough for a card to be charged. */
function discountOf(price: number, { kind, value }: Reduction): number {
  const discount = kind === 'percent' ? Math.round((price * value) / 100) : value
  return discount >= price ? price : Math.min(discount, price - LEAST_PAYMENT)
}

function bonusesFor(due: number, maxShare: number, held: number): number {
  const most = Math.min(held, Math.floor((due * maxShare) / 100 / KOPECKS_PER_BONUS))
  const left = due - most * KOPECKS_PER_BONUS
  return left > 0 && left < LEAST_PAYMENT ? most - 1 : most
}

/** The promo code comes off first, and `held` bonuses then cover their share of the rest. */
export function quoteOf(list: PriceList, goods: Goods, promo: Reduction | undefined, held: number) {
  const price = priceOf(list, goods)
  const discount = promo ? discountOf(price, promo) : 0
  const bonuses = bonusesFor(price - discount, list.bonuses.maxShare, held)
  return { price, discount, bonuses, amount: price - discount - bonuses * KOPECKS_PER_BONUS }
}

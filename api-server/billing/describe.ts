import type { ShownPayment } from '#schema/api/billing.ts'
import type { Payment } from '#schema/db/billing.ts'
import type { Language } from '#schema/language.ts'
import type { Goods } from '#schema/plans/quote.ts'
import { TARIFF_NAMES } from '#schema/plans/tariffs.ts'

/** For the provider's page and the receipt. */
export function describeGoods(goods: Goods, language: Language): string {
  const ru = language === 'ru'
  if (goods.kind === 'tokens')
    return ru ? `Ростра: токены ИИ, ${goods.tokens} шт.` : `Rostra: ${goods.tokens} AI tokens`
  const name = TARIFF_NAMES[language][goods.tariffId]
  return ru ? `Ростра: тариф «${name}» на ${goods.months} мес.` : `Rostra: ${name} plan, ${goods.months} mo.`
}

export function shownPayment(payment: Payment): ShownPayment {
  const { id, goods, price, discount, bonuses, amount, refunded, reason } = payment
  const status = payment.status === 'pending' && payment.replaced ? 'replaced' : payment.status
  return {
    ...{ id, goods, price, discount, bonuses, amount, refunded, reason, status },
    date: payment.createdAt.toISOString(),
    renewal: payment.methodId !== null,
    url: status === 'pending' ? payment.confirmationUrl : null,
  }
}

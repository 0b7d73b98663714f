import i18next from 'i18next'
import type { ShownPayment } from '#schema/api/billing.ts'
import { formatMoney } from '#schema/plans/money.ts'
import type { Goods } from '#schema/plans/quote.ts'
import { TARIFF_NAMES, type TariffId } from '#schema/plans/tariffs.ts'
import { currentLanguage } from '../../locales/i18n.ts'

export const money = (kopecks: number): string => formatMoney(kopecks, currentLanguage())

export const number = (value: number): string => value.toLocaleString(currentLanguage())

export const planName = (id: TariffId): string => TARIFF_NAMES[currentLanguage()][id]

export const longDate = (date: string): string =>
  new Date(date).toLocaleDateString(currentLanguage(), { dateStyle: 'long' })

export const goodsName = (goods: Goods): string =>
  goods.kind === 'tokens'
    ? i18next.t('payments.tokenCount', { count: goods.tokens })
    : i18next.t('payments.planFor', {
        name: planName(goods.tariffId),
        period: i18next.t(`payments.periodFor.m${goods.months}`),
      })

const REASONS = [
  'insufficient_funds',
  'card_expired',
  '3d_secure_failed',
  'expired_on_confirmation',
  'permission_revoked',
  'payment_method_limit_exceeded',
  'not_started',
  'not_found',
  'wrong_amount',
  'no_account',
  'discount_spent',
] as const

/** YooKassa has more reasons than a payer can act on. */
export const reasonOf = ({ reason }: ShownPayment): string =>
  i18next.t(`payments.reasons.${REASONS.find((each) => each === reason) ?? 'general_decline'}`)

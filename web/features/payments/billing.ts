import i18next from 'i18next'
import { useEffect } from 'react'
import { useOutletContext } from 'react-router-dom'
import { getBilling } from '#schema/api/billing.ts'
import type { Reply } from '#schema/api/contract.ts'
import { formatMoney } from '#schema/plans/money.ts'
import type { Goods } from '#schema/plans/quote.ts'
import { TARIFF_NAMES, type TariffId } from '#schema/plans/tariffs.ts'
import { useCall } from '../../app/api.ts'
import { setUser } from '../../app/sign-in-state.ts'
import { currentLanguage } from '../../locales/i18n.ts'

export type Billing = Reply<typeof getBilling>

/** It also brings the signed-in user's plan and balances up to date, in every tab. */
export function useBilling() {
  const query = useCall(getBilling, {})
  const user = query.isFetchedAfterMount ? query.data?.user : undefined
  useEffect(() => user && setUser(user), [user])
  return query
}

/** In a tab of the payments page. */
export const useShownBilling = (): Billing => useOutletContext<Billing>()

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

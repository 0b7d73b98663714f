import { useEffect } from 'react'
import { useOutletContext } from 'react-router-dom'
import { getBilling } from '#schema/api/billing.ts'
import type { Reply } from '#schema/api/contract.ts'
import { useCall } from '../../app/api.ts'
import { setUser } from '../../app/sign-in-state.ts'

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

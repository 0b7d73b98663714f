import { useEffect } from 'react'
import { Navigate, Outlet, useSearchParams } from 'react-router-dom'
import { z } from 'zod'
import { FREE_TARIFF, SOLD_TARIFFS } from '#schema/plans/tariffs.ts'
import { setOffer, useOffer } from '../features/plans/offer.ts'
import { readStored } from '../ui/browser-storage.ts'
import { rememberCampaign } from './remember-campaign.ts'

const tags = z.record(z.string(), z.string())

/** What the link that brought this browser said, to be sent at sign-up. */
export const storedCampaign = () => ({
  utm: tags.safeParse(readStored('utm')).data,
  ref: z.string().safeParse(readStored('ref')).data,
  id_tariff: useOffer.getState().tariffId ?? FREE_TARIFF,
})

/** Remembers `utm_*`, `ref` and `id_tariff` from any URL. A link to an offer leads on to the home page. */
export function Campaign() {
  const [query] = useSearchParams()
  const offer = SOLD_TARIFFS.find((id) => String(id) === query.get('id_tariff'))
  useEffect(() => {
    rememberCampaign(query)
    if (offer) setOffer(offer)
  }, [query, offer])
  return offer ? <Navigate to="/" replace /> : <Outlet />
}

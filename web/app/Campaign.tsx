import { useEffect } from 'react'
import { Navigate, Outlet, useSearchParams } from 'react-router-dom'
import { z } from 'zod'
import { FREE_TARIFF, SOLD_TARIFFS } from '#schema/plans/tariffs.ts'
import { setOffer, useOffer } from '../features/plans/offer.ts'
import { readStored, writeStored } from '../ui/browser-storage.ts'

const campaign = z
  .object({ utm: z.record(z.string(), z.string()).optional(), ref: z.string().optional() })
  .catch({})

/** What the link that brought this browser said, to be sent at sign-up. */
export const storedCampaign = () => ({
  ...campaign.parse(readStored('campaign')),
  id_tariff: useOffer.getState().tariffId ?? FREE_TARIFF,
})

/** Remembers `utm_*`, `ref` and `id_tariff` from any URL. A link to an offer leads on to the home page. */
export function Campaign() {
  const [query] = useSearchParams()
  const offer = SOLD_TARIFFS.find((id) => String(id) === query.get('id_tariff'))
  useEffect(() => {
    const tags = [...query].filter(([name]) => name.startsWith('utm_'))
    const ref = query.get('ref')
    const found = { ...(tags.length > 0 && { utm: Object.fromEntries(tags) }), ...(ref && { ref }) }
    if (Object.keys(found).length > 0)
      writeStored('campaign', { ...campaign.parse(readStored('campaign')), ...found })
    if (offer) setOffer(offer)
  }, [query, offer])
  return offer ? <Navigate to="/" replace /> : <Outlet />
}

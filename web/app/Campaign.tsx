import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Navigate, Outlet, useSearchParams } from 'react-router-dom'
import { z } from 'zod'
import { readStored, writeStored } from '../ui/browser-storage.ts'
import { toast } from '../ui/toast.ts'

const FREE_TARIFF = 5
const OFFERED_TARIFFS = [6, 7]

const campaign = z
  .object({
    utm: z.record(z.string(), z.string()).optional(),
    ref: z.string().optional(),
    id_tariff: z.int().default(FREE_TARIFF),
  })
  .catch({ id_tariff: FREE_TARIFF })

/** What the link that brought this browser said, to be sent at sign-up. */
export const storedCampaign = () => campaign.parse(readStored('campaign'))

/** Remembers `utm_*`, `ref` and `id_tariff` from any URL. A link to an offer leads on to the home page. */
export function Campaign() {
  const { t } = useTranslation()
  const [query] = useSearchParams()
  const offer = OFFERED_TARIFFS.find((id) => String(id) === query.get('id_tariff'))
  useEffect(() => {
    const tags = [...query].filter(([name]) => name.startsWith('utm_'))
    const ref = query.get('ref')
    const found = {
      ...(tags.length > 0 && { utm: Object.fromEntries(tags) }),
      ...(ref && { ref }),
      ...(offer && { id_tariff: offer }),
    }
    if (Object.keys(found).length > 0) writeStored('campaign', { ...storedCampaign(), ...found })
    if (offer) toast('success', t('noPlans'))
  }, [query, offer, t])
  return offer ? <Navigate to="/" replace /> : <Outlet />
}

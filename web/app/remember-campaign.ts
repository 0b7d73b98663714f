import { writeStored } from '../ui/browser-storage.ts'

/** Keeps an address's `utm_*` and `ref` until sign-up. The phone's pages call it too, so it checks nothing with zod. */
export function rememberCampaign(query: URLSearchParams): void {
  const tags = [...query].filter(([name]) => name.startsWith('utm_'))
  const ref = query.get('ref')
  if (tags.length > 0) writeStored('utm', Object.fromEntries(tags))
  if (ref) writeStored('ref', ref)
}

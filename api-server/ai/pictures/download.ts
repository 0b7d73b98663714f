// A result's address is whatever some web page said, so it goes through the guard. The exception is a picture on the
// service itself, which the operator may well run in a private network.

import { ApiError } from '#schema/api/errors.ts'
import { withDeadline } from '../../platform/deadline.ts'
import type { GuardedFetch } from '../../platform/guarded-fetch.ts'
import { readBody } from '../../platform/read-body.ts'

export const DOWNLOAD_BYTES = 15 * 1024 * 1024
const DOWNLOAD_MS = 15_000
const OWN_REDIRECTS = 3

/** SearXNG's proxy, Openverse's thumbnails, or a file. With no escapes, which a proxy might resolve to "..". */
const PICTURE_PATH =
  /^(\/image_proxy|\/v1\/images\/[\w-]+\/thumb\/?|(\/[\w-][\w.-]*)+\.(jpe?g|png|webp|gif))$/i

export interface Download {
  /** The address of the service that named the picture. */
  home: string
  signal: AbortSignal
}

/** Other things may share the service's origin, and the service has other pages. */
function isOwnPicture(url: URL, home: string): boolean {
  const { origin, pathname } = new URL(home)
  const root = pathname.replace(/\/$/, '')
  if (url.origin !== origin || url.username || url.password) return false
  return url.pathname.startsWith(root) && PICTURE_PATH.test(url.pathname.slice(root.length))
}

const refused = (status: number) => new ApiError('site_unreachable', `The site answered with HTTP ${status}`)

/** Gives the picture, or the address that it has moved to. */
async function fetchOwn(url: URL, signal: AbortSignal): Promise<Uint8Array | URL> {
  const { status, headers, body } = await fetch(url, {
    signal,
    redirect: 'manual',
    headers: { 'user-agent': 'Rostra' },
  })
  if (status !== 200) {
    await body?.cancel()
    const location = headers.get('location')
    if (status >= 300 && status < 400 && location) return new URL(location, url)
    throw refused(status)
  }
  return readBody(body, DOWNLOAD_BYTES, () => new ApiError('site_too_large'))
}

/** The bytes are unchecked: only `foreign-picture.ts` may read them. */
export function downloadPicture(
  guardedFetch: GuardedFetch,
  address: string,
  { home, signal }: Download,
): Promise<Uint8Array> {
  return withDeadline({ ms: DOWNLOAD_MS, late: new ApiError('site_too_slow'), signal }, async (limited) => {
    if (!URL.canParse(address)) throw new ApiError('address_invalid')
    let url = new URL(address)
    for (let redirects = 0; isOwnPicture(url, home); redirects++) {
      if (redirects > OWN_REDIRECTS) throw new ApiError('site_unreachable')
      const reply = await fetchOwn(url, limited).catch((error: unknown) => {
        throw error instanceof ApiError ? error : new ApiError('site_unreachable')
      })
      if (!(reply instanceof URL)) return reply
      url = reply
    }
    const { status, body } = await guardedFetch(url.href, {
      timeoutMs: DOWNLOAD_MS,
      maxBytes: DOWNLOAD_BYTES,
    })
    if (status !== 200) throw refused(status)
    return body
  })
}

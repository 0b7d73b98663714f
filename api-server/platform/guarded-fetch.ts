// The only client for addresses that users supply. It resolves the name itself, checks every address, and
// connects to exactly those, so a name that answers differently the second time gains nothing.
import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { once } from 'node:events'
import { request as httpRequest, type IncomingMessage } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { isIP } from 'node:net'
import { ApiError } from '#schema/api/errors.ts'
import { mayConnect } from './address-rule.ts'
import { readBody } from './read-body.ts'

const MAX_REDIRECTS = 5

interface Options {
  /** Makes it a POST. */
  form?: Record<string, string>
  /** For the whole exchange, redirects included. */
  timeoutMs?: number
  maxBytes?: number
}

export type GuardedFetch = (url: string, options?: Options) => Promise<{ status: number; body: Buffer }>

type Resolve = (host: string) => Promise<LookupAddress[]>

function parse(url: string, base?: URL): URL {
  const parsed = URL.canParse(url, base?.href) ? new URL(url, base) : undefined
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password)
    throw new ApiError('address_invalid')
  return parsed
}

async function send(url: URL, addresses: LookupAddress[], form: Options['form'], signal: AbortSignal) {
  const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
    signal,
    agent: false,
    method: form ? 'POST' : 'GET',
    headers: { 'user-agent': 'Rostra', ...(form && { 'content-type': 'application/x-www-form-urlencoded' }) },
    lookup: (_host, { all }, done) =>
      all ? done(null, addresses) : done(null, addresses[0]?.address ?? '', addresses[0]?.family),
  })
  // An error after the headers reaches the reader of the body too.
  request.on('error', () => {})
  request.end(form && new URLSearchParams(form).toString())
  const [response] = (await once(request, 'response')) as [IncomingMessage]
  return response
}

export function createGuardedFetch(
  allowed: readonly string[],
  resolve: Resolve = (host) => lookup(host, { all: true }),
): GuardedFetch {
  async function addressesOf({ hostname }: URL, signal: AbortSignal): Promise<LookupAddress[]> {
    const host = hostname.replace(/^\[|\]$/g, '')
    const timedOut = once(signal, 'abort').then((): LookupAddress[] => [])
    const addresses = isIP(host)
      ? [{ address: host, family: isIP(host) }]
      : await Promise.race([resolve(host), timedOut])
    signal.throwIfAborted()
    if (addresses.some(({ address }) => !mayConnect(host, address, allowed)))
      throw new ApiError('address_private')
    return addresses
  }

  return async (address, { form, timeoutMs = 15_000, maxBytes = 10 * 1024 * 1024 } = {}) => {
    const signal = AbortSignal.timeout(timeoutMs)
    try {
      let url = parse(address)
      for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const response = await send(url, await addressesOf(url, signal), form, signal)
        const { statusCode: status = 0, headers } = response
        if (status < 300 || status > 399 || !headers.location)
          return { status, body: await readBody(response, maxBytes, () => new ApiError('site_too_large')) }
        response.destroy()
        const next = parse(headers.location, url)
        // A form holds secrets. It follows to the same host only, and never from HTTPS down to HTTP.
        if (next.hostname !== url.hostname || (url.protocol === 'https:' && next.protocol === 'http:'))
          form = undefined
        url = next
      }
      throw new ApiError('site_unreachable')
    } catch (error) {
      if (error instanceof ApiError) throw error
      if (signal.aborted) throw new ApiError('site_too_slow')
      throw new ApiError(
        /CERT|UNABLE_TO_VERIFY/.test(String(Object(error).code)) ? 'site_certificate' : 'site_unreachable',
      )
    }
  }
}

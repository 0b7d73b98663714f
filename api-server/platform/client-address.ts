import type { IncomingMessage } from 'node:http'
import proxyAddr from '@fastify/proxy-addr'

/** Whether an address is one of the operator's proxies. Throws for an entry that is no address, range or name. */
export const trustIn = (proxies: string[]) => proxyAddr.compile(proxies)

/** The sender of a request. `X-Forwarded-For` counts only as far as trusted proxies wrote it. */
export function clientAddress(proxies: string[]): (request: IncomingMessage) => string {
  const trust = trustIn(proxies)
  return (request) => proxyAddr(request, trust) ?? ''
}

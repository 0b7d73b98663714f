import ipaddr from 'ipaddr.js'

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')

/** An entry of `FETCH_ALLOW`: an address, a range or a host name. */
export const isAllowance = (entry: string): boolean =>
  ipaddr.isValidCIDR(entry) || ipaddr.isValid(entry) || /^([a-z0-9-]+\.)*[a-z][a-z0-9-]*$/.test(entry)

/**
 * Whether the server may connect to `address`, which `host` resolved to, on a user's word. It may to the public
 * internet, and to what the operator has allowed. IPv6 forms that carry an IPv4 address are not public.
 */
export function mayConnect(host: string, address: string, allowed: readonly string[]): boolean {
  if (!ipaddr.isValid(address)) return false
  const ip = ipaddr.process(address)
  if (ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6))) return true
  return allowed.some((entry) => {
    if (ipaddr.isValid(entry)) return ipaddr.process(entry).toString() === ip.toString()
    if (!ipaddr.isValidCIDR(entry)) return entry === host
    const range = ipaddr.parseCIDR(entry)
    return range[0].kind() === ip.kind() && ip.match(range)
  })
}

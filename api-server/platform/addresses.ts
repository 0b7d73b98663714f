import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os'
import type { Config } from './config.ts'

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>

const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vbox|vmnet|utun|tun|tap|wg|tailscale|zt)|vEthernet|VirtualBox|VMware/i
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

/** This machine's IPv4 addresses, the one that a phone on the same Wi-Fi most likely reaches first. */
function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => {
          const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address))
          return {
            address,
            penalty: (VIRTUAL_INTERFACE.test(name) ? 10 : 0) + (range < 0 ? PRIVATE_RANGES.length : range),
          }
        }),
    )
    .sort((a, b) => a.penalty - b.penalty)
    .map(({ address }) => address)
}

export interface Addresses {
  local: string
  lan: string[]
  /** What links, QR codes and letters carry. It never comes from a request. */
  public: string
}

/** Worked out on each call, because a laptop changes networks while the server runs. */
export function addressesOf(
  { host, publicUrl }: Config,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
): Addresses {
  const origin = (name: string) => `http://${name.includes(':') ? `[${name}]` : name}:${port}`
  const everywhere = host === '0.0.0.0' || host === '::'
  const loopback = /^(localhost$|127\.|::1$)/.test(host)
  const local = origin(everywhere ? 'localhost' : host)
  const lan = (everywhere ? lanAddresses(interfaces) : loopback ? [] : [host]).map(origin)
  return { local, lan, public: publicUrl ?? lan[0] ?? local }
}

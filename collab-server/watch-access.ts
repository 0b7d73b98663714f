import { poll } from './repeat.ts'
import type { CollabServices, Identity } from './services.ts'

/** Word of a change is lost if the bus is cut, or if its node dies just after the commit. */
const RECHECK_MS = { linked: 30_000, cut: 2000 }

/** A check for each open socket of the people who are affected. It closes the socket if their access has gone. */
type Checks = (isAffected: (identity: Identity) => boolean) => (() => Promise<void>)[]

/** Has open sockets checked again when a user's access changes, on whichever node. The result stops it. */
export function watchAccess(services: CollabServices, checksOf: Checks): () => Promise<void> {
  services.bus.subscribe('access-changed', ({ userId }) => {
    for (const check of checksOf((identity) => identity.userId === userId)) void check()
  })
  if (services.bus.reach() === 'alone') return async () => {}
  return poll(RECHECK_MS, services, 'Checking access', async () => {
    for (const check of checksOf(() => true)) await check()
  })
}

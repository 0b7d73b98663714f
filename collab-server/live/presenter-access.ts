import { can } from '#schema/plans/can.ts'
import { deckAccess } from '../decks/access.ts'
import type { CollabServices, Identity } from '../services.ts'
import type { SessionRef } from './codes.ts'
import type { Peer } from './peer.ts'

export async function mayPresent(
  { db }: CollabServices,
  identity: Identity,
  session: SessionRef,
): Promise<boolean> {
  return can(await deckAccess(db, session.deckId, identity.userId), 'present')
}

/** Closes a presenter's socket unless they are still signed in and still may present. */
export async function recheckPresenter(
  services: CollabServices,
  peer: Peer,
  identity: Identity,
  session: SessionRef,
) {
  try {
    if (!(await services.isSignedIn(identity))) peer.close('token_expired')
    else if (!(await mayPresent(services, identity, session))) peer.close('forbidden')
  } catch (err) {
    services.log.warn({ err, sessionId: session.id }, "A presenter's access could not be checked")
    peer.close('try_again')
  }
}

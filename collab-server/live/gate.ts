// A new socket belongs to no room until its `hello` has been checked.
import type { Hello } from '#schema/live/messages.ts'
import type { CloseCause } from '#schema/live/wire.ts'
import { hashToken } from '../hash-token.ts'
import type { CollabServices } from '../services.ts'
import type { SessionCodes } from './codes.ts'
import type { Courier } from './outbox.ts'
import { Peer, type Request, type Wire } from './peer.ts'
import { mayPresent } from './presenter-access.ts'
import type { Rooms } from './rooms.ts'

const HELLO_TIMEOUT_MS = 10_000
/** A socket with more than this unsent is dropped. A host document with every seat taken is about 2 MB. */
const MAX_BUFFERED_BYTES = { stage: 2 * 1024 * 1024, host: 8 * 1024 * 1024 }

type Services = CollabServices & { rooms: Rooms; codes: SessionCodes; courier: Courier }

interface Target {
  code: string
  hostDocument: boolean
  address: string
}

async function enter(
  services: Services,
  peer: Peer,
  hello: Hello,
  target: Target,
): Promise<CloseCause | null> {
  const { codes, rooms } = services
  if (hello.accessToken === undefined) {
    if (target.hostDocument || !hello.seatToken) return 'forbidden'
    const session = await codes.find(target.code, target.address)
    if (typeof session === 'string') return session
    if (peer.open)
      rooms.open(session).addPhone(peer, { tokenHash: hashToken(hello.seatToken), address: target.address })
    return null
  }

  const identity = await services.identify(hello.accessToken)
  if (!identity) return 'token_expired'
  // No limit on guessing here: a wrong code and someone else's get the same reply.
  const session = await codes.lookUp(target.code)
  if (!session || !(await mayPresent(services, identity, session))) return 'forbidden'
  await codes.allow(target.code, target.address)
  if (peer.open) rooms.open(session).addPresenter(peer, identity, target.hostDocument)
  return null
}

export function admitSocket(services: Services, wire: Wire, target: Target): void {
  const peer = new Peer(wire, services, MAX_BUFFERED_BYTES[target.hostDocument ? 'host' : 'stage'])
  const timeout = setTimeout(() => peer.close('try_again'), HELLO_TIMEOUT_MS)
  peer.onClose = () => clearTimeout(timeout)

  peer.onRequest = async (hello) => {
    if (hello.type !== 'hello') return peer.close('bad_message')
    // A client resends its requests right behind the hello. They wait here, with their times of arrival.
    const early: [Request, number][] = []
    peer.onRequest = (request, arrivedAt) => early.push([request, arrivedAt])
    try {
      const cause = await enter(services, peer, hello, target)
      if (cause) peer.close(cause)
      else if (peer.open) for (const [request, arrivedAt] of early) peer.onRequest(request, arrivedAt)
    } catch (err) {
      services.log.warn({ err }, 'A live socket could not be admitted')
      peer.close('try_again')
    }
    clearTimeout(timeout)
  }
}

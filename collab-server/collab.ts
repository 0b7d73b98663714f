import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer } from 'ws'
import { LIMITS } from '#schema/plans/limits.ts'
import { DeckLog } from './decks/deck-log.ts'
import { createDeckSync } from './decks/deck-sync.ts'
import { SessionCodes } from './live/codes.ts'
import { admitSocket } from './live/gate.ts'
import { Courier } from './live/outbox.ts'
import { Rooms } from './live/rooms.ts'
import type { CollabServices } from './services.ts'

const LIVE_PATH = /^\/live\/([^/]+)(\/host)?\/?$/
const SERVICE_RESTART = 1012
/** A phone that sleeps never answers a close. */
const FAREWELL_MS = 1000

export type Collab = ReturnType<typeof createCollab>

/** Both kinds of socket, and the handles through which the API reaches decks and rooms. */
export function createCollab(services: CollabServices, addressOf: (request: IncomingMessage) => string) {
  const deckLog = new DeckLog(services)
  const deckSync = createDeckSync(services, deckLog)
  const codes = new SessionCodes(services)
  const rooms = new Rooms(services, codes)
  const live = { ...services, rooms, codes, courier: new Courier() }
  // Twice the limit of an update: one that is too large gets a reason, where a bare close would be retried.
  const deckSockets = new WebSocketServer({ noServer: true, maxPayload: 2 * LIMITS.deckUpdateBytes })
  const liveSockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.liveMessageBytes })

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const [path = ''] = (request.url ?? '').split('?')
    const [, code, host] = LIVE_PATH.exec(path) ?? []
    if (code) {
      const target = { code, hostDocument: host !== undefined, address: addressOf(request) }
      liveSockets.handleUpgrade(request, socket, head, (ws) =>
        admitSocket(live, { socket: ws, stream: socket }, target),
      )
    } else if (path === '/collab') {
      deckSockets.handleUpgrade(request, socket, head, deckSync.accept)
    } else {
      socket.on('error', () => socket.destroy())
      socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n')
    }
  }

  /** Takes no more sockets, and asks those that are open to connect again. */
  async function dismiss(): Promise<void> {
    const servers = [deckSockets, liveSockets]
    const everyone = () => servers.flatMap(({ clients }) => [...clients])
    const closed = Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))))
    for (const socket of everyone()) socket.close(SERVICE_RESTART)
    const cutOff = setTimeout(() => {
      for (const socket of everyone()) socket.terminate()
    }, FAREWELL_MS)
    await closed
    clearTimeout(cutOff)
  }

  async function close(): Promise<void> {
    await Promise.all([rooms.close(), deckSync.close()])
  }

  const sockets = () => ({ ...rooms.counts, editors: deckSockets.clients.size })
  return { deckLog, rooms, codes, sockets, upgrade, dismiss, close }
}

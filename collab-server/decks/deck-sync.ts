import { Hocuspocus } from '@hocuspocus/server'
import type { WebSocket } from 'ws'
import type { CollabServices } from '../services.ts'
import type { DeckContext } from './connection.ts'
import type { DeckLog } from './deck-log.ts'
import { authorise } from './extensions/authorise.ts'
import { persist } from './extensions/persist.ts'
import { presence } from './extensions/presence.ts'
import { relayPresence } from './extensions/relay-presence.ts'

/** The `/collab` endpoint. */
export function createDeckSync(services: CollabServices, deckLog: DeckLog) {
  const hocuspocus = new Hocuspocus<DeckContext>({
    extensions: [authorise(services), persist(services, deckLog), presence(), relayPresence(services)],
  })

  return {
    accept(socket: WebSocket): void {
      // No hook reads the request: the token travels in the first message.
      const client = hocuspocus.handleConnection(socket, new Request('http://localhost/collab'))
      socket.on('message', (data: Buffer) => client.handleMessage(data))
      socket.on('close', () => client.handleClose())
      socket.on('error', () => socket.terminate())
    },

    async close(): Promise<void> {
      hocuspocus.closeConnections()
      hocuspocus.flushPendingStores()
      await hocuspocus.hooks('onDestroy', { instance: hocuspocus })
      await Promise.all(
        [...hocuspocus.documents.values()].map((document) => document.saveMutex.waitForUnlock()),
      )
    },
  }
}

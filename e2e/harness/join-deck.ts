import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider'
import WebSocket from 'ws'
import * as Y from 'yjs'
import { deckDocumentName } from '#schema/deck/sync.ts'
import type { Caller } from './api.ts'

/** A plain Hocuspocus client of a deck. */
export function joinDeck({ origin, accessToken }: Caller, deckId: number, doc = new Y.Doc()) {
  const socket = new HocuspocusProviderWebsocket({
    url: `${origin.replace('http', 'ws')}/collab`,
    WebSocketPolyfill: WebSocket,
    delay: 100,
    minDelay: 100,
    maxDelay: 500,
  })
  /** Why the server refused or closed the connection, each time. */
  const reasons: string[] = []
  const provider = new HocuspocusProvider({
    websocketProvider: socket,
    name: deckDocumentName(deckId),
    document: doc,
    token: accessToken,
    onAuthenticationFailed: ({ reason }) => reasons.push(reason),
    onClose: ({ event }) => reasons.push(event.reason),
  })
  provider.attach()
  const close = () => {
    // `ws` reports closing a socket that is still connecting as an error.
    socket.webSocket?.addEventListener('error', () => {})
    provider.destroy()
    socket.destroy()
  }
  return { doc, provider, reasons, close }
}

// Keeps a deck's Y.Doc in sync with the server, and knows when all of it is committed there.
//
// The provider counts unacknowledged messages, and resets the count at each handshake. The count is true
// only if nothing is sent on a socket before its handshake. So nothing is queued while offline (the
// handshake carries it anyway), the token is at hand without waiting, and each retry gets a new socket.

import { HocuspocusProvider, HocuspocusProviderWebsocket, MessageType } from '@hocuspocus/provider'
import type * as Y from 'yjs'
import { type Activity, type CloseReason, COMMENTS_DROPPED, deckDocumentName } from '#schema/deck/sync.ts'
import type { Peer } from './presence.ts'

export type SaveState = 'saved' | 'saving' | 'offline'
/** Why the server will never take this copy's edits. */
export type Rejection = 'no_access' | 'update_refused' | 'read_only'

/** The socket's own close code, for an update so large that the server did not read it. */
const MESSAGE_TOO_BIG = 1009
const OPEN = 1

export interface DeckServer {
  origin: string
  accessToken(): string
  refresh(): Promise<unknown>
  /** Where there is no global one. */
  WebSocket?: unknown
}

interface LinkEvents {
  onSaveState(state: SaveState): void
  onAccess(writable: boolean): void
  onRejected(rejection: Rejection): void
  onPeers(peers: Peer[]): void
  onCommentsDropped(): void
}

class UnqueuedSocket extends HocuspocusProviderWebsocket {
  override send(message: Uint8Array): void {
    if (this.webSocket?.readyState === OPEN) super.send(message)
  }
}

export function linkDeck(server: DeckServer, doc: Y.Doc, deckId: number, events: LinkEvents) {
  const socket = new UnqueuedSocket({
    url: `${server.origin.replace(/^http/, 'ws')}/collab`,
    WebSocketPolyfill: server.WebSocket,
    delay: 500,
    minDelay: 500,
    maxDelay: 3000,
  })
  const provider = new HocuspocusProvider({
    websocketProvider: socket,
    name: deckDocumentName(deckId),
    document: doc,
    token: server.accessToken,
  })

  function report(): void {
    if (!provider.isAuthenticated) events.onSaveState('offline')
    else events.onSaveState(provider.hasUnsyncedChanges ? 'saving' : 'saved')
  }

  let closed = false
  function close(): void {
    if (closed) return
    closed = true
    provider.destroy()
    socket.destroy()
  }

  function reject(rejection: Rejection): void {
    close()
    events.onRejected(rejection)
  }

  /** The server ended the document's connection and left the socket open. The provider would not rejoin. */
  async function rejoin(reason: CloseReason | string): Promise<void> {
    if (reason === 'no_access' || reason === 'update_refused') return reject(reason)
    const ended = socket.webSocket
    events.onSaveState('offline')
    if (reason === 'token_expired') await server.refresh().catch(() => {})
    ended?.close()
  }

  provider.on('authenticated', ({ scope }: { scope: string }) => {
    // The server ignores a state that it has seen on an earlier socket. Setting it again makes it new.
    provider.awareness?.setLocalState(provider.awareness.getLocalState())
    events.onAccess(scope !== 'readonly')
    report()
  })
  provider.on('unsyncedChanges', () => provider.isAuthenticated && report())
  provider.on('authenticationFailed', ({ reason }: { reason: string }) => rejoin(reason))
  provider.on('close', ({ event }: { event: { code: number; reason: string } }) =>
    rejoin(event.code === MESSAGE_TOO_BIG ? 'update_refused' : event.reason),
  )
  provider.on('stateless', ({ payload }: { payload: string }) => {
    if (payload === COMMENTS_DROPPED) events.onCommentsDropped()
  })
  // A peer whose state did not change stays the same object.
  const peers = new WeakMap<object, Peer>()
  provider.awareness?.on('change', () => {
    // Our own state has no user: the server stamps it on the way to the others.
    const others = [...(provider.awareness?.getStates() ?? [])].filter(
      ([id, { user }]) => user && id !== doc.clientID,
    )
    for (const [clientId, state] of others)
      if (!peers.has(state)) peers.set(state, { ...state, clientId } as Peer)
    events.onPeers(others.flatMap(([, state]) => peers.get(state) ?? []))
  })
  provider.on('message', ({ message }: { message: { readVarString(): string; readVarUint(): number } }) => {
    message.readVarString()
    // The provider ignores a negative acknowledgement, which is what a reader's edit gets.
    if (message.readVarUint() === MessageType.SyncStatus && message.readVarUint() === 0) reject('read_only')
  })
  provider.attach()

  return { close, share: (mine: Activity) => closed || provider.awareness?.setLocalState(mine) }
}

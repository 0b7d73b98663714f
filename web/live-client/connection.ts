// One socket to a room, kept up for as long as it is wanted. The phone, the presenter, the tests and the
// benchmark all connect through this, so it touches neither the DOM nor React.
import { readVarString } from 'lib0/decoding'
import { WebsocketProvider } from 'y-websocket'
import * as Y from 'yjs'
import type { ClientMessage, Hello, Refusal, ServerMessage, Unsent } from '#schema/live/messages.ts'
import { CLOSE, type CloseCause, FRAME, jsonFrame, MAX_RECONNECT_DELAY_MS } from '#schema/live/wire.ts'
import type { Link, Listeners, Request, RoomMaps } from './link.ts'

const OPEN_TIMEOUT_MS = 8000
const PROBE_TIMEOUT_MS = 1000
/** A request that waits this long for its reply makes the client doubt the socket. */
const REPLY_TIMEOUT_MS = 4000

export interface Endpoint {
  /** The server's origin, as `http://...` or `https://...`. */
  origin: string
  code: string
  /** Where there is no global one. */
  WebSocket?: typeof WebSocket
}

interface Options extends Endpoint, Listeners {
  /** Called before each attempt. `rejected` says that the server found the last access token expired. */
  credentials(rejected: boolean): Promise<Omit<Hello, 'type'>>
}

type Timer = ReturnType<typeof setTimeout>

export class RoomConnection implements Link {
  readonly #options: Options
  readonly #unanswered = new Map<number, { request: Request; settle(refusal: Refusal | null): void }>()
  #provider: WebsocketProvider | undefined
  /** The next attempt while there is no socket, and the time to give the socket up while there is one. */
  #timer: Timer | undefined
  #attempt = 0
  #failures = 0
  #nextId = 1
  #clockOffset = 0
  #closed = false

  constructor(options: Options) {
    this.#options = options
    void this.#connect(false)
  }

  readonly now = (): number => Date.now() + this.#clockOffset

  /** It is sent again on each new socket. */
  request(unsent: Unsent<Request>): Promise<Refusal | null> {
    const request = { ...unsent, id: this.#nextId++ }
    const doubt = setTimeout(() => this.probe(REPLY_TIMEOUT_MS), REPLY_TIMEOUT_MS)
    return new Promise<Refusal | null>((settle) => {
      this.#unanswered.set(request.id, { request, settle })
      this.#send(request)
    }).finally(() => clearTimeout(doubt))
  }

  react(reaction: number): void {
    this.#send({ type: 'react', reaction })
  }

  /** Checks that the socket lives, and replaces it if not. A phone that slept has a dead one that looks open. */
  probe(timeoutMs = PROBE_TIMEOUT_MS): void {
    if (this.#closed) return
    if (this.#provider?.wsconnected) {
      this.#send({ type: 'clock', sent: Date.now() })
      this.#reconnectIn(timeoutMs)
    } else {
      void this.#connect(false)
    }
  }

  close(): void {
    this.#closed = true
    this.#drop()
    for (const { settle } of this.#unanswered.values()) settle('unavailable')
    this.#unanswered.clear()
  }

  #send(message: ClientMessage): void {
    const socket = this.#provider?.ws
    if (socket && socket.readyState === socket.OPEN) socket.send(jsonFrame(message))
  }

  #drop(): void {
    const provider = this.#provider
    this.#provider = undefined
    this.#attempt++
    clearTimeout(this.#timer)
    // Later, because this can be called from inside the provider's own close handler.
    queueMicrotask(() => {
      provider?.destroy()
      provider?.doc.destroy()
    })
  }

  #reconnectIn(ms: number, rejected = false): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => void this.#connect(rejected), ms)
  }

  #retry(rejected = false): void {
    this.#drop()
    this.#options.onStatus('connecting')
    // At random within the delay, so that a whole hall does not come back in one instant.
    const delay = Math.min(MAX_RECONNECT_DELAY_MS, 250 * 2 ** this.#failures++)
    this.#reconnectIn(delay * (0.5 + Math.random() / 2), rejected)
  }

  async #connect(rejected: boolean): Promise<void> {
    if (this.#provider) this.#options.onStatus('connecting')
    this.#drop()
    const attempt = this.#attempt
    const credentials = await this.#options.credentials(rejected).catch(() => undefined)
    if (attempt !== this.#attempt) return
    if (credentials) this.#open({ type: 'hello', ...credentials })
    else this.#retry(rejected)
  }

  #open(hello: Hello): void {
    const { origin, code, hostDocument, WebSocket: WebSocketPolyfill } = this.#options
    // A fresh document for each socket: after a restart, the old server's items could win over the new one's.
    const doc = new Y.Doc()
    const provider = new WebsocketProvider(
      `${origin.replace(/^http/, 'ws')}/live`,
      hostDocument ? `${code}/host` : code,
      doc,
      {
        connect: false,
        disableBc: true,
        shouldReconnect: () => false,
        WebSocketPolyfill,
      },
    )
    this.#provider = provider
    provider.awareness.setLocalState(null)
    provider.messageHandlers[FRAME.json] = (_encoder, decoder) =>
      this.#receive(JSON.parse(readVarString(decoder)))

    // Emitted before the provider sends anything, so the hello is the first message.
    provider.on('status', ({ status }) => {
      if (status !== 'connected' || this.#provider !== provider) return
      clearTimeout(this.#timer)
      this.#send(hello)
      this.#send({ type: 'clock', sent: Date.now() })
      for (const { request } of this.#unanswered.values()) this.#send(request)
    })
    provider.on('connection-close', (event) => {
      if (this.#provider === provider) this.#lost(event?.code)
    })
    doc.on('afterTransaction', ({ changed }) => {
      if (this.#provider !== provider || changed.size === 0) return
      const types = new Set<unknown>(changed.keys())
      this.#options.onDocument((name) => {
        const map = doc.getMap(name)
        return !provider.synced || types.has(map) ? (map.toJSON() as RoomMaps[typeof name]) : undefined
      })
      this.#arrived()
    })
    this.#reconnectIn(OPEN_TIMEOUT_MS)
    provider.connect()
  }

  #arrived(): void {
    this.#failures = 0
    this.#options.onStatus('online')
  }

  #lost(closeCode: number | undefined): void {
    const cause = (Object.keys(CLOSE) as CloseCause[]).find((name) => CLOSE[name] === closeCode)
    if (cause && cause !== 'token_expired') {
      this.close()
      this.#options.onStatus(cause)
    } else {
      this.#retry(cause === 'token_expired')
    }
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'clock') {
      this.#clockOffset = message.now - (message.sent + Date.now()) / 2
      clearTimeout(this.#timer)
    } else if (message.type === 'ack' || message.type === 'refused') {
      const waiting = this.#unanswered.get(message.id)
      const refusal = message.type === 'refused' ? message.reason : null
      if (refusal === 'unavailable' && waiting) {
        this.#send(waiting.request)
      } else {
        this.#unanswered.delete(message.id)
        waiting?.settle(refusal)
      }
    } else if (message.type !== 'heartbeat') {
      this.#options.onNews?.(message)
      if (message.type === 'me') this.#arrived()
    }
  }
}

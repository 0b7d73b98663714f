import * as decoding from 'lib0/decoding'
import type { WebSocket } from 'ws'
import { messageYjsSyncStep1 } from 'y-protocols/sync'
import { type ClientMessage, clientMessage, type Refusal, type ServerMessage } from '#schema/live/messages.ts'
import { CLOSE, type CloseCause, FRAME, jsonFrame } from '#schema/live/wire.ts'
import type { CollabServices } from '../services.ts'

/** Under the 30 s of silence after which y-websocket gives a socket up. */
const HEARTBEAT_MS = 15_000
const HEARTBEAT = jsonFrame({ type: 'heartbeat' })
export const MAX_MESSAGES_PER_SECOND = 50
/** "Try again later": the client reconnects. */
const CLOSE_AND_RETRY = 1013

export type Request = Exclude<ClientMessage, { type: 'clock' }>

/** Null for the frames that y-websocket sends of its own accord. Throws for anything else that is no message. */
function parseFrame(data: Uint8Array): ClientMessage | null {
  const decoder = decoding.createDecoder(data)
  const frame = decoding.readVarUint(decoder)
  if (frame === FRAME.json) return clientMessage.parse(JSON.parse(decoding.readVarString(decoder)))
  if (frame === FRAME.awareness) return null
  if (frame === FRAME.sync && decoding.readVarUint(decoder) === messageYjsSyncStep1) return null
  throw new Error('Only the server writes to a room document')
}

/** One socket of a room: framing, limits, the heartbeat and the clock. */
export class Peer {
  onRequest: (request: Request, arrivedAt: number) => void = () => {}
  onClose: () => void = () => {}
  readonly #socket: WebSocket
  readonly #maxBufferedBytes: number
  #responsive = true
  #second = 0
  #messagesThisSecond = 0

  constructor(socket: WebSocket, { clock, arrivals }: CollabServices, maxBufferedBytes: number) {
    this.#socket = socket
    this.#maxBufferedBytes = maxBufferedBytes
    const heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS)
    socket.on('message', (data: Buffer) => this.#receive(data, clock.now(), arrivals.now()))
    socket.on('pong', () => {
      this.#responsive = true
    })
    socket.on('error', () => socket.terminate())
    socket.on('close', () => {
      clearInterval(heartbeat)
      this.onClose()
    })
  }

  get open(): boolean {
    return this.#socket.readyState === this.#socket.OPEN
  }

  send(message: ServerMessage): void {
    this.sendFrame(jsonFrame(message))
  }

  sendFrame(frame: Uint8Array): void {
    if (this.#socket.bufferedAmount > this.#maxBufferedBytes) this.#socket.terminate()
    else if (this.open) this.#socket.send(frame)
  }

  reply(id: number, refusal: Refusal | null): void {
    this.send(refusal ? { type: 'refused', id, reason: refusal } : { type: 'ack', id })
  }

  close(cause: CloseCause | 'try_again'): void {
    this.#socket.close(cause === 'try_again' ? CLOSE_AND_RETRY : CLOSE[cause], cause)
  }

  #beat(): void {
    if (this.#responsive) {
      this.#responsive = false
      this.#socket.ping()
      this.sendFrame(HEARTBEAT)
    } else {
      this.#socket.terminate()
    }
  }

  #receive(data: Buffer, now: number, arrivedAt: number): void {
    if (!this.open) return
    const second = Math.floor(now / 1000)
    this.#messagesThisSecond = second === this.#second ? this.#messagesThisSecond + 1 : 1
    this.#second = second
    if (this.#messagesThisSecond > MAX_MESSAGES_PER_SECOND) {
      this.close('try_again')
      return
    }

    let message: ClientMessage | null
    try {
      message = parseFrame(data)
    } catch {
      this.close('bad_message')
      return
    }
    if (message?.type === 'clock') this.send({ type: 'clock', sent: message.sent, now })
    else if (message) this.onRequest(message, arrivedAt)
  }
}

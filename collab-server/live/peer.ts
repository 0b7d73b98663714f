import type { Duplex } from 'node:stream'
import * as decoding from 'lib0/decoding'
import type { WebSocket } from 'ws'
import { messageYjsSyncStep1 } from 'y-protocols/sync'
import { type ClientMessage, clientMessage, type Refusal, type ServerMessage } from '#schema/live/messages.ts'
import { CLOSE, type CloseCause, FRAME } from '#schema/live/wire.ts'
import type { CollabServices } from '../services.ts'
import { type Courier, jsonOf, jsonPacket, type Outbox, type Packet } from './outbox.ts'

/** Under the 30 s of silence after which y-websocket gives a socket up. */
const HEARTBEAT_MS = 15_000
const HEARTBEAT = jsonPacket(jsonOf({ type: 'heartbeat' }))
export const MAX_MESSAGES_PER_SECOND = 50
/** "Try again later": the client reconnects. */
const CLOSE_AND_RETRY = 1013

export interface Wire {
  socket: WebSocket
  stream: Duplex
}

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
export class Peer implements Outbox {
  /** Its frames do not wait their turn behind a hall of phones. */
  urgent = false
  onRequest: (request: Request, arrivedAt: number) => void = () => {}
  onClose: () => void = () => {}
  readonly #socket: WebSocket
  /** What `#socket` runs on. Frames are written straight to it. */
  readonly #stream: Duplex
  readonly #courier: Courier
  readonly #maxBufferedBytes: number
  #unsent: Packet[] | undefined
  #responsive = true
  #second = 0
  #messagesThisSecond = 0

  constructor(
    { socket, stream }: Wire,
    { clock, arrivals, courier }: CollabServices & { courier: Courier },
    maxBufferedBytes: number,
  ) {
    this.#socket = socket
    this.#stream = stream
    this.#courier = courier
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
    this.sendPacket(jsonPacket(jsonOf(message)))
  }

  sendPacket(packet: Packet): void {
    if (this.urgent) this.#sendNow(packet)
    else if (this.#unsent) this.#unsent.push(packet)
    else {
      this.#unsent = [packet]
      this.#courier.visit(this)
    }
  }

  flush(): void {
    const unsent = this.#unsent
    this.#unsent = undefined
    if (!unsent || !this.open) return
    if (this.#stream.writableLength > this.#maxBufferedBytes) this.#socket.terminate()
    else this.#stream.write(unsent.length === 1 ? unsent[0] : Buffer.concat(unsent))
  }

  reply(id: number, refusal: Refusal | null): void {
    this.#sendNow(
      jsonPacket(jsonOf(refusal ? { type: 'refused', id, reason: refusal } : { type: 'ack', id })),
    )
  }

  close(cause: CloseCause | 'try_again'): void {
    this.flush()
    this.#socket.close(cause === 'try_again' ? CLOSE_AND_RETRY : CLOSE[cause], cause)
  }

  #sendNow(packet: Packet): void {
    this.#unsent ??= []
    this.#unsent.push(packet)
    this.flush()
  }

  #beat(): void {
    if (this.#responsive) {
      this.#responsive = false
      this.#stream.cork()
      this.#socket.ping()
      this.#sendNow(HEARTBEAT)
      this.#stream.uncork()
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

// A write to a socket is a system call, and 10,000 of them take a fifth of a second. So a frame is built once for
// all who get it, the frames of one turn leave a socket in one write, and a long round of writes is made in slices,
// between which answers are read and acknowledged.
import type { ServerMessage } from '#schema/live/messages.ts'
import { FRAME } from '#schema/live/wire.ts'

const SLICE_MS = 4
const FINAL_BINARY = 0x82

declare const framed: unique symbol
/** A whole WebSocket frame, as a server sends it (RFC 6455, 5.2). */
export type Packet = Buffer & { [framed]: true }

/** The payload's `length` bytes, at its end, are left to be filled. */
function emptyPacket(length: number): Packet {
  const header = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10
  const packet = Buffer.allocUnsafe(header + length)
  packet[0] = FINAL_BINARY
  packet[1] = header === 2 ? length : header === 4 ? 126 : 127
  if (header === 4) packet.writeUInt16BE(length, 2)
  if (header === 10) packet.writeBigUInt64BE(BigInt(length), 2)
  return packet as Packet
}

export function packetOf(payload: Uint8Array): Packet {
  const packet = emptyPacket(payload.length)
  packet.set(payload, packet.length - payload.length)
  return packet
}

export const jsonOf = (message: ServerMessage): string => JSON.stringify(message)

/** The same bytes as `packetOf(jsonFrame(message))`, with no copy on the way. */
export function jsonPacket(json: string): Packet {
  const bytes = Buffer.byteLength(json)
  const prefix: number[] = [FRAME.json]
  for (let rest = bytes; rest > 0; rest >>>= 7) prefix.push((rest & 0x7f) | (rest > 0x7f ? 0x80 : 0))
  const packet = emptyPacket(prefix.length + bytes)
  packet.set(prefix, packet.length - bytes - prefix.length)
  packet.write(json, packet.length - bytes)
  return packet
}

/** What one socket has yet to be sent. */
export interface Outbox {
  flush(): void
}

/** Flushes a node's outboxes in the order in which they asked. */
export class Courier {
  #waiting: Outbox[] = []
  #next = 0

  visit(outbox: Outbox): void {
    if (this.#waiting.push(outbox) === 1) setImmediate(() => this.#deliver())
  }

  #deliver(): void {
    const until = performance.now() + SLICE_MS
    while (this.#next < this.#waiting.length) {
      this.#waiting[this.#next++]?.flush()
      if (this.#next % 16 === 0 && performance.now() > until) {
        setImmediate(() => this.#deliver())
        return
      }
    }
    this.#waiting = []
    this.#next = 0
  }
}

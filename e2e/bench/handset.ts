// Real phones work in parallel, and the driver has one thread for them all. So it first takes every frame off its
// socket and notes when, and runs the clients afterwards, in short slices. A phone has a frame at the time of its
// arrival plus the time that its own client took over it. The wait for the other phones' clients is left out.
import type { Socket } from 'node:net'
import WebSocket from 'ws'

const SLICE_MS = 1

let unread: (() => void)[] = []
let next = 0

function work(): void {
  for (const until = performance.now() + SLICE_MS; next < unread.length; ) {
    unread[next++]?.()
    if (performance.now() > until && next < unread.length) return void setImmediate(work)
  }
  unread = []
  next = 0
}

/** One phone's network and processor. */
export class Handset {
  /** When its client was done with the latest frame. */
  doneAt = 0
  /** Over all its sockets. */
  #earlierBytes = 0
  #stream: Socket | undefined
  readonly Socket: new (
    url: string,
  ) => WebSocket

  constructor() {
    const handset = this
    // A function, since a class for each of 10,000 phones would make every call in `ws` megamorphic.
    this.Socket = function open(url: string) {
      return new HandsetSocket(url, handset)
    } as unknown as Handset['Socket']
  }

  /** All that its TCP sockets have received. */
  get bytesRead(): number {
    return this.#earlierBytes + (this.#stream?.bytesRead ?? 0)
  }

  connected(stream: Socket): void {
    this.#earlierBytes = this.bytesRead
    this.#stream = stream
  }

  /** As when the Wi-Fi drops. */
  cut(): void {
    this.#stream?.destroy()
  }

  receive(handle: () => void): void {
    const arrivedAt = performance.now()
    const length = unread.push(() => {
      const startedAt = performance.now()
      handle()
      this.doneAt = Math.max(arrivedAt, this.doneAt) + performance.now() - startedAt
    })
    if (length === 1) setImmediate(work)
  }
}

class HandsetSocket extends WebSocket {
  readonly #handset: Handset

  constructor(url: string, handset: Handset) {
    super(url, { perMessageDeflate: false })
    this.#handset = handset
    this.once('upgrade', (response) => handset.connected(response.socket))
  }

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...details)
    this.#handset.receive(() => super.emit(event, ...details))
    return true
  }
}

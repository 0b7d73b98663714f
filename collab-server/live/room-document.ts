import * as encoding from 'lib0/encoding'
import { writeSyncStep2, writeUpdate } from 'y-protocols/sync'
import * as Y from 'yjs'
import type { ServerMessage } from '#schema/live/messages.ts'
import { FRAME } from '#schema/live/wire.ts'
import { type Packet, packetOf } from './outbox.ts'
import type { Peer } from './peer.ts'

function syncFrame(write: (encoder: encoding.Encoder) => void): Packet {
  return packetOf(
    encoding.encode((encoder) => {
      encoding.writeVarUint(encoder, FRAME.sync)
      write(encoder)
    }),
  )
}

/** A Y.Doc that only the server writes. Each change is encoded once and sent to every subscriber. */
export class RoomDocument {
  readonly doc = new Y.Doc()
  /** All the updates that one subscriber would have been sent. */
  bytesSent = 0
  /** Each value that is overwritten leaves a trace in the document. */
  overwritten = 0
  readonly #subscribers = new Set<Peer>()
  /** The whole document as a frame, kept for as long as it is true: a crowd joins between two changes. */
  #whole: Packet | undefined

  constructor() {
    this.doc.on('update', (update) => {
      this.#whole = undefined
      const frame = syncFrame((encoder) => writeUpdate(encoder, update))
      this.bytesSent += frame.length
      for (const peer of this.#subscribers) peer.sendPacket(frame)
    })
  }

  get subscriberCount(): number {
    return this.#subscribers.size
  }

  has(peer: Peer): boolean {
    return this.#subscribers.has(peer)
  }

  send(message: ServerMessage): void {
    for (const peer of this.#subscribers) peer.send(message)
  }

  subscribe(peer: Peer): void {
    if (this.#subscribers.has(peer)) return
    this.#subscribers.add(peer)
    this.#whole ??= syncFrame((encoder) => writeSyncStep2(encoder, this.doc))
    peer.sendPacket(this.#whole)
  }

  unsubscribe(peer: Peer): void {
    this.#subscribers.delete(peer)
  }

  /** Makes a map hold a list, by index. The slots past its end are emptied. */
  mergeSlots(mapName: string, slots: readonly unknown[]): void {
    const length = Math.max(slots.length, this.doc.getMap(mapName).size)
    this.merge(
      mapName,
      Array.from({ length }, (_, index) => slots[index] ?? null),
    )
  }

  /** Writes the fields that differ into one of the document's maps. */
  merge(mapName: string, fields: object): void {
    const map = this.doc.getMap(mapName)
    this.doc.transact(() => {
      for (const [key, value] of Object.entries(fields)) this.set(map, key, value)
    })
  }

  /** Has every subscriber connect again. */
  retire(): void {
    for (const peer of this.#subscribers) peer.close('try_again')
    this.doc.destroy()
  }

  protected set(map: Y.Map<unknown>, key: string, value: unknown): void {
    const [before, text] = [JSON.stringify(map.get(key)), JSON.stringify(value ?? null)]
    if (before === text) return
    // Copied, because Yjs keeps the object itself, and a tally changes in place.
    map.set(key, JSON.parse(text))
    if (before !== undefined) this.overwritten++
  }
}

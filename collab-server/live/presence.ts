// Who is connected to a room, over all nodes. Each node tells the others its whole share, on every change and
// every two seconds, so a lost message heals and a dead node's share expires.
import type { BusMessages, CollabServices } from '../services.ts'
import { Pulse } from './pulse.ts'

const TELL_MS = 250
const EXPIRE_MS = 6000

type Share = BusMessages['room-presence']

interface Listeners {
  onSeat(seat: number): void
  onPresenters(): void
}

export class Presence {
  /** For each seat that is online, at how many nodes. */
  readonly online = new Map<number, number>()
  readonly #services: CollabServices
  readonly #sessionId: number
  readonly #listeners: Listeners
  readonly #others = new Map<string, { bits: Uint8Array; presenters: boolean; heardAt: number }>()
  readonly #bits: number[] = []
  readonly #pulse = new Pulse(
    () => TELL_MS,
    () => this.#tell(),
  )
  #presenters = false
  #arrivals: Share['arrivals'] = []

  constructor(services: CollabServices, sessionId: number, listeners: Listeners) {
    this.#services = services
    this.#sessionId = sessionId
    this.#listeners = listeners
    this.#tell()
  }

  get isShared(): boolean {
    return this.#others.size > 0
  }

  /** While the bus is cut a presenter may be anywhere, and the room is not alarmed. */
  get hasPresenter(): boolean {
    const elsewhere = [...this.#others.values()].some(({ presenters }) => presenters)
    return this.#presenters || elsewhere || this.#services.bus.reach() === 'cut'
  }

  setPresenters(present: boolean): void {
    this.#presenters = present
    this.#pulse.request()
    this.#listeners.onPresenters()
  }

  setSeat(seat: number, online: boolean): void {
    const [byte, bit] = [seat >> 3, 1 << (seat & 7)]
    const before = this.#bits[byte] ?? 0
    if (Boolean(before & bit) === online) return
    this.#bits[byte] = before ^ bit
    this.#count(seat, online)
    this.#pulse.request()
  }

  /** Lets another node close an older socket with the same token. */
  arrived(tokenHash: string, at: number): void {
    if (this.#services.bus.reach() !== 'linked') return
    this.#arrivals.push([tokenHash, at])
    this.#pulse.request()
  }

  hear(node: string, { seats, presenters }: Pick<Share, 'seats' | 'presenters'>): void {
    const before = this.#others.get(node)
    const bits = Buffer.from(seats ?? '', 'base64')
    if (seats === null) this.#others.delete(node)
    else this.#others.set(node, { bits, presenters, heardAt: performance.now() })
    if (!before && seats !== null) this.#pulse.request()

    for (let byte = 0; byte < Math.max(bits.length, before?.bits.length ?? 0); byte++) {
      const now = bits[byte] ?? 0
      const changed = now ^ (before?.bits[byte] ?? 0)
      for (let bit = 0; changed >> bit; bit++)
        if ((changed >> bit) & 1) this.#count(byte * 8 + bit, Boolean((now >> bit) & 1))
    }
    this.#listeners.onPresenters()
  }

  /** Called every two seconds. Silence means nothing while this node cannot hear. */
  tend(): void {
    const now = performance.now()
    for (const [node, other] of this.#others) {
      if (this.#services.bus.reach() === 'cut') other.heardAt = now
      else if (now - other.heardAt > EXPIRE_MS) this.hear(node, { seats: null, presenters: false })
    }
    this.#listeners.onPresenters()
    this.#tell()
  }

  close(): void {
    this.#pulse.stop()
    this.#tell(null)
  }

  #count(seat: number, online: boolean): void {
    const nodes = (this.online.get(seat) ?? 0) + (online ? 1 : -1)
    if (nodes > 0) this.online.set(seat, nodes)
    else this.online.delete(seat)
    this.#listeners.onSeat(seat)
  }

  #tell(bits: number[] | null = this.#bits): void {
    const { bus } = this.#services
    if (bus.reach() === 'alone') return
    bus.publish('room-presence', {
      sessionId: this.#sessionId,
      presenters: this.#presenters,
      seats: bits && Buffer.from(bits).toString('base64'),
      arrivals: this.#arrivals.splice(0),
    })
  }
}

import type { Clock } from './services.ts'

/** Past this many keys the oldest is forgotten, which bounds the memory that strangers can take. */
const MAX_KEYS = 100_000

/** Counts attempts by key, in windows that start with a key's first attempt. */
export class Throttle {
  readonly #windows = new Map<string, { count: number; endsAt: number }>()
  readonly #clock: Clock
  readonly #limit: number
  readonly #windowMs: number

  constructor(clock: Clock, limit: number, windowMinutes: number) {
    this.#clock = clock
    this.#limit = limit
    this.#windowMs = windowMinutes * 60_000
  }

  count(key: string): number {
    const window = this.#windows.get(key)
    return window && window.endsAt > this.#clock.now() ? window.count : 0
  }

  isSpent(key: string): boolean {
    return this.count(key) >= this.#limit
  }

  /** Counts one attempt, unless the key has none left. */
  take(key: string): boolean {
    if (this.isSpent(key)) return false
    const window = this.count(key) > 0 ? this.#windows.get(key) : undefined
    if (window) window.count++
    else this.#start(key)
    return true
  }

  /** Takes back an attempt that turned out to be honest. */
  refund(key: string): void {
    const window = this.#windows.get(key)
    if (window && window.count > 0) window.count--
  }

  #start(key: string): void {
    this.#windows.delete(key)
    this.#windows.set(key, { count: 1, endsAt: this.#clock.now() + this.#windowMs })
    // A Map keeps insertion order, so the windows that end first come first.
    for (const [oldest, { endsAt }] of this.#windows) {
      if (endsAt > this.#clock.now() && this.#windows.size <= MAX_KEYS) break
      this.#windows.delete(oldest)
    }
  }
}

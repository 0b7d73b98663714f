import { ApiError } from '#schema/api/errors.ts'
import type { CollabServices } from './services.ts'
import { Throttle } from './throttle.ts'

/**
 * A `Throttle` over all nodes. Each node counts its own attempts too, and goes by those alone while the shared
 * counters are out of reach.
 */
export class RateLimit {
  readonly #counters: CollabServices['counters']
  readonly #here: Throttle
  readonly #name: string
  readonly #limit: number
  readonly #windowMs: number

  constructor(
    { clock, counters }: Pick<CollabServices, 'clock' | 'counters'>,
    name: string,
    limit: number,
    windowMinutes: number,
  ) {
    this.#counters = counters
    this.#here = new Throttle(clock, limit, windowMinutes)
    this.#name = name
    this.#limit = limit
    this.#windowMs = windowMinutes * 60_000
  }

  async isSpent(key: string): Promise<boolean> {
    return (
      this.#here.isSpent(key) || ((await this.#counters?.read(`${this.#name} ${key}`)) ?? 0) >= this.#limit
    )
  }

  /** Counts one attempt, unless the key has none left. */
  async take(key: string): Promise<boolean> {
    if (!this.#here.take(key)) return false
    const isTaken = (await this.#counters?.take(`${this.#name} ${key}`, this.#limit, this.#windowMs)) ?? true
    if (!isTaken) this.#here.refund(key)
    return isTaken
  }

  /** As `take`, for a call, which fails if the key has none left. */
  async takeOrRefuse(key: string | number): Promise<void> {
    if (!(await this.take(String(key)))) throw new ApiError('too_many_attempts')
  }

  /** Takes back an attempt that turned out to be honest. */
  async refund(key: string): Promise<void> {
    this.#here.refund(key)
    await this.#counters?.refund(`${this.#name} ${key}`)
  }
}

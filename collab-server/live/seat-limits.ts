import type { Clock } from '../services.ts'
import { Throttle } from '../throttle.ts'

const WINDOW_MINUTES = 1 / 6

/** How many of each one seat may send in 10 seconds. Answers need no rate: a question takes only so many. */
export const PER_SEAT = {
  say: 5,
  react: 20,
  hand: 10,
  go: 100,
  'spin-own': 20,
  review: 5,
  ask: 5,
  upvote: 30,
  qa: 50,
}
/** The chat of a whole room, in 10 seconds. Its messages share their commits with the answers. */
export const CHAT_PER_ROOM = 500

type Limited = keyof typeof PER_SEAT

/** One room's rates. They go by the seat's token, so a new socket brings no new allowance. */
export class SeatLimits {
  readonly #bySeat: Map<string, Throttle>
  readonly #chat: Throttle

  constructor(clock: Clock) {
    const throttles = Object.entries(PER_SEAT).map(
      ([type, limit]) => [type, new Throttle(clock, limit, WINDOW_MINUTES)] as const,
    )
    this.#bySeat = new Map(throttles)
    this.#chat = new Throttle(clock, CHAT_PER_ROOM, WINDOW_MINUTES)
  }

  take(type: Limited, tokenHash: string): boolean {
    return Boolean(this.#bySeat.get(type)?.take(tokenHash)) && (type !== 'say' || this.takeChat())
  }

  takeChat(): boolean {
    return this.#chat.take('')
  }
}

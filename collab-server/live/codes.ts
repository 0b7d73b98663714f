import { randomInt } from 'node:crypto'
import { and, eq, isNull } from 'drizzle-orm'
import { decks } from '#schema/db/decks.ts'
import { sessions } from '#schema/db/sessions.ts'
import { isSessionCode } from '#schema/live/wire.ts'
import { RateLimit } from '../rate-limit.ts'
import type { CollabServices } from '../services.ts'

export const WRONG_CODES_PER_ADDRESS = 100
const WINDOW_MINUTES = 10
const REMEMBER_MINUTES = 12 * 60
const CACHED_CODES = 1000

type Miss = 'not_found' | 'too_many_attempts'

export interface SessionRef {
  id: number
  deckId: number
}

/** Six digits, and longer ones as `attempt` shows that those are running out. Eight are a group's. */
export function newSessionCode(attempt: number): string {
  const digits = attempt < 3 ? 6 : attempt < 6 ? 7 : 9
  return String(randomInt(10 ** (digits - 1), 10 ** digits))
}

/**
 * Finds sessions by code, and limits guessing. A classroom shares one address, so right codes are never
 * counted, and a code that an address has used stays open to it however many wrong ones a neighbour types.
 */
export class SessionCodes {
  readonly #services: CollabServices
  readonly #wrong: RateLimit
  readonly #used: RateLimit
  readonly #found = new Map<string, SessionRef>()

  constructor(services: CollabServices) {
    this.#services = services
    this.#wrong = new RateLimit(services, 'wrong-codes', WRONG_CODES_PER_ADDRESS, WINDOW_MINUTES)
    this.#used = new RateLimit(services, 'used-codes', 1, REMEMBER_MINUTES)
  }

  async find(code: string, address: string): Promise<SessionRef | Miss> {
    return isSessionCode(code) ? this.guess(code, address, () => this.lookUp(code)) : 'not_found'
  }

  /** The same limit, for any code that leads somewhere. */
  async guess<Found extends object>(
    code: string,
    address: string,
    lookUp: () => Promise<Found | undefined>,
  ): Promise<Found | Miss> {
    const isKnown = await this.#used.isSpent(`${address} ${code}`)
    if (isKnown) return (await lookUp()) ?? 'not_found'
    if (await this.#wrong.isSpent(address)) return 'too_many_attempts'
    const found = await lookUp()
    if (!found) return (await this.#wrong.take(address)) ? 'not_found' : 'too_many_attempts'
    // Checked again, or guesses sent all at once would all pass the first check.
    if (await this.#wrong.isSpent(address)) return 'too_many_attempts'
    await this.allow(code, address)
    return found
  }

  async allow(code: string, address: string): Promise<void> {
    await this.#used.take(`${address} ${code}`)
  }

  forget(): void {
    this.#found.clear()
  }

  /** With no limit. The caller must not reveal the outcome. */
  async lookUp(code: string): Promise<SessionRef | undefined> {
    if (this.#found.has(code) || !isSessionCode(code)) return this.#found.get(code)
    const [session] = await this.#services.db
      .select({ id: sessions.id, deckId: sessions.deckId })
      .from(sessions)
      .innerJoin(decks, eq(decks.id, sessions.deckId))
      .where(and(eq(sessions.code, code), isNull(decks.deletedAt)))
    if (this.#found.size >= CACHED_CODES) this.#found.clear()
    if (session) this.#found.set(code, session)
    return session
  }
}

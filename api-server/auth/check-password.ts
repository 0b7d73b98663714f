import { eq } from 'drizzle-orm'
import { Throttle } from '#collab-server/throttle.ts'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import type { Services } from '../services.ts'
import { isPassword } from './passwords.ts'

const WINDOW_MINUTES = 15

/** Gives the function that finds the user of an e-mail and a password, with guessing limited. */
export function createPasswordCheck({ db, clock }: Services) {
  const byPair = new Throttle(clock, 10, WINDOW_MINUTES)
  // Higher, so that one stranger cannot lock the owner out, nor one pupil the school that shares an address.
  const byAccount = new Throttle(clock, 100, WINDOW_MINUTES)
  const byAddress = new Throttle(clock, 300, WINDOW_MINUTES)

  return async (email: string, password: string, address: string) => {
    const counters = [
      [byPair, `${address} ${email}`],
      [byAccount, email],
      [byAddress, address],
    ] as const
    if (counters.some(([throttle, key]) => throttle.isSpent(key))) throw new ApiError('too_many_attempts')
    // Counted before the slow check, or guesses sent all at once would all get through.
    for (const [throttle, key] of counters) throttle.take(key)

    const [user] = await db.select().from(users).where(eq(users.email, email))
    if (!user) throw new ApiError('user_not_found')
    if (!user.passwordHash) throw new ApiError(user.activated ? 'no_password' : 'not_activated')
    if (!(await isPassword(password, user.passwordHash))) throw new ApiError('wrong_password')
    for (const [throttle, key] of counters) throttle.refund(key)
    return { userId: user.id, passwordHash: user.passwordHash }
  }
}

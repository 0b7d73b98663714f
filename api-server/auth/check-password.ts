import { eq } from 'drizzle-orm'
import { RateLimit } from '#collab-server/rate-limit.ts'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import type { Services } from '../services.ts'
import { isPassword } from './passwords.ts'

const WINDOW_MINUTES = 15

/** Gives the function that finds the user of an e-mail and a password, with guessing limited. */
export function createPasswordCheck(services: Services) {
  const { db } = services
  const byPair = new RateLimit(services, 'sign-in-pair', 10, WINDOW_MINUTES)
  // Higher, so that one stranger cannot lock the owner out, nor one pupil the school that shares an address.
  const byAccount = new RateLimit(services, 'sign-in-account', 100, WINDOW_MINUTES)
  const byAddress = new RateLimit(services, 'sign-in-address', 300, WINDOW_MINUTES)

  return async (email: string, password: string, address: string) => {
    const counters = [
      [byPair, `${address} ${email}`],
      [byAccount, email],
      [byAddress, address],
    ] as const
    const refund = (some: (typeof counters)[number][]) =>
      Promise.all(some.map(([limit, key]) => limit.refund(key)))
    // Counted before the slow check, or guesses sent all at once would all get through.
    for (const [index, [limit, key]] of counters.entries()) {
      if (await limit.take(key)) continue
      await refund(counters.slice(0, index))
      throw new ApiError('too_many_attempts')
    }

    const [user] = await db.select().from(users).where(eq(users.email, email))
    if (!user) throw new ApiError('user_not_found')
    if (!user.passwordHash) throw new ApiError(user.activated ? 'no_password' : 'not_activated')
    if (!(await isPassword(password, user.passwordHash))) throw new ApiError('wrong_password')
    await refund([...counters])
    return { userId: user.id, passwordHash: user.passwordHash }
  }
}

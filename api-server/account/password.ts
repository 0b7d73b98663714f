import { and, eq, ne } from 'drizzle-orm'
import { RateLimit } from '#collab-server/rate-limit.ts'
import type { CollabServices, Identity } from '#collab-server/services.ts'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { signIns, socialIdentities, users } from '#schema/db/accounts.ts'
import { type Database, only } from '#schema/db/database.ts'
import { hashPassword, isPassword } from '../auth/passwords.ts'
import type { Services } from '../services.ts'
import { cancelLinks, checkLink, mailLink, spendLink } from './links.ts'
import { userRow } from './profile.ts'

/** One limit for every call that asks for the password again. */
export const limitPasswordGuesses = (services: CollabServices) =>
  new RateLimit(services, 'own-password', 10, 15)

/** Guards a signed-in user's gravest calls. Says whether there is a password at all. */
export async function checkOwnPassword(
  services: Services,
  userId: number,
  password: string,
  missing: ErrorCode = 'password_required',
): Promise<boolean> {
  const { passwordHash } = await userRow(services, userId)
  if (passwordHash === null) return false
  if (password === '') throw new ApiError(missing)
  await services.passwordGuesses.takeOrRefuse(userId)
  if (!(await isPassword(password, passwordHash))) throw new ApiError('wrong_password')
  await services.passwordGuesses.refund(String(userId))
  return true
}

async function replacePassword(
  tx: Database,
  userId: number,
  passwordHash: string,
  keptSignIn?: string,
): Promise<void> {
  await tx.update(users).set({ passwordHash }).where(eq(users.id, userId))
  await tx
    .delete(signIns)
    .where(and(eq(signIns.userId, userId), keptSignIn ? ne(signIns.id, keptSignIn) : undefined))
  await cancelLinks(tx, userId)
}

export async function changePassword(
  { db, bus }: Services,
  { userId, signInId }: Identity,
  password: string,
): Promise<void> {
  const passwordHash = await hashPassword(password)
  await db.transaction((tx) => replacePassword(tx, userId, passwordHash, signInId))
  bus.publish('access-changed', { userId })
}

export function createRecovery(services: Services) {
  const byAddress = new RateLimit(services, 'recovery-address', 100, 60)
  const byEmail = new RateLimit(services, 'recovery-email', 5, 60)
  return async (email: string, address: string): Promise<void> => {
    await byAddress.takeOrRefuse(address)
    const [user] = await services.db.select().from(users).where(eq(users.email, email))
    if (!user) throw new ApiError('user_not_found')
    if (!user.activated) throw new ApiError('not_activated')
    await byEmail.takeOrRefuse(email)
    await mailLink(services, 'recovery', user)
  }
}

/** Uses the link up, and returns the user's id. */
export async function recoverPassword(services: Services, token: string, password: string): Promise<number> {
  await checkLink(services, 'recovery', token)
  const passwordHash = await hashPassword(password)
  const recovered = await services.db.transaction(async (tx) => {
    const { userId, mailed } = await spendLink(services, tx, 'recovery', token)
    const { emailVerified } = only(await tx.select().from(users).where(eq(users.id, userId)))
    await replacePassword(tx, userId, passwordHash)
    // Whoever made the account may have named someone else's address, and must not keep a way in.
    if (!emailVerified) await tx.delete(socialIdentities).where(eq(socialIdentities.userId, userId))
    if (mailed) await tx.update(users).set({ emailVerified: true }).where(eq(users.id, userId))
    return userId
  })
  services.bus.publish('access-changed', { userId: recovered })
  return recovered
}

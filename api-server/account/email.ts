import { and, eq, ne } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { checkDomain } from '../auth/sign-up.ts'
import type { Services } from '../services.ts'
import { cancelLinks, mailLink, spendLink } from './links.ts'
import { userRow } from './profile.ts'

async function checkIsFree(db: Database, userId: number, email: string): Promise<void> {
  const isTaken = and(eq(users.email, email), eq(users.activated, true), ne(users.id, userId))
  if ((await db.$count(users, isTaken)) > 0) throw new ApiError('email_exists')
}

async function setEmail(tx: Database, userId: number, email: string, emailVerified: boolean): Promise<void> {
  await checkIsFree(tx, userId, email)
  await tx.delete(users).where(and(eq(users.email, email), eq(users.activated, false)))
  await tx.update(users).set({ email, emailVerified }).where(eq(users.id, userId))
  await cancelLinks(tx, userId)
}

/** Says whether a link was mailed. Without SMTP the address changes at once. */
export async function changeEmail(services: Services, userId: number, email: string): Promise<boolean> {
  const { db, config, mailer } = services
  const user = await userRow(services, userId)
  if (email !== user.email) checkDomain(config, email)
  await checkIsFree(db, userId, email)
  if (mailer.delivers) await mailLink(services, 'email', { ...user, email })
  else if (email !== user.email) await db.transaction((tx) => setEmail(tx, userId, email, false))
  return mailer.delivers
}

/** The link works only inside the account that asked for it: a stray click must not vouch for a stranger. */
export function confirmEmail(services: Services, userId: number, token: string): Promise<void> {
  return services.db.transaction(async (tx) => {
    const link = await spendLink(services, tx, 'email', token)
    if (link.userId !== userId) throw new ApiError('link_invalid')
    await setEmail(tx, userId, link.email, true)
  })
}

import { and, eq } from 'drizzle-orm'
import type { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import type { Provider, SOCIAL_SIGN_INS } from '#schema/api/social.ts'
import { activations, socialIdentities, users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { DEFAULT_LANGUAGE } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { readProfile } from '../account/profile.ts'
import { checkMaySignUp, claimAddress, utmTags } from '../auth/sign-up.ts'
import { recordReferral } from '../billing/referrals.ts'
import type { Services } from '../services.ts'
import type { Arrival } from './attempt.ts'
import { clientOf } from './providers.ts'

async function ownerOf(db: Database, { provider, subject }: Arrival): Promise<number | undefined> {
  const isThis = and(eq(socialIdentities.provider, provider), eq(socialIdentities.subject, subject))
  return (await db.select().from(socialIdentities).where(isThis))[0]?.userId
}

/**
 * The identity's account, made now if there is none. The address never leads into an existing account, and
 * does not count as verified: neither provider promises that it is.
 */
export async function accountOf(
  { db, config }: Services,
  arrival: Arrival,
  { utm, ref, language = DEFAULT_LANGUAGE }: z.output<typeof SOCIAL_SIGN_INS.vk.body>,
  device: string | undefined,
): Promise<number> {
  const known = await ownerOf(db, arrival)
  if (known !== undefined) return known
  const { provider, subject, email } = arrival
  if ((await db.$count(users, and(eq(users.email, email), eq(users.activated, true)))) > 0)
    throw new ApiError('social_email_exists')
  checkMaySignUp(config, email)
  const name =
    cleanLine(arrival.name, LIMITS.nameLength) || cleanLine(email.split('@')[0] ?? '', LIMITS.nameLength)
  return db.transaction(async (tx) => {
    const userId = await claimAddress(tx, email, { name, language, ref, utm: utmTags(utm), activated: true })
    await tx.delete(activations).where(eq(activations.userId, userId))
    await tx.insert(socialIdentities).values({ provider, subject, userId })
    await recordReferral(tx, userId, device)
    return userId
  })
}

/** An account has one identity of each provider: a new one replaces it. */
export async function linkIdentity({ db }: Services, userId: number, arrival: Arrival): Promise<void> {
  const { provider, subject } = arrival
  if (((await ownerOf(db, arrival)) ?? userId) !== userId) throw new ApiError('social_taken')
  await db
    .insert(socialIdentities)
    .values({ provider, subject, userId })
    .onConflictDoUpdate({ target: [socialIdentities.userId, socialIdentities.provider], set: { subject } })
}

export async function unlinkIdentity(services: Services, userId: number, provider: Provider): Promise<void> {
  const { hasPassword, providers } = await readProfile(services, userId)
  if (!hasPassword && !providers.some((other) => other !== provider && clientOf(services.config, other)))
    throw new ApiError('last_way_in')
  await services.db
    .delete(socialIdentities)
    .where(and(eq(socialIdentities.userId, userId), eq(socialIdentities.provider, provider)))
}

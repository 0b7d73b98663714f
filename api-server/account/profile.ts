import { eq } from 'drizzle-orm'
import type { z } from 'zod'
import type { updateAccount } from '#schema/api/account.ts'
import { type User, user } from '#schema/api/auth.ts'
import { notificationSettings } from '#schema/api/notifications.ts'
import { socialIdentities, users } from '#schema/db/accounts.ts'
import { only } from '#schema/db/database.ts'
import type { Language } from '#schema/language.ts'
import { FREE_TARIFF, TARIFF_NAMES } from '#schema/plans/tariffs.ts'
import { planOf } from '../plans/plan-of.ts'
import type { Services } from '../services.ts'
import { renewAllowance } from '../tokens/allowance.ts'

export async function userRow(services: Services, userId: number) {
  await renewAllowance(services, userId)
  return only(await services.db.select().from(users).where(eq(users.id, userId)))
}

async function userOf(services: Services, row: typeof users.$inferSelect): Promise<User> {
  const { tariffId: id, until, limits } = await planOf(services, services.db, row.id)
  return user.parse({
    ...row,
    activePayments: id !== FREE_TARIFF,
    idTariffDescription: id,
    tariffDescription: { id, name: TARIFF_NAMES.en[id], limits },
    validUntil: until === null ? null : new Date(until).toISOString(),
  })
}

export const readAccount = async (services: Services, userId: number): Promise<User> =>
  userOf(services, await userRow(services, userId))

export async function readProfile(services: Services, userId: number) {
  const row = await userRow(services, userId)
  const identities = await services.db
    .select()
    .from(socialIdentities)
    .where(eq(socialIdentities.userId, userId))
  return {
    user: await userOf(services, row),
    hasPassword: row.passwordHash !== null,
    providers: identities.map(({ provider }) => provider),
    notifications: notificationSettings.parse(row.notifications),
  }
}

export async function updateProfile(
  { db }: Services,
  userId: number,
  changes: z.output<typeof updateAccount.body>,
): Promise<void> {
  if (Object.keys(changes).length > 0) await db.update(users).set(changes).where(eq(users.id, userId))
}

export async function languageOf({ db }: Services, userId: number): Promise<Language> {
  return only(await db.select({ language: users.language }).from(users).where(eq(users.id, userId))).language
}

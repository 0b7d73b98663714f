import { eq } from 'drizzle-orm'
import type { User } from '#schema/api/auth.ts'
import { users } from '#schema/db/accounts.ts'
import { only } from '#schema/db/database.ts'
import type { Language } from '#schema/language.ts'
import type { Services } from '../services.ts'

export async function readAccount({ db }: Services, userId: number): Promise<User> {
  const { id, name, email, emailVerified, language, operator, aiTokens, storageKey } = users
  const columns = { id, name, email, emailVerified, language, operator, aiTokens, storageKey }
  return only(await db.select(columns).from(users).where(eq(users.id, userId)))
}

export async function setLanguage({ db }: Services, userId: number, language: Language): Promise<void> {
  await db.update(users).set({ language }).where(eq(users.id, userId))
}

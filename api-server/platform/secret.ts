import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { hashToken } from '#collab-server/hash-token.ts'
import { serverValues } from '#schema/db/accounts.ts'
import { type Database, only } from '#schema/db/database.ts'

const KEY = 'signing_secret'

export const randomToken = (): string => randomBytes(32).toString('base64url')

/** Made at the first start and kept in the database, so that tokens outlive a restart and suit every node. */
export async function loadSecret(db: Database): Promise<string> {
  await db.insert(serverValues).values({ key: KEY, value: randomToken() }).onConflictDoNothing()
  return storedSecret(db)
}

export async function storedSecret(db: Database): Promise<string> {
  return only(await db.select().from(serverValues).where(eq(serverValues.key, KEY))).value
}

/** `purpose` keeps a signature made for one use from serving another. */
export function sign(secret: string, purpose: string, text = ''): string {
  return createHmac('sha256', secret).update(`${purpose}:${text}`).digest('base64url')
}

export function isSameToken(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)))
}

// The operator is whoever opens the link that the terminal shows. It works until someone has.

import { eq, inArray } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { serverValues, users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { isSameToken, randomToken, sign } from '../platform/secret.ts'
import type { Services } from '../services.ts'

const CLAIMED = 'operator_claimed'
/** Changes when an operator leaves, so that the link which they once used does not come back to life. */
const ROUND = 'operator_round'

async function operatorToken({ db, secret }: Pick<Services, 'db' | 'secret'>): Promise<string | null> {
  const values = await db
    .select()
    .from(serverValues)
    .where(inArray(serverValues.key, [CLAIMED, ROUND]))
  return values.some(({ key }) => key === CLAIMED) ? null : sign(secret, 'operator-link', values[0]?.value)
}

/** The terminal shows a new link from the next start on. */
export async function reopenOperatorLink(tx: Database): Promise<void> {
  await tx.delete(serverValues).where(inArray(serverValues.key, [CLAIMED, ROUND]))
  await tx.insert(serverValues).values({ key: ROUND, value: randomToken() })
}

export async function operatorLink(
  services: Pick<Services, 'db' | 'secret' | 'config' | 'addresses'>,
): Promise<string | null> {
  const token = await operatorToken(services)
  return token && `${services.config.publicUrl ?? services.addresses().local}/operator/${token}`
}

export async function isOperatorToken(services: Services, given?: string): Promise<boolean> {
  const token = given && (await operatorToken(services))
  return Boolean(given && token && isSameToken(given, token))
}

export async function claimOperator(services: Services, userId: number, token: string): Promise<void> {
  if (!(await isOperatorToken(services, token))) throw new ApiError('link_invalid')
  await services.db.transaction(async (tx) => {
    const claim = await tx
      .insert(serverValues)
      .values({ key: CLAIMED, value: String(userId) })
      .onConflictDoNothing()
      .returning()
    if (claim.length === 0) throw new ApiError('link_invalid')
    await tx.update(users).set({ operator: true }).where(eq(users.id, userId))
  })
}

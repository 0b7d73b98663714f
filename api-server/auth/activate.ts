import { and, eq, gt } from 'drizzle-orm'
import { hashToken } from '#collab-server/hash-token.ts'
import { ApiError } from '#schema/api/errors.ts'
import { activations, users } from '#schema/db/accounts.ts'
import { only } from '#schema/db/database.ts'
import { recordReferral } from '../billing/referrals.ts'
import type { Services } from '../services.ts'
import { hashPassword } from './passwords.ts'

function isLive({ clock }: Services, token: string) {
  return and(eq(activations.tokenHash, hashToken(token)), gt(activations.expiresAt, new Date(clock.now())))
}

/** The address that an activation link is for. */
export async function checkActivation(services: Services, token: string): Promise<{ email: string }> {
  const [pending] = await services.db
    .select({ email: users.email })
    .from(activations)
    .innerJoin(users, eq(users.id, activations.userId))
    .where(isLive(services, token))
  if (!pending) throw new ApiError('link_invalid')
  return pending
}

/** Uses the link up, sets the password, and returns the user. */
export async function activate(services: Services, token: string, password: string, device?: string) {
  await checkActivation(services, token)
  const passwordHash = await hashPassword(password)
  return services.db.transaction(async (tx) => {
    const [link] = await tx.delete(activations).where(isLive(services, token)).returning()
    if (!link) throw new ApiError('link_invalid')
    const activated = await tx
      .update(users)
      .set({ passwordHash, activated: true, emailVerified: link.mailed })
      .where(eq(users.id, link.userId))
      .returning()
    await recordReferral(tx, link.userId, device)
    return only(activated)
  })
}

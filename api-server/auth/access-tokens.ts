import jwt from '@fastify/jwt'
import { eq } from 'drizzle-orm'
import type { FastifyInstance } from 'fastify'
import type { Clock, Identity } from '#collab-server/services.ts'
import { signIns, users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { sign } from '../platform/secret.ts'

const LIFETIME_SECONDS = 15 * 60

export type AccessTokens = Awaited<ReturnType<typeof createAccessTokens>>

/** Short-lived JWTs. Each names its sign-in, so signing out ends it at once. */
export async function createAccessTokens(
  app: FastifyInstance,
  { db, clock, secret }: { db: Database; clock: Clock; secret: string },
) {
  await app.register(jwt, { secret: sign(secret, 'access-token') })

  async function identityOf(signInId: string): Promise<Identity | null> {
    const [identity] = await db
      .select({ signInId: signIns.id, userId: users.id, name: users.name })
      .from(signIns)
      .innerJoin(users, eq(users.id, signIns.userId))
      .where(eq(signIns.id, signInId))
    return identity ?? null
  }

  function signInIdOf(token: string): string | null {
    try {
      return app.jwt.verify<{ sid: string }>(token, { algorithms: ['HS256'], clockTimestamp: clock.now() })
        .sid
    } catch {
      return null
    }
  }

  return {
    issue(userId: number, signInId: string): { accessToken: string; expiresIn: number } {
      const exp = Math.floor(clock.now() / 1000) + LIFETIME_SECONDS
      return { accessToken: app.jwt.sign({ sub: String(userId), sid: signInId, exp }), expiresIn: exp }
    },
    async identify(token: string): Promise<Identity | null> {
      const signInId = signInIdOf(token)
      return signInId ? identityOf(signInId) : null
    },
    isSignedIn: async ({ signInId }: Identity): Promise<boolean> => (await identityOf(signInId)) !== null,
  }
}

import type { FastifyReply, FastifyRequest } from 'fastify'
import type { SignedIn } from '#schema/api/auth.ts'
import { cleanLine } from '#schema/text.ts'
import { readAccount } from '../account/profile.ts'
import type { Services } from '../services.ts'
import { IDLE_LIFETIME_MS, type SignIn, startSignIn } from './sign-ins.ts'

export const REFRESH_COOKIE = 'rostra_refresh'

export function cookieOptions({ config }: Services, request: FastifyRequest) {
  // A browser drops a Secure cookie that comes over plain HTTP, as it does on a school's Wi-Fi.
  const secure =
    request.headers['x-forwarded-proto'] === 'https' || config.publicUrl === `https://${request.host}`
  return { httpOnly: true, sameSite: 'strict', path: '/api', secure } as const
}

export const deviceOf = ({ headers: { fingerprint } }: FastifyRequest): string | undefined =>
  typeof fingerprint === 'string' ? cleanLine(fingerprint, 128) : undefined

/** Hands a sign-in's tokens to the browser. */
export async function grant(
  services: Services,
  reply: FastifyReply,
  { id, userId, refreshToken }: SignIn,
): Promise<SignedIn> {
  reply.setCookie(REFRESH_COOKIE, refreshToken, {
    ...cookieOptions(services, reply.request),
    maxAge: IDLE_LIFETIME_MS / 1000,
  })
  const user = await readAccount(services, userId)
  return { ...services.accessTokens.issue(userId, id), user, tariffDescription: user.tariffDescription }
}

export async function signInAs(
  services: Services,
  reply: FastifyReply,
  userId: number,
  checkedHash?: string,
): Promise<SignedIn> {
  return grant(services, reply, await startSignIn(services, userId, deviceOf(reply.request), checkedHash))
}

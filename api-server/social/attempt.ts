// One trip to a provider and back. The server keeps nothing: a signed cookie ties the `state` to this browser,
// this provider and, when an identity is being joined to an account, that account.

import type { FastifyReply } from 'fastify'
import { hashToken } from '#collab-server/hash-token.ts'
import { email as emailFormat } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Callback, Provider } from '#schema/api/social.ts'
import { DEFAULT_LANGUAGE, type Language } from '#schema/language.ts'
import { cookieOptions } from '../auth/grant.ts'
import { isSameToken, randomToken, sign } from '../platform/secret.ts'
import type { Services } from '../services.ts'
import { clientOf } from './providers.ts'

const COOKIE = 'rostra_social'
const LIFETIME_MS = 30 * 60_000

interface Attempt {
  provider: Provider
  userId?: number
}

function termsOf({ config, secret, addresses }: Services, { provider, userId }: Attempt, state: string) {
  const client = clientOf(config, provider)
  if (!client) throw new ApiError('social_off')
  return {
    client,
    redirect_uri: `${addresses().public}/login/${provider}`,
    code_verifier: sign(secret, 'pkce', state),
    cookieUntil: (until: number) =>
      `${until}.${sign(secret, 'social', `${provider} ${userId} ${until} ${state}`)}`,
  }
}

export function depart(
  services: Services,
  reply: FastifyReply,
  attempt: Attempt,
  language: Language = DEFAULT_LANGUAGE,
) {
  const state = randomToken()
  const { client, redirect_uri, code_verifier, cookieUntil } = termsOf(services, attempt, state)
  const options = { ...cookieOptions(services, reply.request), maxAge: LIFETIME_MS / 1000 }
  reply.setCookie(COOKIE, cookieUntil(services.clock.now() + LIFETIME_MS), options)
  const url = client.authorizeUrl(language)
  const pkce = { code_challenge: hashToken(code_verifier), code_challenge_method: 'S256' }
  for (const [name, value] of Object.entries({ response_type: 'code', redirect_uri, state, ...pkce }))
    url.searchParams.set(name, value)
  return { url: url.href }
}

/** Who the provider says has come back. */
export async function arrive(
  services: Services,
  reply: FastifyReply,
  attempt: Attempt,
  { code, state, device_id }: Callback,
) {
  const { client, cookieUntil, ...terms } = termsOf(services, attempt, state)
  const cookie = reply.request.cookies[COOKIE] ?? ''
  const until = Number.parseInt(cookie, 10)
  if (!isSameToken(cookie, cookieUntil(until)) || until < services.clock.now())
    throw new ApiError('social_expired')
  reply.clearCookie(COOKIE, cookieOptions(services, reply.request))

  const profile = await client.profileOf({ code, state, device_id, ...terms }).catch((err: unknown) => {
    services.log.warn({ err, provider: attempt.provider }, 'A social sign-in failed')
    throw new ApiError('social_failed')
  })
  const email = emailFormat.safeParse(profile.email).data
  if (!email) throw new ApiError('social_no_email')
  return { ...profile, email, provider: attempt.provider }
}

export type Arrival = Awaited<ReturnType<typeof arrive>>

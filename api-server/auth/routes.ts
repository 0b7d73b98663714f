import type { FastifyReply, FastifyRequest } from 'fastify'
import * as calls from '#schema/api/auth.ts'
import { DONE } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import { cleanLine } from '#schema/text.ts'
import { bearerToken, type Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { readAccount, setLanguage } from './account.ts'
import { activate, checkActivation } from './activate.ts'
import { createPasswordCheck } from './check-password.ts'
import { claimOperator } from './operator.ts'
import {
  endSignIn,
  IDLE_LIFETIME_MS,
  refreshSignIn,
  type SignIn,
  signInIdOf,
  startSignIn,
} from './sign-ins.ts'
import { createSignUp } from './sign-up.ts'

const COOKIE = 'rostra_refresh'

export function authRoutes(route: Route, services: Services): void {
  const signUp = createSignUp(services)
  const checkPassword = createPasswordCheck(services)

  function cookieOptions(request: FastifyRequest) {
    // A browser drops a Secure cookie that comes over plain HTTP, as it does on a school's Wi-Fi.
    const secure =
      request.headers['x-forwarded-proto'] === 'https' ||
      services.config.publicUrl === `https://${request.host}`
    return { httpOnly: true, sameSite: 'strict', path: '/api', secure } as const
  }

  async function grant(reply: FastifyReply, { id, userId, refreshToken }: SignIn): Promise<calls.SignedIn> {
    reply.setCookie(COOKIE, refreshToken, {
      ...cookieOptions(reply.request),
      maxAge: IDLE_LIFETIME_MS / 1000,
    })
    return { ...services.accessTokens.issue(userId, id), user: await readAccount(services, userId) }
  }

  async function signIn(reply: FastifyReply, userId: number): Promise<calls.SignedIn> {
    const { fingerprint } = reply.request.headers
    const device = typeof fingerprint === 'string' ? cleanLine(fingerprint, 128) : undefined
    return grant(reply, await startSignIn(services, userId, device))
  }

  route(calls.signUp, ({ body, request }) => signUp(body, request.ip))

  route(calls.checkActivateToken, ({ params }) => checkActivation(services, params.token))

  route(calls.setPassword, async ({ query, body, reply }) =>
    signIn(reply, await activate(services, query.activate_token, body.password)),
  )

  route(calls.signIn, async ({ body, request, reply }) =>
    signIn(reply, await checkPassword(body.email, body.password, request.ip)),
  )

  route(calls.refreshToken, async ({ request, reply }) => {
    const refreshed = await refreshSignIn(services, request.cookies[COOKIE])
    if (!refreshed) throw new ApiError('token_expired')
    return grant(reply, refreshed)
  })

  route(calls.signOut, async ({ request, reply }) => {
    const id =
      signInIdOf(services, request.cookies[COOKIE]) ??
      (await services.identify(bearerToken(request)))?.signInId
    if (id) await endSignIn(services, id)
    reply.clearCookie(COOKIE, cookieOptions(request))
    return DONE
  })

  route(calls.updateAccount, async ({ body, me }) => {
    await setLanguage(services, me.userId, body.language)
    return readAccount(services, me.userId)
  })

  route(calls.claimOperator, async ({ body, me }) => {
    await claimOperator(services, me.userId, body.token)
    return readAccount(services, me.userId)
  })
}

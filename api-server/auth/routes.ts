import * as calls from '#schema/api/auth.ts'
import { DONE } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import { SOLD_TARIFFS } from '#schema/plans/tariffs.ts'
import { readAccount } from '../account/profile.ts'
import { bearerToken, type Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { activate, checkActivation } from './activate.ts'
import { createPasswordCheck } from './check-password.ts'
import { cookieOptions, deviceOf, grant, REFRESH_COOKIE, signInAs } from './grant.ts'
import { claimOperator } from './operator.ts'
import { endSignIn, refreshSignIn, signInIdOf } from './sign-ins.ts'
import { createSignUp } from './sign-up.ts'

export function authRoutes(route: Route, services: Services): void {
  const signUp = createSignUp(services)
  const checkPassword = createPasswordCheck(services)

  route(calls.signUp, ({ body, request }) => {
    const { id_tariff: offeredTariffId, operator_token: operatorToken, ...form } = body
    return signUp({ ...form, offeredTariffId, operatorToken }, request.ip)
  })

  route(calls.checkActivateToken, ({ params }) => checkActivation(services, params.token))

  route(calls.setPassword, async ({ query, body, request, reply }) => {
    const { id, offeredTariffId } = await activate(
      services,
      query.activate_token,
      body.password,
      deviceOf(request),
    )
    const offer =
      SOLD_TARIFFS.find((sold) => sold === body.id_tariff) ??
      SOLD_TARIFFS.find((sold) => sold === offeredTariffId)
    return { ...(await signInAs(services, reply, id)), offer }
  })

  route(calls.signIn, async ({ body, request, reply }) => {
    const { userId, passwordHash } = await checkPassword(body.email, body.password, request.ip)
    return signInAs(services, reply, userId, passwordHash)
  })

  route(calls.refreshToken, async ({ request, reply }) => {
    const refreshed = await refreshSignIn(services, request.cookies[REFRESH_COOKIE])
    if (!refreshed) throw new ApiError('token_expired')
    return grant(services, reply, refreshed)
  })

  route(calls.signOut, async ({ request, reply }) => {
    const id =
      signInIdOf(services, request.cookies[REFRESH_COOKIE]) ??
      (await services.identify(bearerToken(request)))?.signInId
    if (id) await endSignIn(services, id)
    reply.clearCookie(REFRESH_COOKIE, cookieOptions(services, request))
    return DONE
  })

  route(calls.claimOperator, async ({ body, me }) => {
    await claimOperator(services, me.userId, body.token)
    return readAccount(services, me.userId)
  })
}

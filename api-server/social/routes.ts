import { RateLimit } from '#collab-server/rate-limit.ts'
import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/social.ts'
import { checkOwnPassword } from '../account/password.ts'
import { deviceOf, signInAs } from '../auth/grant.ts'
import type { Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { arrive, depart } from './attempt.ts'
import { accountOf, linkIdentity, unlinkIdentity } from './identities.ts'

export function socialRoutes(route: Route, services: Services): void {
  const arrivals = new RateLimit(services, 'social-arrivals', 300, 15)

  route(calls.startSocialSignIn, async ({ body: { provider, language }, reply }) =>
    depart(services, reply, { provider }, language),
  )

  for (const provider of calls.PROVIDERS) {
    route(calls.SOCIAL_SIGN_INS[provider], async ({ body, request, reply }) => {
      await arrivals.takeOrRefuse(request.ip)
      const arrival = await arrive(services, reply, { provider }, body)
      return signInAs(services, reply, await accountOf(services, arrival, body, deviceOf(request)))
    })
  }

  route(calls.startSocialLink, async ({ body: { provider, language, password }, me: { userId }, reply }) => {
    // Or a minute at a teacher's open laptop would be a way in for good.
    await checkOwnPassword(services, userId, password)
    return depart(services, reply, { provider, userId }, language)
  })

  route(calls.linkSocial, async ({ body, me: { userId }, request, reply }) => {
    await arrivals.takeOrRefuse(request.ip)
    await linkIdentity(
      services,
      userId,
      await arrive(services, reply, { provider: body.provider, userId }, body),
    )
    return DONE
  })

  route(calls.unlinkSocial, async ({ query, me }) => {
    await unlinkIdentity(services, me.userId, query.provider)
    return DONE
  })
}

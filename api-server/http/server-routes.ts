import { setTimeout as sleep } from 'node:timers/promises'
import { DONE } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import { health, liveness, openApi, serverInfo } from '#schema/api/server.ts'
import { PROVIDERS } from '#schema/api/social.ts'
import { ping } from '../platform/database.ts'
import type { Services } from '../services.ts'
import type { Route } from './route.ts'

const PING_MS = 2000

/** Every role has these. Redis does not count: a node works without it. */
export function healthRoutes(route: Route, { db }: Services, isStopping: () => boolean): void {
  route(liveness, async () => DONE)
  route(health, async () => {
    const answers = ping(db).then(
      () => true,
      () => false,
    )
    if (isStopping() || !(await Promise.race([answers, sleep(PING_MS, false, { ref: false })])))
      throw new ApiError('unavailable')
    return DONE
  })
}

export function serverRoutes(route: Route, { config, mailer, addresses }: Services): void {
  route(openApi, async ({ request }) => ({ ...request.server.swagger() }))
  route(serverInfo, async () => ({
    signUpOpen: config.signUpOpen,
    signUpDomains: config.signUpDomains,
    sendsMail: mailer.delivers,
    providers: PROVIDERS.filter((provider) => config[provider]),
    socialLinks: config.socialLinks,
    importSlides: config.importSlides,
    publicUrl: addresses().public,
  }))
}

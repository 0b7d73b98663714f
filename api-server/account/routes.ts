import { RateLimit } from '#collab-server/rate-limit.ts'
import * as calls from '#schema/api/account.ts'
import { DONE } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import { cookieOptions, REFRESH_COOKIE, signInAs } from '../auth/grant.ts'
import type { Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { archiveOf } from './archive.ts'
import { deleteAccount } from './delete-account.ts'
import { changeEmail, confirmEmail } from './email.ts'
import { checkLink } from './links.ts'
import { changePassword, checkOwnPassword, createRecovery, recoverPassword } from './password.ts'
import { readAccount, readProfile, updateProfile } from './profile.ts'

export function accountRoutes(route: Route, services: Services): void {
  const requestRecovery = createRecovery(services)
  const [letters, archives] = [
    new RateLimit(services, 'email-letters', 10, 60),
    new RateLimit(services, 'archives', 10, 60),
  ]

  route(calls.getAccount, ({ me }) => readProfile(services, me.userId))

  route(calls.updateAccount, async ({ body, me }) => {
    await updateProfile(services, me.userId, body)
    return readAccount(services, me.userId)
  })

  route(calls.changePassword, async ({ body, me }) => {
    await checkOwnPassword(services, me.userId, body.old_password, 'old_password_required')
    await changePassword(services, me, body.password)
    return DONE
  })

  route(calls.changeEmail, async ({ body, me: { userId } }) => {
    if (body.email !== (await readAccount(services, userId)).email)
      await checkOwnPassword(services, userId, body.password)
    await letters.takeOrRefuse(userId)
    return {
      mailed: await changeEmail(services, userId, body.email),
      user: await readAccount(services, userId),
    }
  })

  route(calls.confirmEmail, async ({ body, me }) => {
    await confirmEmail(services, me.userId, body.token)
    return readAccount(services, me.userId)
  })

  route(calls.downloadAccount, async ({ me }) => {
    await archives.takeOrRefuse(me.userId)
    const day = new Date(services.clock.now()).toISOString().slice(0, 10)
    return { fileName: `rostra-${day}.zip`, type: 'application/zip', content: archiveOf(services, me.userId) }
  })

  route(calls.deleteAccount, async ({ body, me: { userId }, request, reply }) => {
    const isOwner =
      (await checkOwnPassword(services, userId, body.password)) ||
      body.email.trim().toLowerCase() === (await readAccount(services, userId)).email
    if (!isOwner) throw new ApiError('wrong_email')
    await deleteAccount(services, userId)
    reply.clearCookie(REFRESH_COOKIE, cookieOptions(services, request))
    return DONE
  })

  route(calls.requestRecovery, async ({ body, request }) => {
    await requestRecovery(body.email, request.ip)
    return { mailed: services.mailer.delivers }
  })

  route(calls.checkRecoveryToken, ({ params }) => checkLink(services, 'recovery', params.token))

  route(calls.recoverPassword, async ({ query, body, reply }) =>
    signInAs(services, reply, await recoverPassword(services, query.recovery_token, body.password)),
  )
}

import { not } from 'drizzle-orm'
import { DONE } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import * as calls from '#schema/api/sessions.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { checkLaunch } from './check-launch.ts'
import { findSessions, isRunning, presentedSession } from './find-sessions.ts'
import { launchSession, restartSession, setEntry } from './run-session.ts'

/** How far ahead of ours a caller's "now" may be. */
const CLOCK_SKEW_MS = 5 * 60_000

export function sessionRoutes(route: Route, services: Services): void {
  route(calls.createSession, async ({ body, me }) => {
    await authorise(services.db, me.userId, 'present', body.id_presentation)
    if (body.date_start && Date.parse(body.date_start) > services.clock.now() + CLOCK_SKEW_MS) {
      throw new ApiError('invalid_request', 'date_start: A managed session starts at once')
    }
    return presentedSession(services, me.userId, { id: await launchSession(services, body.id_presentation) })
  })

  route(calls.restartSession, async ({ query: { session_id: id }, me }) => {
    await restartSession(services, await presentedSession(services, me.userId, { id }))
    return presentedSession(services, me.userId, { id })
  })

  route(calls.blockEntry, async ({ body: { id, entry_closed }, me }) => {
    await setEntry(services, await presentedSession(services, me.userId, { id }), entry_closed)
    return DONE
  })

  route(calls.getSession, ({ query, me }) =>
    presentedSession(services, me.userId, { code: query.session_code }),
  )

  route(calls.checkLaunch, async ({ query, me }) => {
    await authorise(services.db, me.userId, 'present', query.presentation_id)
    return checkLaunch(services, me.userId, query.presentation_id)
  })

  route(calls.listSessions, ({ query: { state, ...paging }, me }) => {
    const where = state && { running: isRunning(services), past: not(isRunning(services)) }[state]
    return findSessions(services, me.userId, { where, ...paging })
  })

  route(calls.checkCode, async ({ query, request }) => {
    const found = await services.codes.find(query.session_code, request.ip)
    if (typeof found === 'string') throw new ApiError(found === 'not_found' ? 'session_not_found' : found)
    return DONE
  })
}

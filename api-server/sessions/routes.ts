import { DONE } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import * as calls from '#schema/api/sessions.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { checkLaunch } from './check-launch.ts'
import { listSessions, presentedSession } from './find-sessions.ts'
import { launchSession, restartSession, setEntry } from './run-session.ts'
import { sessionJson } from './session-json.ts'
import { setupOf } from './session-setup.ts'

export function sessionRoutes(route: Route, services: Services): void {
  route(calls.createSession, async ({ body, me }) => {
    const { id_presentation: deckId, mode, anonymous, show_correct: correct, allow_review: review } = body
    await authorise(services.db, me.userId, 'present', deckId)
    const wish = {
      ...{ mode, anonymous, correct, review, groupId: body.id_user_group ?? undefined },
      timeLimits: body.time_limits,
      startsAt: body.date_start ? Date.parse(body.date_start) : null,
      endsAt: body.date_end ? Date.parse(body.date_end) : null,
    }
    const id = await launchSession(services, me.userId, deckId, setupOf(wish, services.clock.now()))
    return sessionJson(await presentedSession(services, me.userId, { id }))
  })

  route(calls.restartSession, async ({ query, me }) => {
    const id = await restartSession(
      services,
      me.userId,
      await presentedSession(services, me.userId, { id: query.session_id }),
    )
    return sessionJson(await presentedSession(services, me.userId, { id }))
  })

  route(calls.blockEntry, async ({ body: { id, entry_closed }, me }) => {
    await setEntry(services, await presentedSession(services, me.userId, { id }), entry_closed)
    return DONE
  })

  route(calls.getSession, async ({ query, me }) =>
    sessionJson(await presentedSession(services, me.userId, { code: query.session_code })),
  )

  route(calls.checkLaunch, async ({ query, me }) => {
    await authorise(services.db, me.userId, 'present', query.presentation_id)
    const { running, hasQuiz, timeLimits, ...check } = await checkLaunch(
      services,
      me.userId,
      query.presentation_id,
      query.id_user_group,
    )
    return { ...check, running: running && sessionJson(running), has_quiz: hasQuiz, time_limits: timeLimits }
  })

  route(calls.listSessions, async ({ query: { state, presentation_id: deckId, ...list }, me }) => {
    if (deckId) await authorise(services.db, me.userId, 'present', deckId)
    const found = await listSessions(services, me.userId, { deckId, state, ...list })
    return { ...found, sessions: found.sessions.map(sessionJson) }
  })

  async function sessionWith(code: string, address: string) {
    const found = await services.codes.find(code, address)
    if (typeof found === 'string') throw new ApiError(found === 'not_found' ? 'session_not_found' : found)
    return found
  }

  route(calls.checkCode, async ({ query, request }) => {
    await sessionWith(query.session_code, request.ip)
    return DONE
  })

  route(calls.checkConnectionLimit, async ({ query, request }) => {
    const exceeded = await services.rooms.isFull(await sessionWith(query.session_code, request.ip))
    return { exceeded, detail: exceeded ? ('count_members' as const) : undefined }
  })
}

import { getResults } from '#schema/api/sessions.ts'
import type { Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { presentedSession } from '../sessions/find-sessions.ts'
import { runResults } from './run-results.ts'

export function reportRoutes(route: Route, services: Services): void {
  route(getResults, async ({ query: { session_id: id, run, ...paging }, me }) => {
    const current = await presentedSession(services, me.userId, { id })
    const session = run === undefined ? current : await presentedSession(services, me.userId, { id }, run)
    return { session, runCount: current.run, ...(await runResults(services, session, paging)) }
  })
}

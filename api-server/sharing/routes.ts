import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/sharing.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { listMembers, removeMember, shareWith } from './members.ts'

export function sharingRoutes(route: Route, services: Services): void {
  route(calls.listMembers, async ({ query, me }) => {
    await authorise(services.db, me.userId, 'read', query.presentation_id)
    return { members: await listMembers(services, query.presentation_id) }
  })

  route(calls.shareWith, async ({ body, me }) => {
    await authorise(services.db, me.userId, 'share', body.presentation_id)
    return shareWith(services, body.presentation_id, body.email, body.role)
  })

  route(calls.removeMember, async ({ query, me }) => {
    await authorise(services.db, me.userId, 'share', query.presentation_id)
    await removeMember(services, query.presentation_id, query.user_id)
    return DONE
  })
}

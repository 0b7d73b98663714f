import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/notifications.ts'
import type { Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { listNotifications, markRead } from './inbox.ts'

export function notificationRoutes(route: Route, services: Services): void {
  route(calls.listNotifications, ({ query, me }) => listNotifications(services, me.userId, query))

  route(calls.readNotifications, async ({ body, me }) => {
    await markRead(services, me.userId, body.first, body.last)
    return DONE
  })
}

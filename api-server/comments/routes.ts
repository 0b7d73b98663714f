import { listCommenters } from '#schema/api/comments.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { commentersOf } from './commenters.ts'

export function commentRoutes(route: Route, { db }: Services): void {
  route(listCommenters, async ({ query, me }) => {
    await authorise(db, me.userId, 'read', query.presentation_id)
    return { commenters: await commentersOf(db, query.presentation_id) }
  })
}

import { eq } from 'drizzle-orm'
import { listCommenters } from '#schema/api/comments.ts'
import { users } from '#schema/db/accounts.ts'
import { threadMembers } from '#schema/db/decks.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'

export function commentRoutes(route: Route, { db }: Services): void {
  route(listCommenters, async ({ query, me }) => {
    await authorise(db, me.userId, 'read', query.presentation_id)
    const commenters = await db
      .selectDistinct({ id: users.id, name: users.name })
      .from(threadMembers)
      .innerJoin(users, eq(users.id, threadMembers.userId))
      .where(eq(threadMembers.deckId, query.presentation_id))
      .orderBy(users.id)
    return { commenters }
  })
}

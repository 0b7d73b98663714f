import { and, desc, eq, or, sql } from 'drizzle-orm'
import * as calls from '#schema/api/templates.ts'
import { decks } from '#schema/db/decks.ts'
import { publicSlides } from '#schema/deck/deck.ts'
import { can } from '#schema/plans/can.ts'
import type { Route } from '../http/route.ts'
import { allowedTo, authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'

export function templateRoutes(route: Route, { db, deckLog }: Services): void {
  route(calls.listTemplates, async ({ query: { page, limit }, me }) => {
    const mine = allowedTo(db, me.userId, 'read')
    await deckLog.projectStale(mine)
    const where = and(sql`${decks.settings}->>'template' = 'true'`, or(mine, eq(decks.visible, true)))
    const presentations = await db
      .select({ id: decks.id, name: decks.name, slideCount: decks.slideCount, cover: decks.cover })
      .from(decks)
      .where(where)
      .orderBy(desc(sql`${mine}`), desc(decks.modifiedAt), desc(decks.id))
      .limit(limit)
      .offset((page - 1) * limit)
    return { presentations, totalCount: await db.$count(decks, where) }
  })

  route(calls.listTemplateSlides, async ({ query, me }) => {
    const access = await authorise(db, me.userId, 'preview', query.presentation_id)
    const { slides } = await deckLog.read(query.presentation_id)
    return { slides: can(access, 'read') ? [...slides] : publicSlides(slides) }
  })
}

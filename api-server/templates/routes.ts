import { and, asc, desc, eq, or, sql } from 'drizzle-orm'
import * as calls from '#schema/api/templates.ts'
import { decks, readyMade } from '#schema/db/decks.ts'
import { readAccount } from '../account/profile.ts'
import { isPublished, isReadyMade } from '../explore/list-public.ts'
import { storeReadyMade } from '../explore/store-ready-made.ts'
import type { Route } from '../http/route.ts'
import { allowedTo, authorise } from '../library/authorise.ts'
import { slidesFor } from '../library/copy-deck.ts'
import { offsetOf } from '../platform/paging.ts'
import type { Services } from '../services.ts'

export function templateRoutes(route: Route, services: Services): void {
  const { db, deckLog } = services

  route(calls.listTemplates, async ({ query, me }) => {
    const mine = allowedTo(db, me.userId, 'read')
    await storeReadyMade(services)
    await deckLog.projectStale(mine)
    const { language } = await readAccount(services, me.userId)
    const isOffered = and(sql`${decks.settings}->>'template' = 'true'`, or(mine, isPublished))
    const where = or(isOffered, isReadyMade(db, language))
    const presentations = await db
      .select({ id: decks.id, name: decks.name, slideCount: decks.slideCount, cover: decks.cover })
      .from(decks)
      .leftJoin(readyMade, eq(readyMade.deckId, decks.id))
      .where(where)
      .orderBy(desc(sql`${mine} is true`), asc(readyMade.position), desc(decks.modifiedAt), desc(decks.id))
      .limit(query.limit)
      .offset(offsetOf(query))
    return { presentations, totalCount: await db.$count(decks, where) }
  })

  route(calls.listTemplateSlides, async ({ query, me }) => {
    const access = await authorise(db, me.userId, 'preview', query.presentation_id)
    return { slides: [...slidesFor(access, await deckLog.read(query.presentation_id))] }
  })
}

import { and, asc, desc, eq, or, sql } from 'drizzle-orm'
import { decks, readyMade } from '#schema/db/decks.ts'
import { languageOf } from '../account/profile.ts'
import { isPublished, isReadyMade } from '../explore/list-public.ts'
import { storeReadyMade } from '../explore/store-ready-made.ts'
import { allowedTo } from '../library/authorise.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'

/** The user's own and shared ones first, then ready-made and public ones. */
export async function listTemplates(services: Services, userId: number, page: Page) {
  const { db, deckLog } = services
  const mine = allowedTo(db, userId, 'read')
  await storeReadyMade(services)
  await deckLog.projectStale(mine)
  const language = await languageOf(services, userId)
  const isOffered = and(sql`${decks.settings}->>'template' = 'true'`, or(mine, isPublished))
  const where = or(isOffered, isReadyMade(db, language))
  const presentations = await db
    .select({ id: decks.id, name: decks.name, slideCount: decks.slideCount, cover: decks.cover })
    .from(decks)
    .leftJoin(readyMade, eq(readyMade.deckId, decks.id))
    .where(where)
    .orderBy(desc(sql`${mine} is true`), asc(readyMade.position), desc(decks.modifiedAt), desc(decks.id))
    .limit(page.limit)
    .offset(offsetOf(page))
  return { presentations, totalCount: await db.$count(decks, where) }
}

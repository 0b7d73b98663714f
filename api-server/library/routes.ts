import { eq } from 'drizzle-orm'
import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/presentations.ts'
import { only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { CATEGORIES } from '#schema/deck/categories.ts'
import { renameDeck } from '#schema/deck/commands/deck.ts'
import { can } from '#schema/plans/can.ts'
import type { Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { allowedTo, authorise } from './authorise.ts'
import { createDeck } from './create-deck.ts'
import { listDecks } from './list-decks.ts'
import { slidesJson } from './slide-json.ts'

export function libraryRoutes(route: Route, services: Services): void {
  const { db, deckLog } = services

  route(calls.createPresentation, async ({ body: { id_category, ...deck }, me }) => ({
    id: await createDeck(services, { ...deck, categoryId: id_category, ownerId: me.userId }),
  }))

  route(calls.listPresentations, ({ query, me }) =>
    listDecks(services, me.userId, allowedTo(db, me.userId, query.can), query),
  )

  route(calls.getPresentation, async ({ query: { presentation_id }, me }) => {
    await authorise(db, me.userId, 'read', presentation_id)
    const page = await listDecks(services, me.userId, eq(decks.id, presentation_id), {
      sort: 'name',
      page: 1,
      limit: 1,
    })
    return only(page.presentations)
  })

  route(calls.renamePresentation, async ({ body, query, me }) => {
    await authorise(db, me.userId, 'edit', body.id)
    await deckLog.edit(body.id, me.userId, (doc) => renameDeck(doc, query.name))
    return DONE
  })

  route(calls.listSlides, async ({ query: { presentation_id }, me }) => {
    const access = await authorise(db, me.userId, 'preview', presentation_id)
    return { slides: slidesJson(await deckLog.read(presentation_id), can(access, 'read')) }
  })

  route(calls.listCategories, async () => ({
    categories: CATEGORIES.map(({ id, key }) => ({ id, name: key })),
  }))
}

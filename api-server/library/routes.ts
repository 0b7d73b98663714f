import { eq, inArray } from 'drizzle-orm'
import { DONE } from '#schema/api/contract.ts'
import * as library from '#schema/api/library.ts'
import * as calls from '#schema/api/presentations.ts'
import { only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { CATEGORIES } from '#schema/deck/categories.ts'
import { renameDeck } from '#schema/deck/commands/deck.ts'
import { can } from '#schema/plans/can.ts'
import { moveIntoFolder, ownFolder } from '../folders/folders.ts'
import type { Route } from '../http/route.ts'
import { deckLimits } from '../plans/enforce.ts'
import type { Services } from '../services.ts'
import { allowedTo, authorise, authoriseAll } from './authorise.ts'
import { eraseDecks, listBin, putInBin, restoreDecks } from './bin.ts'
import { copyDeck } from './copy-deck.ts'
import { createWithinPlan } from './create-deck.ts'
import { describeDecks, listDecks } from './list-decks.ts'
import { listLibrary } from './list-library.ts'
import { slidesJson } from './slide-json.ts'

export function libraryRoutes(route: Route, services: Services): void {
  const { db, deckLog } = services

  route(calls.createPresentation, async ({ body: { id_category, id_folder, ...deck }, me: { userId } }) => {
    const folder = id_folder && (await ownFolder(db, userId, id_folder))
    const id = await createWithinPlan(services, { ...deck, categoryId: id_category, ownerId: userId })
    if (folder) await moveIntoFolder(db, userId, folder.id, id)
    return { id }
  })

  route(library.copyPresentation, async ({ params, query, me }) => ({
    id: await copyDeck(services, me.userId, params.id, query.reuse),
  }))

  route(library.listLibrary, ({ query, me }) => listLibrary(services, me.userId, query))

  route(library.listRecent, ({ query, me }) =>
    listDecks(services, me.userId, allowedTo(db, me.userId, 'read'), { ...query, sort: 'last_modified' }),
  )

  route(calls.listPresentations, ({ query, me }) =>
    listDecks(services, me.userId, allowedTo(db, me.userId, query.can), query),
  )

  route(calls.getPresentation, async ({ query: { presentation_id }, me }) => {
    await authorise(db, me.userId, 'read', presentation_id)
    await deckLog.projectStale(eq(decks.id, presentation_id))
    return only(await describeDecks(services, me.userId, [presentation_id]))
  })

  route(calls.getDeckLimits, async ({ query: { presentation_id }, me }) => {
    await authorise(db, me.userId, 'read', presentation_id)
    return deckLimits(services, me.userId, presentation_id)
  })

  route(calls.renamePresentation, async ({ body, query, me }) => {
    await authorise(db, me.userId, 'edit', body.id)
    await deckLog.edit(body.id, me.userId, (doc) => renameDeck(doc, query.name))
    return DONE
  })

  route(library.deletePresentations, async ({ body, me }) => {
    await authoriseAll(db, me.userId, 'delete', body.id)
    await putInBin(services, me.userId, inArray(decks.id, body.id))
    return DONE
  })

  route(library.listBin, ({ query, me }) => listBin(services, me.userId, query))

  route(library.restorePresentations, async ({ body, me }) => {
    await restoreDecks(services, me.userId, body.id)
    return DONE
  })

  route(library.erasePresentations, async ({ body, me }) => {
    await eraseDecks(services, me.userId, 'id' in body ? body.id : undefined)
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

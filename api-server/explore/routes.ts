import * as calls from '#schema/api/explore.ts'
import { languageOf } from '../account/profile.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { stillsOf } from '../sharing/share-link.ts'
import { listPublic } from './list-public.ts'

export function exploreRoutes(route: Route, services: Services): void {
  route(calls.listPublic, async ({ query, me }) =>
    listPublic(services, {
      ...query,
      language: query.language ?? (await languageOf(services, me.userId)),
    }),
  )

  route(calls.previewPublic, async ({ query, me }) => {
    const access = await authorise(services.db, me.userId, 'preview', query.presentation_id)
    const deck = await services.deckLog.read(query.presentation_id)
    return stillsOf(deck, Boolean(access.readyMade || deck.settings.copyKeys))
  })
}

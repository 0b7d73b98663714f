import * as calls from '#schema/api/templates.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import { slidesFor } from '../library/copy-deck.ts'
import type { Services } from '../services.ts'
import { listTemplates } from './list-templates.ts'

export function templateRoutes(route: Route, services: Services): void {
  const { db, deckLog } = services

  route(calls.listTemplates, ({ query, me }) => listTemplates(services, me.userId, query))

  route(calls.listTemplateSlides, async ({ query, me }) => {
    const access = await authorise(db, me.userId, 'preview', query.presentation_id)
    return { slides: [...slidesFor(access, await deckLog.read(query.presentation_id))] }
  })
}

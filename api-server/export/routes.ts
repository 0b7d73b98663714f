import * as calls from '#schema/api/exports.ts'
import { languageOf } from '../account/profile.ts'
import { ownGroup } from '../groups/groups.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { presentedSession } from '../sessions/find-sessions.ts'
import { orderDeck, orderGroupReport, orderSessionReport } from './order-export.ts'
import { exportFile, exportStatus } from './results.ts'

export function exportRoutes(route: Route, services: Services): void {
  const { db } = services

  route(calls.exportDeck, async ({ body, me: { userId } }) => {
    const { type: format, with_answers: answers, with_notes: notes = format !== 'PDF' } = body
    await authorise(db, userId, 'read', body.presentation_id)
    const language = body.language ?? (await languageOf(services, userId))
    return orderDeck(services, userId, body.presentation_id, { format, answers, notes, language })
  })

  route(calls.exportSessionReport, async ({ body, me: { userId } }) => {
    const session = await presentedSession(services, userId, { id: body.session_id }, body.run)
    const language = body.language ?? (await languageOf(services, userId))
    return orderSessionReport(services, userId, session, {
      format: body.type,
      timeZone: body.time_zone,
      language,
    })
  })

  route(calls.exportGroupReport, async ({ params, body, me: { userId } }) => {
    const group = await ownGroup(db, userId, params.id)
    const language = body.language ?? (await languageOf(services, userId))
    return orderGroupReport(services, userId, group, {
      format: body.type,
      timeZone: body.time_zone,
      language,
    })
  })

  route(calls.getExport, ({ query, me }) => exportStatus(services, me.userId, query.generation_uuid))

  route(calls.getExportFile, ({ query, me }) => exportFile(services, me.userId, query.generation_uuid))
}

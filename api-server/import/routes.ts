import * as calls from '#schema/api/imports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Route } from '../http/route.ts'
import { readUpload } from '../http/upload.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { importStatus, startImport } from './start-import.ts'

export function importRoutes(route: Route, services: Services): void {
  route(calls.startImport, async ({ query: { presentation_id: deckId, from }, request, me: { userId } }) => {
    if (deckId !== undefined) await authorise(services.db, userId, 'edit', deckId)
    const upload = await readUpload(request, LIMITS.importBytes, 'file_too_large')
    return { generationUuid: await startImport(services, { ...upload, userId, deckId, startFrom: from }) }
  })

  route(calls.getImport, ({ query, me }) => importStatus(services, me.userId, query.generation_uuid))
}

import type { FastifyRequest } from 'fastify'
import { ApiError } from '#schema/api/errors.ts'
import * as calls from '#schema/api/imports.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { importStatus, startImport } from './start-import.ts'

async function readUpload(request: FastifyRequest): Promise<{ fileName: string; file: Uint8Array }> {
  const malformed = () =>
    Promise.reject(new ApiError('invalid_request', 'The upload is not valid multipart data'))
  const part = request.isMultipart() ? await request.file().catch(malformed) : undefined
  if (!part) throw new ApiError('file_required')
  const file = await part.toBuffer().catch(malformed)
  if (part.file.truncated) throw new ApiError('file_too_large')
  return { fileName: part.filename ?? '', file }
}

export function importRoutes(route: Route, services: Services): void {
  route(calls.startImport, async ({ query: { presentation_id: deckId, from }, request, me: { userId } }) => {
    if (deckId !== undefined) await authorise(services.db, userId, 'edit', deckId)
    const upload = await readUpload(request)
    return { generationUuid: await startImport(services, { ...upload, userId, deckId, startFrom: from }) }
  })

  route(calls.getImport, ({ query, me }) => importStatus(services, me.userId, query.generation_uuid))
}

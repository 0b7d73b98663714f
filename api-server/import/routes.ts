import * as calls from '#schema/api/imports.ts'
import { getQuestionTemplate } from '#schema/api/question-template.ts'
import { HEAD_BYTES, importLimitOf } from '#schema/import/file-head.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { ownFolder } from '../folders/folders.ts'
import type { Route } from '../http/route.ts'
import { streamUpload } from '../http/upload.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { importStatus } from './import-status.ts'
import { questionTemplate } from './question-sheets/template.ts'
import { startImport } from './start-import.ts'

const UPLOAD = { maxBytes: LIMITS.archiveBytes, headBytes: HEAD_BYTES, limitOf: importLimitOf }

export function importRoutes(route: Route, services: Services): void {
  route(calls.startImport, async ({ query, request, me: { userId } }) => {
    const { presentation_id: deckId, folder_id: folderId, from, visible } = query
    if (deckId !== undefined) await authorise(services.db, userId, 'edit', deckId)
    if (folderId !== undefined) await ownFolder(services.db, userId, folderId)
    const generationUuid = await streamUpload(request, UPLOAD, (upload) =>
      startImport(services, { ...upload, userId, deckId, folderId, visible, startFrom: from }),
    )
    return { generationUuid }
  })

  route(calls.getImport, ({ query, me }) => importStatus(services, me.userId, query.generation_uuid))

  route(getQuestionTemplate, async ({ query }) => questionTemplate(query.language))
}

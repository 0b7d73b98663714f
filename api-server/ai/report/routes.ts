import * as calls from '#schema/api/ai-report.ts'
import { ApiError } from '#schema/api/errors.ts'
import { MEDIA_TYPES } from '../../export/media-types.ts'
import type { Route } from '../../http/route.ts'
import { authorise } from '../../library/authorise.ts'
import type { Services } from '../../services.ts'
import { reportKeyOf } from '../generations/end.ts'
import { ownGeneration, statusOf } from '../generations/status.ts'
import { latestReport } from './latest-report.ts'
import { reportedDeck, startReport } from './start-report.ts'

export function aiReportRoutes(route: Route, services: Services): void {
  const { db, fileStore } = services

  async function reportStatus(userId: number, id: string) {
    const row = await ownGeneration(services, userId, id, 'report')
    return {
      ...(await statusOf(services, row)),
      result: row.status === 'ok' ? `/api${calls.getAiReportFile.path}?generation_uuid=${id}` : null,
      type: 'DOCX' as const,
      presentationId: row.deckId,
      presentationTitle: row.subject,
      progress: row.steps.slides ?? null,
    }
  }

  route(calls.getAiReportCost, async ({ query: { id_presentation: id }, me }) => {
    const { slides, cost } = await reportedDeck(services, me.userId, id)
    const latest = await latestReport(db, me.userId, id)
    return {
      cost,
      slides: slides.length,
      latest: latest ? { generationUuid: latest.id, date_creation: latest.createdAt.toISOString() } : null,
    }
  })

  route(calls.startAiReport, async ({ body, me: { userId } }) =>
    reportStatus(userId, await startReport(services, userId, body.id_presentation)),
  )

  route(calls.getAiReport, ({ query, me }) => reportStatus(me.userId, query.generation_uuid))

  route(calls.getAiReportFile, async ({ query, me: { userId } }) => {
    const { id, status, deckId, subject } = await ownGeneration(
      services,
      userId,
      query.generation_uuid,
      'report',
    )
    if (status !== 'ok' || deckId === null) throw new ApiError('generation_not_found')
    await authorise(db, userId, 'read', deckId)
    return {
      fileName: `${subject}.docx`,
      type: MEDIA_TYPES.DOCX,
      content: await fileStore.get(reportKeyOf(id)),
    }
  })
}

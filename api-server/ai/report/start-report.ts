import { PRICES, reportCost } from '#schema/ai/prices.ts'
import { tellingSlides } from '#schema/ai/slide-text.ts'
import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { readAccount } from '../../account/profile.ts'
import { refuseSecondExport } from '../../export/one-at-a-time.ts'
import { startExportWorker } from '../../export/run-export.ts'
import { authorise } from '../../library/authorise.ts'
import { within } from '../../platform/deadline.ts'
import type { Services } from '../../services.ts'
import { reportKeyOf } from '../generations/end.ts'
import { logFault, startGeneration } from '../generations/run.ts'
import { asker, chatOf } from '../model/ask.ts'
import { writeReport } from './write-report.ts'

/** It leaves time to make the file. */
const WRITING_MS = (LIMITS.generationSeconds - 30) * 1000

export async function reportedDeck({ db, deckLog }: Services, userId: number, deckId: number) {
  await authorise(db, userId, 'read', deckId)
  const deck = await deckLog.read(deckId)
  const slides = tellingSlides(deck)
  return { title: deck.name, slides, cost: slides.length > 0 ? reportCost(slides.length) : 0 }
}

export async function startReport(services: Services, userId: number, deckId: number): Promise<string> {
  const { title, slides, cost } = await reportedDeck(services, userId, deckId)
  const chat = chatOf(services)
  if (slides.length === 0) throw new ApiError('no_content_slides')
  if (slides.length > LIMITS.reportSlides) throw new ApiError('report_slides')
  const { name: author, language } = await readAccount(services, userId)
  const progress = { done: 0, total: slides.length + 2 }

  return startGeneration(
    services,
    {
      ...{ userId, deckId, cost, kind: 'report', subject: title, steps: { slides: progress } },
      check: (tx) => refuseSecondExport(tx, deckId),
    },
    async ({ id, signal, steps }) => {
      steps.slides = progress
      const written = await within(signal, WRITING_MS, new ApiError('ai_timeout'), (limited) =>
        writeReport({
          ...{ title, slides, ask: asker(chat, limited) },
          onWritten: () => progress.done++,
          onFault: (error) => logFault(services, error, 'A section'),
        }),
      )
      const { sections, lang = language, failed } = written
      const report = { title, author, lang, language, sections, now: services.clock.now() }
      const worker = startExportWorker(services)
      const file = await worker.run((calls) => calls.report(report)).finally(worker.close)
      await services.fileStore.put(reportKeyOf(id), file)
      return { result: null, cost: cost - failed * PRICES.text }
    },
  )
}

// The job. It may be run twice after a crash, so the slides and the import's new status commit together,
// and only while the import is still pending.

import { and, eq } from 'drizzle-orm'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { imports } from '#schema/db/imports.ts'
import { QUIZ_CATEGORY } from '#schema/deck/categories.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { authorise } from '../library/authorise.ts'
import { createDeck } from '../library/create-deck.ts'
import { notify } from '../notifications/notify.ts'
import { runWorker } from '../platform/worker.ts'
import type { Services } from '../services.ts'
import { type QuestionFile, type Questions, skippedAt } from './read-questions.ts'

type Job = typeof imports.$inferSelect
type Found = Exclude<Questions, { fault: string }>

class AlreadyEnded extends Error {}

const isPending = (id: string) => and(eq(imports.id, id), eq(imports.status, 'pending'))

async function end(services: Services, tx: Database, id: string, outcome: Partial<Job>): Promise<void> {
  const [job] = await tx
    .update(imports)
    .set({ ...outcome, file: null })
    .where(isPending(id))
    .returning()
  if (!job) throw new AlreadyEnded()
  const kind = job.status === 'ok' ? 'import_done' : 'import_failed'
  await notify(services, tx, { kind, userId: job.userId, deckId: job.deckId, subject: job.fileName })
}

function summary({ found, skipped }: Found, imported: number): Partial<Job> {
  const left = found[imported]
  if (!left) return { status: 'ok', imported, skipped }
  const earlier = skipped.filter(({ line }) => line < left.line)
  return {
    status: 'ok',
    imported,
    skipped: [...earlier, skippedAt(left, 'deck_full')],
    nextFrom: left.number,
  }
}

async function store(services: Services, job: Job, questions: Found): Promise<void> {
  const slides = questions.found.map(({ slide }) => slide)
  if (job.deckId !== null) {
    await authorise(services.db, job.userId, 'edit', job.deckId)
    return services.deckLog.edit(job.deckId, job.userId, (doc, tx) => {
      const added = addSlides(doc, slides).length
      if (added === 0) throw new ApiError('deck_full')
      return end(services, tx, job.id, summary(questions, added))
    })
  }
  const name = job.fileName.replace(/(\.(gift|txt))+$/i, '').trim() || 'GIFT'
  await services.db.transaction(async (tx) => {
    const deckId = await createDeck(
      services,
      { ownerId: job.userId, name, slides, categoryId: QUIZ_CATEGORY, visible: false },
      tx,
    )
    await end(services, tx, job.id, {
      ...summary(questions, Math.min(slides.length, LIMITS.slidesPerDeck)),
      deckId,
    })
  })
}

export async function runImport(services: Services, id: string): Promise<void> {
  const { db, log } = services
  const [row] = await db
    .select({ job: imports, language: users.language })
    .from(imports)
    .innerJoin(users, eq(users.id, imports.userId))
    .where(isPending(id))
  if (!row?.job.file) return
  const fail = (error: ErrorCode, skipped: Job['skipped'] = []) =>
    db
      .transaction((tx) => end(services, tx, id, { status: 'error', error, skipped }))
      .catch((thrown: unknown) => (thrown instanceof AlreadyEnded ? undefined : Promise.reject(thrown)))

  const input: QuestionFile = { file: row.job.file, from: row.job.startFrom, language: row.language }
  const questions = await runWorker<Questions>('import-worker', input).catch((err: unknown) => {
    log.error({ err, id }, 'A file could not be parsed')
    return { fault: 'import_failed' } as const
  })
  if ('fault' in questions) return fail(questions.fault)
  if (questions.found.length === 0) return fail('no_questions', questions.skipped)

  try {
    await store(services, row.job, questions)
  } catch (error) {
    if (error instanceof ApiError) return fail(error.code)
    // Anything else is the database's trouble, and the queue tries again.
    if (!(error instanceof AlreadyEnded)) throw error
  }
}

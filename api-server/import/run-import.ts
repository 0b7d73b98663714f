// The job. It may be run twice after a crash, so the slides and the import's new status commit together,
// and only while the import is still pending.

import { and, eq } from 'drizzle-orm'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { imports } from '#schema/db/imports.ts'
import { addSections } from '#schema/deck/commands/outline.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { moveIntoFolder } from '../folders/folders.ts'
import { authorise } from '../library/authorise.ts'
import { createDeck } from '../library/create-deck.ts'
import { notify } from '../notifications/notify.ts'
import { Stopping } from '../platform/worker.ts'
import type { Services } from '../services.ts'
import { deleteUnusedPictures } from './imported-pictures.ts'
import { laneOf } from './lanes.ts'
import { readInWorker, TurnOver } from './read-in-worker.ts'
import type { Reading } from './reading.ts'
import { deleteUpload } from './stored-upload.ts'
import { deckNameOf, summaryOf, withLostSections } from './summary.ts'

type Job = typeof imports.$inferSelect

class AlreadyEnded extends Error {}

const isPending = (id: string) => and(eq(imports.id, id), eq(imports.status, 'pending'))

async function end(services: Services, tx: Database, id: string, outcome: Partial<Job>): Promise<Job> {
  const [job] = await tx
    .update(imports)
    .set({ status: 'ok', progress: null, ...outcome })
    .where(isPending(id))
    .returning()
  if (!job) throw new AlreadyEnded()
  const kind = job.status === 'ok' ? 'import_done' : 'import_failed'
  const { userId, deckId, fileName: subject } = job
  await notify(services, tx, { kind, userId, deckId, subject, importId: id })
  return job
}

/** A section whose slides did not fit goes with them, into the next import. */
const sectionsOf = ({ found, deck: { sections = [] } }: Reading, imported: number) =>
  sections.filter(({ start }) => imported === found.length || start < imported)

async function append(services: Services, job: Job, deckId: number, reading: Reading): Promise<void> {
  if (reading.found.length === 0) throw new ApiError('no_slides')
  await authorise(services.db, job.userId, 'edit', deckId)
  const slides = reading.found.map(({ draft }) => draft)
  // The deck keeps its own logo, so nothing is lost with the file's.
  const skipped = reading.skipped.filter(({ code }) => code !== 'logo_lost')
  await services.deckLog.edit(deckId, job.userId, (doc, tx) => {
    const ids = addSlides(doc, slides)
    if (ids.length === 0) throw new ApiError('deck_full')
    const lost = addSections(doc, ids, sectionsOf(reading, ids.length))
    return end(services, tx, job.id, {
      ...summaryOf(withLostSections({ ...reading, skipped }, lost), ids.length),
      firstSlideId: ids[0],
    })
  })
}

async function create(services: Services, job: Job, reading: Reading): Promise<void> {
  const slides = reading.found.map(({ draft }) => draft)
  const name = reading.deck.name || deckNameOf(job.fileName)
  const imported = Math.min(slides.length, LIMITS.slidesPerDeck)
  const sections = sectionsOf(reading, imported)
  const summary = summaryOf(withLostSections(reading, sections.slice(LIMITS.sectionsPerDeck)), imported)
  await services.db.transaction(async (tx) => {
    const deck = { ...reading.deck, ownerId: job.userId, name, slides, sections, visible: job.visible }
    const deckId = await createDeck(services, deck, tx)
    // The folder may have been deleted meanwhile.
    const { folderId } = await end(services, tx, job.id, { ...summary, deckId })
    if (folderId !== null) await moveIntoFolder(tx, job.userId, folderId, deckId)
  })
}

/** Ends the import one way or the other. What it throws is the server's trouble, and the queue tries again. */
async function settle(services: Services, job: Job, language: Language): Promise<void> {
  const fail = (error: ErrorCode, summary?: Partial<Job>) =>
    services.db.transaction((tx) => end(services, tx, job.id, { ...summary, status: 'error', error }))
  try {
    const reading = await readInWorker(services, job, language)
    if (reading.found.length === 0 && reading.ifEmpty) await fail(reading.ifEmpty, summaryOf(reading, 0))
    else if (job.deckId === null) await create(services, job, reading)
    else await append(services, job, job.deckId, reading)
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    await fail(error.code)
  }
}

export async function runImport(services: Services, id: string): Promise<void> {
  const [row] = await services.db
    .select({ job: imports, language: users.language })
    .from(imports)
    .innerJoin(users, eq(users.id, imports.userId))
    .where(isPending(id))
  if (row) {
    const { job, language } = row
    try {
      await settle(services, job, language)
    } catch (error) {
      // Neither is a failure, so neither uses up one of the queue's tries.
      if (error instanceof TurnOver || error instanceof Stopping)
        return services.jobs.enqueue(services.db, laneOf(job).queue, id)
      if (!(error instanceof AlreadyEnded)) throw error
    }
    await deleteUnusedPictures(services, job)
  }
  // Also with no pending row: it may have gone with its deck or its user, or ended just before a crash.
  await deleteUpload(services.fileStore, id)
}

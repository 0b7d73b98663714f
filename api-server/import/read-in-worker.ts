import { ApiError } from '#schema/api/errors.ts'
import type { imports } from '#schema/db/imports.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { Overrun, Stopping } from '../platform/worker.ts'
import type { Services } from '../services.ts'
import type { ImportCalls, ImportServer } from './import-worker.ts'
import type { ImportedPictures } from './imported-pictures.ts'
import type { Reading } from './reading.ts'
import { readPart } from './stored-archive.ts'

const TEXT_LIMITS = { timeMs: 20_000, memoryMb: 256 }
const ARCHIVE_LIMITS = { timeMs: LIMITS.archiveSeconds * 1000, memoryMb: 512 }

/**
 * Storing hundreds of pictures takes minutes, so a job does it in turns, and each turn finds what the earlier
 * ones stored. Other people's imports run in between, and the queue soon notices a job whose server has died.
 */
export const TURN_MS = 20_000

export class TurnOver extends Error {}

export async function readInWorker(
  services: Services,
  { id, file, startFrom }: typeof imports.$inferSelect,
  language: Language,
  pictures: ImportedPictures,
): Promise<Reading> {
  const { clock, fileStore, log } = services
  const turnEnd = clock.now() + TURN_MS
  const offered: ImportServer = {
    readPart: (part) => readPart(fileStore, id, part),
    async keepPicture(name, content) {
      // A turn that has stored nothing goes on, or the next one would get no further.
      if (clock.now() < turnEnd || !pictures.hasStored()) return pictures.keep(name, content)
      await worker.close(new TurnOver())
      throw new TurnOver()
    },
  }
  const worker = services.startWorker<ImportCalls>(
    'import-worker',
    offered,
    file ? TEXT_LIMITS : ARCHIVE_LIMITS,
  )
  try {
    return await worker.run((calls) => calls.read(file, { from: startFrom, language }))
  } catch (error) {
    if (error instanceof ApiError || error instanceof TurnOver || error instanceof Stopping) throw error
    if (error instanceof Overrun) throw new ApiError('import_too_large')
    // Another try would most likely fail alike, and keep the user waiting.
    log.error({ err: error, id }, 'An import failed')
    throw new ApiError('import_failed')
  } finally {
    await worker.close()
  }
}

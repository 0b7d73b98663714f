import PQueue from 'p-queue'
import { ApiError } from '#schema/api/errors.ts'
import { Overrun, Stopping } from '../../platform/worker.ts'
import type { Services } from '../../services.ts'
import type { MaterialCalls } from './material-worker.ts'
import type { Material } from './plain-lines.ts'

const WORKER_LIMITS = { timeMs: 40_000, memoryMb: 512 }
/** After this a PDF stops at the page that it has reached, rather than lose them all to the worker's limit. */
const PAGES_MS = 20_000
/** Each holds its file in memory, and a request open. */
const MOST_WAITING = 16

/** Of the process, as the cores and the memory are. */
const readers = new PQueue({ concurrency: 2 })

async function readInWorker({ startWorker, log }: Services, file: Uint8Array, fromPage: number) {
  const worker = startWorker<MaterialCalls>('material-worker', {}, WORKER_LIMITS)
  try {
    return await worker.run((calls) => calls.read(file, { fromPage, pagesMs: PAGES_MS }))
  } catch (error) {
    if (error instanceof ApiError || error instanceof Stopping) throw error
    if (error instanceof Overrun) throw new ApiError('import_too_large')
    log.error({ err: error }, 'A material could not be read')
    throw new ApiError('file_unreadable')
  } finally {
    await worker.close()
  }
}

/** The text of a PDF, a DOCX, an ODT or a text file. `fromPage` counts from 1, and only a PDF has pages. */
export async function readMaterial(
  services: Services,
  file: Uint8Array,
  fromPage: number,
): Promise<Material> {
  if (readers.size >= MOST_WAITING) throw new ApiError('unavailable')
  return readers.add(() => readInWorker(services, file, fromPage))
}

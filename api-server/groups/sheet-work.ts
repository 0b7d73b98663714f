import { ApiError } from '#schema/api/errors.ts'
import { runWorker } from '../platform/worker.ts'
import type { WorkerName } from '../platform/workers.ts'
import type { Services } from '../services.ts'

const MAX_WAITING = 20

/** Sheets are read and written one at a time, since each takes a thread and its memory. */
export function createSheetWork({ log }: Services) {
  const waiting = new Set<number>()
  let last: Promise<unknown> = Promise.resolve()

  return async <Result>(userId: number, worker: WorkerName, input: unknown): Promise<Result> => {
    if (waiting.has(userId)) throw new ApiError('too_many_imports')
    if (waiting.size >= MAX_WAITING) throw new ApiError('unavailable')
    waiting.add(userId)
    const work = last.then(() => runWorker<Result>(worker, input))
    last = work.catch((err: unknown) => log.error({ err, worker }, 'A sheet could not be handled'))
    return work.finally(() => waiting.delete(userId))
  }
}

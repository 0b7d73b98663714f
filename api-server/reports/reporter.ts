import { ApiError } from '#schema/api/errors.ts'
import type { Database } from '#schema/db/database.ts'
import { Overrun, type StartWorker, Stopping } from '../platform/worker.ts'
import type { ReportCalls } from './report-worker.ts'
import { runReader } from './run-reader.ts'

const LIMITS = { timeMs: 60_000, memoryMb: 1024 }
const IDLE_MS = 3 * 60_000

/** Asks the report worker, which runs only while somebody is reading reports. */
export function createReporter(db: Database, startWorker: StartWorker) {
  const start = () => startWorker<ReportCalls>('report-worker', runReader(db), LIMITS)
  let worker: ReturnType<typeof start> | undefined
  let idleTimer: NodeJS.Timeout | undefined

  return async <Result>(task: (calls: ReportCalls) => Promise<Result>): Promise<Result> => {
    if (!worker?.isOpen()) worker = start()
    const { run, close } = worker
    clearTimeout(idleTimer)
    idleTimer = setTimeout(close, IDLE_MS).unref()
    return run(task).catch((error: unknown) => {
      if (error instanceof Stopping) throw new ApiError('unavailable')
      throw error instanceof Overrun ? new ApiError('report_failed') : error
    })
  }
}

export type Reporter = ReturnType<typeof createReporter>

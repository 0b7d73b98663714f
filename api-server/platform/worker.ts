import { Worker } from 'node:worker_threads'
import { packagePath } from './package-root.ts'

const TIME_LIMIT_MS = 20_000
const MEMORY_LIMIT_MB = 256

/** Each worker's source. The build makes `dist/server/<name>.js` of it. */
export const WORKERS = {
  'import-worker': 'api-server/import/import-worker.ts',
  'members-worker': 'api-server/groups/members-worker.ts',
  'workbook-worker': 'api-server/groups/workbook-worker.ts',
} as const

/** Runs a worker on its own thread, away from the live rooms, and gives the one message that it posts. */
export function runWorker<Result>(name: keyof typeof WORKERS, workerData: unknown): Promise<Result> {
  const options = { workerData, resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB } }
  // Unbundled, in tests and in development, the thread has to load TypeScript itself.
  const loadSource = `require('tsx/cjs'); require(${JSON.stringify(packagePath(WORKERS[name]))})`
  const worker = import.meta.url.endsWith('.ts')
    ? new Worker(loadSource, { ...options, eval: true, execArgv: [] })
    : new Worker(packagePath(`dist/server/${name}.js`), options)

  let timer: NodeJS.Timeout
  return new Promise<Result>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`${name} ran out of time`)), TIME_LIMIT_MS)
    worker.once('message', resolve)
    worker.once('error', reject)
  }).finally(() => {
    clearTimeout(timer)
    return worker.terminate()
  })
}

import { pathToFileURL } from 'node:url'
import { Worker } from 'node:worker_threads'
import { packagePath } from './package-root.ts'
import { openChannel } from './worker-channel.ts'
import { WORKERS, type WorkerName } from './worker-sources.ts'

interface Limits {
  timeMs: number
  memoryMb: number
}

const USUAL: Limits = { timeMs: 20_000, memoryMb: 256 }

/**
 * Linux gives each thread a priority of its own; elsewhere this would slow the live rooms too. It runs before the
 * worker's modules load, since loading is much of a short job. A sandbox may forbid it.
 */
const YIELD_TO_ROOMS =
  process.platform === 'linux' ? "try { require('node:os').setPriority(19) } catch {}" : ''
/** A quarter of V8's default, which a large workbook fills at no gain in speed. */
const YOUNG_MB = 12
/** Unbundled, a thread has to load TypeScript itself, which takes seconds. `npm test` builds first, and says so. */
const FROM_SOURCE = import.meta.url.endsWith('.ts') && !process.env.BUILT_WORKERS

function spawn(name: WorkerName, memoryMb: number): Worker {
  const load = (path: string) => `import(${JSON.stringify(pathToFileURL(packagePath(path)))})`
  const start = FROM_SOURCE
    ? `import('tsx/esm/api').then((tsx) => tsx.register()).then(() => ${load(WORKERS[name])})`
    : load(`dist/server/${name}.js`)
  return new Worker(YIELD_TO_ROOMS + start, {
    resourceLimits: { maxOldGenerationSizeMb: memoryMb, maxYoungGenerationSizeMb: YOUNG_MB },
    eval: true,
    execArgv: [],
  })
}

/** What a call fails with when the server stops under it. */
export class Stopping extends Error {}
/** The worker passed its limit of time or of memory. */
export class Overrun extends Error {}

/** Workers that take calls, and can call back. Each is a module that runs `serveCalls`. */
export function createWorkers() {
  const running = new Set<(reason: Error) => Promise<unknown>>()
  let stopped = false

  /** `timeMs` is for each task. One that overruns ends the thread, and so fails the others. */
  function startWorker<Remote extends object>(name: WorkerName, offered: object, limits = USUAL) {
    if (stopped) throw new Stopping()
    const worker = spawn(name, limits.memoryMb)
    const remote = openChannel<Remote>(worker, offered)
    let closedBy: Error | undefined
    function close(reason = new Error(`${name} was closed`)) {
      closedBy ??= reason
      if (running.delete(close)) remote.$close(reason)
      return worker.terminate()
    }
    running.add(close)
    worker.once('error', (error: NodeJS.ErrnoException) =>
      close(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Overrun(`${name} ran out of memory`) : error),
    )
    worker.once('exit', () => close())
    return {
      close,
      isOpen: () => running.has(close),
      async run<Result>(task: (calls: typeof remote) => Promise<Result>): Promise<Result> {
        const timer = setTimeout(() => close(new Overrun(`${name} ran out of time`)), limits.timeMs)
        try {
          return await task(remote)
        } catch (error) {
          // A call that is made after the close fails with an error that does not say why.
          throw closedBy ?? error
        } finally {
          clearTimeout(timer)
        }
      },
    }
  }

  async function stop(): Promise<void> {
    stopped = true
    await Promise.all([...running].map((close) => close(new Stopping())))
  }
  return { startWorker, stop }
}

export type StartWorker = ReturnType<typeof createWorkers>['startWorker']

import { setMaxListeners } from 'node:events'
import { Stopping } from './worker.ts'

/** Work that outlives its call. A server that stops aborts it, and waits while it tidies up. */
export function createTasks() {
  const running = new Map<AbortController, Promise<void>>()
  let stopped = false

  return {
    run(task: (stop: AbortController) => Promise<void>): Promise<void> {
      const stop = new AbortController()
      setMaxListeners(0, stop.signal)
      if (stopped) stop.abort(new Stopping())
      const ended = task(stop).finally(() => running.delete(stop))
      running.set(stop, ended)
      return ended
    },
    async stop(): Promise<void> {
      stopped = true
      for (const stop of running.keys()) stop.abort(new Stopping())
      await Promise.allSettled(running.values())
    },
  }
}

export type Tasks = ReturnType<typeof createTasks>

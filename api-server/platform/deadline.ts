import { setMaxListeners } from 'node:events'

/** Settles as `work` does, or rejects as soon as the signal aborts. The work itself goes on. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason)
    if (signal.aborted) abort()
    else signal.addEventListener('abort', abort, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

/**
 * Runs `task` with a signal that also aborts after `ms`, with `reason`. It keeps its own timer: Node 20 can collect a
 * timeout that only `any` holds.
 */
export async function within<Result>(
  signal: AbortSignal | undefined,
  ms: number,
  reason: Error,
  task: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const limit = new AbortController()
  const timer = setTimeout(() => limit.abort(reason), ms)
  const either = signal ? AbortSignal.any([signal, limit.signal]) : limit.signal
  setMaxListeners(0, either)
  try {
    return await task(either)
  } finally {
    clearTimeout(timer)
  }
}

/** As `within`, but throws `late` at once, without waiting for the task to notice. */
export async function withDeadline<Result>(
  { ms, late, signal }: { ms: number; late: Error; signal?: AbortSignal },
  task: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted()
  return within(signal, ms, late, (either) => untilAborted(task(either), either))
}

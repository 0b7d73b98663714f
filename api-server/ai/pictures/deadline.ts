/** Settles as `work` does, or rejects as soon as the signal aborts. The work itself goes on. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason)
    if (signal.aborted) abort()
    else signal.addEventListener('abort', abort, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

/** Throws `late` after `ms`. It keeps its own timer: Node 20 can collect a timeout that only `any` holds. */
export async function withDeadline<Result>(
  { ms, late, signal }: { ms: number; late: Error; signal?: AbortSignal },
  run: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted()
  const deadline = new AbortController()
  const timer = setTimeout(() => deadline.abort(late), ms).unref()
  const either = signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal
  try {
    return await untilAborted(run(either), either)
  } finally {
    clearTimeout(timer)
  }
}

import type { Bus, Log } from './services.ts'

/** Runs a task every `ms`, never two at once, and logs its failures. The result stops it and awaits it. */
export function repeat(
  ms: number,
  log: Pick<Log, 'warn'>,
  name: string,
  task: () => Promise<unknown>,
): () => Promise<void> {
  let running: Promise<unknown> | undefined
  const timer = setInterval(() => {
    running ??= task()
      .catch((err: unknown) => log.warn({ err }, `${name} failed`))
      .finally(() => {
        running = undefined
      })
  }, ms)
  return async () => {
    clearInterval(timer)
    await running
  }
}

/** As `repeat`, for finding what the bus would have told of: every `ms.linked`, and every `ms.cut` while it cannot. */
export function poll(
  ms: { linked: number; cut: number },
  { bus, log }: { bus: Bus; log: Log },
  name: string,
  task: () => Promise<unknown>,
): () => Promise<void> {
  const step = bus.reach() === 'alone' ? ms.linked : ms.cut
  let [waited, wasCut] = [0, false]
  return repeat(step, log, name, async () => {
    waited += step
    const isDue = wasCut || waited >= ms.linked
    wasCut = bus.reach() === 'cut'
    if (!isDue && !wasCut) return
    waited = 0
    await task()
  })
}

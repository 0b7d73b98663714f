import type { Log } from './services.ts'

/** Runs a task every `ms`, never two at once, and logs its failures. The result stops it and awaits it. */
export function repeat(
  ms: number,
  log: Log,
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

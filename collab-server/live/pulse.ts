/** Runs a task once for all the requests that come within a delay of the first. */
export class Pulse {
  readonly #delayMs: () => number
  readonly #task: () => void
  #timer: NodeJS.Timeout | undefined

  constructor(delayMs: () => number, task: () => void) {
    this.#delayMs = delayMs
    this.#task = task
  }

  request(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#task()
    }, this.#delayMs()).unref()
  }

  stop(): void {
    clearTimeout(this.#timer)
  }
}

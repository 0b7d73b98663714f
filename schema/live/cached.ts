import { isPaced } from './plan.ts'
import type { RunState } from './state.ts'

const epochs = new WeakMap<RunState, number>()

/** Ends every lag: whatever has changed is worked out again when it is next asked for. */
export function expireCached(state: RunState): void {
  epochs.set(state, (epochs.get(state) ?? 0) + 1)
}

/**
 * Remembers what is costly to work out from a part of the state, until that part's version moves. In a self-paced
 * run every answer moves it and every seat asks, so there the result may lag by one change for each 100 seats.
 */
export function cached<Part extends object, Result>(work: (part: Part, state: RunState) => Result) {
  const known = new WeakMap<Part, { version: number; epoch: number | undefined; result: Result }>()
  return (state: RunState, part: Part, version: number): Result => {
    const [earlier, epoch] = [known.get(part), epochs.get(state)]
    const mayLag = isPaced(state.plan) && !state.finished && earlier?.epoch === epoch
    if (earlier && version - earlier.version <= (mayLag ? state.admitted / 100 : 0)) return earlier.result
    const result = work(part, state)
    known.set(part, { version, epoch, result })
    return result
  }
}

import { isPaced } from './plan.ts'
import type { RunState } from './state.ts'

/**
 * Remembers what is costly to work out from a part of the state, until that part's version moves. In a self-paced
 * run every answer moves it and every seat asks, so there the result may lag by one change for each 100 seats.
 */
export function cached<Part extends object, Result>(work: (part: Part, state: RunState) => Result) {
  const known = new WeakMap<Part, { version: number; result: Result }>()
  return (state: RunState, part: Part, version: number): Result => {
    const lag = isPaced(state.plan) && !state.finished ? Math.floor(state.admitted / 100) : 0
    const earlier = known.get(part)
    if (earlier && version - earlier.version <= lag) return earlier.result
    const result = work(part, state)
    known.set(part, { version, result })
    return result
  }
}

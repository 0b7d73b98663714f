// How answers lie along the number line. It goes by their order and not by distance, so that one wild answer
// does not squeeze the rest into a point.
import { hits, type Target } from './target.ts'

/** `count` answers, from `low` to `high`. */
export type Run = [low: number, high: number, count: number]

/** At most `limit` runs, in order. If there are no more different answers than that, each is a run. */
export function runsOf(counts: ReadonlyMap<number, number>, limit: number): Run[] {
  const values = [...counts].sort(([a], [b]) => a - b)
  const total = values.reduce((sum, [, count]) => sum + count, 0)
  // Any two neighbours together hold more than this.
  const most = values.length > limit ? (2 * total) / (limit - 1) : 0
  const runs: Run[] = []
  for (const [value, count] of values) {
    const last = runs.at(-1)
    if (last && last[2] + count <= most) runs[runs.length - 1] = [last[0], value, last[2] + count]
    else runs.push([value, value, count])
  }
  return runs
}

export interface Column {
  low: number
  high: number
  count: number
  /** What its answers hit, if they are right. */
  target?: Target
}

/** A column for each target that was hit, and always for the first, with the wrong answers on either side. */
export function columnsOf(runs: readonly Run[], key: readonly Target[], limit: number): Column[] {
  const right = key.map((target) => ({ low: target.value, high: target.value, count: 0, target }))
  const wrong: Column[] = []
  for (const [low, high, count] of runs) {
    const hit = right.find(({ target }) => hits(target, low === high ? low : (low + high) / 2))
    if (hit) hit.count += count
    else wrong.push({ low, high, count })
  }
  const columns: Column[] = [...right.filter(({ count }, at) => at === 0 || count > 0), ...wrong]
  columns.sort((a, b) => a.low + a.high - b.low - b.high)
  while (columns.length > limit) {
    const joined = columns.map((first, at) => {
      const second = columns[at + 1]
      const fits = second && !first.target && !second.target
      return fits ? { low: first.low, high: second.high, count: first.count + second.count } : null
    })
    const [smallest] = joined.filter((each) => each !== null).sort((a, b) => a.count - b.count)
    if (!smallest) break
    columns.splice(joined.indexOf(smallest), 2, smallest)
  }
  return columns
}

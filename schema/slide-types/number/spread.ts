// How answers lie along the number line. Columns stand side by side, however far apart their values are, so that
// one wild answer does not squeeze the rest into a point.
import { hits, type Target, writeTarget } from './target.ts'

/** `count` answers, from `low` to `high`. */
export type Run = [low: number, high: number, count: number]

/**
 * At most `limit` runs in order, and one more wherever `sideOf` changes. If there are no more different answers than
 * that, each is a run.
 */
export function runsOf(
  counts: ReadonlyMap<number, number>,
  limit: number,
  sideOf = (_value: number) => '',
): Run[] {
  const values = [...counts].sort(([a], [b]) => a - b)
  const total = values.reduce((sum, [, count]) => sum + count, 0)
  // Any two neighbours together hold more than this.
  const most = values.length > limit ? (2 * total) / (limit - 1) : 0
  const runs: Run[] = []
  for (const [value, count] of values) {
    const last = runs.at(-1)
    if (last && last[2] + count <= most && sideOf(last[0]) === sideOf(value))
      runs[runs.length - 1] = [last[0], value, last[2] + count]
    else runs.push([value, value, count])
  }
  return runs
}

interface Column {
  low: number
  high: number
  count: number
  /** What its answers hit, if they are right. */
  target?: Target
}

const COLUMNS = 9
/** An answer that this share of the room gave is a common mistake, and is the last to be joined to others. */
const COMMON = 0.1

/** How wide a column looks: in proportion where most answers are, and hardly at all among the wild ones. */
function widthAmong(runs: readonly Run[], total: number): (column: Column) => number {
  function quantile(share: number): number {
    let seen = 0
    for (const [low, , count] of runs) {
      seen += count
      if (seen >= share * total) return low
    }
    return 0
  }
  const middle = quantile(0.5)
  const reach = quantile(0.9) - quantile(0.1) || Math.abs(middle) || 1
  return ({ low, high }) => Math.atan((high - middle) / reach) - Math.atan((low - middle) / reach)
}

/** A column for each target that was hit, and always for the first, with the wrong answers on either side. */
export function columnsOf(runs: readonly Run[], key: readonly Target[], limit = COLUMNS): Column[] {
  const right = key.map((target) => ({ low: target.value, high: target.value, count: 0, target }))
  const wrong: Column[] = []
  for (const [low, high, count] of runs) {
    const hit = right.find(({ target }) => hits(target, low === high ? low : (low + high) / 2))
    if (hit) hit.count += count
    else wrong.push({ low, high, count })
  }
  const columns: Column[] = [...right.filter(({ count }, at) => at === 0 || count > 0), ...wrong]
  columns.sort((a, b) => a.low + a.high - b.low - b.high)
  const total = runs.reduce((sum, [, , count]) => sum + count, 0)
  const widthOf = widthAmong(runs, total)
  const isCommon = ({ low, high, count }: Column) => low === high && count > 1 && count >= COMMON * total
  while (columns.length > limit) {
    const pairs = columns.flatMap((first, at) => {
      const second = columns[at + 1]
      if (!second || first.target || second.target) return []
      const joined = { low: first.low, high: second.high, count: first.count + second.count }
      return { at, joined, cost: widthOf(joined) + ([first, second].some(isCommon) ? Math.PI : 0) }
    })
    const [cheapest] = pairs.sort((a, b) => a.cost - b.cost)
    if (!cheapest) break
    columns.splice(cheapest.at, 2, cheapest.joined)
  }
  return columns
}

export function writeColumn(
  { low, high, target }: Omit<Column, 'count'>,
  write: (number: number) => string,
): string {
  if (target) return writeTarget(target, write)
  return low === high ? write(low) : `${write(low)} … ${write(high)}`
}

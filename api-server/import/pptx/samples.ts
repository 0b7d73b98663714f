// Where the file has more values than we can hold, these choose the ones that stand for all.

/** Of values that weigh the same, the first. */
export function commonest<Value>(values: readonly Value[], weightAt = (_at: number) => 1): Value | undefined {
  const tally = new Map<string, { value: Value; weight: number }>()
  for (const [at, value] of values.entries()) {
    if (value === undefined) continue
    const key = JSON.stringify(value)
    tally.set(key, { value, weight: (tally.get(key)?.weight ?? 0) + weightAt(at) })
  }
  return [...tally.values()].sort((one, other) => other.weight - one.weight)[0]?.value
}

/** At most `most` items, evenly spaced from the first to the last. */
export function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(items.length, most)
  const step = (at: number) => Math.round((at * (items.length - 1)) / Math.max(1, count - 1))
  const kept = new Set(Array.from({ length: count }, (_, at) => step(at)))
  return items.filter((_, at) => kept.has(at))
}

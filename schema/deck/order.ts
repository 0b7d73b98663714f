import { generateNKeysBetween } from 'fractional-indexing'
import type { Entry } from './document.ts'

/**
 * Order keys for `count` records that go before `siblings[index]`. Two people who insert at one place
 * get equal keys, and no key fits between those: then the siblings in the way get new keys too.
 */
export function makeRoom(siblings: readonly Entry[], index: number, count: number): string[] {
  const before = siblings[index - 1]?.order ?? null
  let end = index
  while (before !== null && siblings[end]?.order === before) end++
  try {
    const keys = generateNKeysBetween(before, siblings[end]?.order ?? null, count + end - index)
    rekey(siblings.slice(index, end), keys.slice(count))
    return keys.slice(0, count)
  } catch {
    // A neighbour's key is not one of ours, so number the whole list afresh.
    const keys = generateNKeysBetween(null, null, siblings.length + count)
    const room = keys.splice(index, count)
    rekey(siblings, keys)
    return room
  }
}

function rekey(entries: readonly Entry[], keys: readonly string[]): void {
  for (const [index, entry] of entries.entries()) entry.record.set('order', keys[index])
}

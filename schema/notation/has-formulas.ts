import { splitNotation } from './split.ts'

const known = new WeakMap<object, boolean>()

function holdsFormula(value: unknown): boolean {
  if (typeof value === 'string')
    return value.includes('$') && splitNotation(value).some(({ kind }) => kind === 'formula')
  if (typeof value !== 'object' || value === null) return false
  // Notes and a code block's source are shown as they were typed.
  return Object.entries(value).some(
    ([name, each]) => name !== 'notes' && name !== 'source' && holdsFormula(each),
  )
}

/** Whether any text of a frozen deck's slides has a formula. It is a hint, and misses one that lies across runs. */
export function hasFormulas(snapshot: { slides: readonly object[] }): boolean {
  const has = known.get(snapshot) ?? holdsFormula(snapshot.slides)
  known.set(snapshot, has)
  return has
}

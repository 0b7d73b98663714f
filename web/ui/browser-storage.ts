// Storage can be blocked or full. Then values last as long as the page.
const memory = new Map<string, string | null>()

export const storageName = (key: string): string => `rostra.${key}`

/** Gives `unknown`, because another version of the app, or a person, may have written the value. */
export function readStored(key: string): unknown {
  try {
    const text = memory.has(key) ? memory.get(key) : localStorage.getItem(storageName(key))
    return JSON.parse(text ?? 'null')
  } catch {
    return null
  }
}

/** Null removes the value. */
export function writeStored(key: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value)
  try {
    if (text === null) localStorage.removeItem(storageName(key))
    else localStorage.setItem(storageName(key), text)
    memory.delete(key)
  } catch {
    memory.set(key, text)
  }
}

/** Calls back when another tab changes the value, until the result is called. A function gives a key that varies. */
export function onStoredElsewhere(key: string | (() => string), listener: () => void): () => void {
  function follow(event: StorageEvent): void {
    if (event.key === storageName(typeof key === 'string' ? key : key())) listener()
  }
  addEventListener('storage', follow)
  return () => removeEventListener('storage', follow)
}

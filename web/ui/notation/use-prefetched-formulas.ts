import { useEffect } from 'react'

/** Fetches what formulas need ahead of the first one, whose timer would be running meanwhile. */
export function usePrefetchedFormulas(isWanted: boolean | undefined): void {
  useEffect(() => {
    if (!isWanted) return
    // A failure is met again, and handled, when a formula is shown.
    Promise.all([import('./Notation.tsx'), import('./engines.ts')]).then(
      ([, { fetchEngine }]) => fetchEngine('typeset'),
      () => {},
    )
  }, [isWanted])
}

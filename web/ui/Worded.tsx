import { useEffect, useState } from 'react'
import { hasNotation, splitNotation } from '#schema/notation/split.ts'

let loaded: typeof import('./notation/Notation.tsx') | undefined

/**
 * An author's text with its formulas and code. It is inline, and takes the type and the colour around it.
 * Until what shows them has come, or if it cannot be fetched, the text is shown as it was typed.
 */
export function Worded({ text }: { text: string }) {
  const isWanted = hasNotation(splitNotation(text))
  const [, setLoaded] = useState(loaded)
  useEffect(() => {
    if (!isWanted) return
    import('./notation/Notation.tsx').then(
      (module) => {
        loaded = module
        setLoaded(module)
      },
      () => {},
    )
  }, [isWanted])
  return isWanted && loaded ? <loaded.Notation text={text} /> : text
}

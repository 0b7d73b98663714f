import { type ReactNode, useCallback, useEffect, useState } from 'react'
import classes from './unseen.module.css'
import { Worded } from './Worded.tsx'

/** A screen reader drops what it is saying when the focus moves, and ignores a region that is new. So words come after both. */
const DELAY_MS = 150
/** By then they are in the reader's queue. Left on the page, they would be met again as stale text. */
const KEPT_MS = 7000

const sentence = (line: string) => (/[.!?…:]$/.test(line) ? line : `${line}.`)

interface Speech {
  id: number
  lines: string[]
}

/**
 * A live region, to be rendered all the time, and a function that has a screen reader say some lines through it.
 * Of several calls in quick succession, the last is heard.
 */
export function useVoice(
  urgency: 'polite' | 'assertive' = 'polite',
): [ReactNode, (...lines: string[]) => void] {
  const [wanted, setWanted] = useState<Speech>()
  const [shown, setShown] = useState<Speech>()
  useEffect(() => {
    if (!wanted) return
    const timers = [
      setTimeout(() => setShown(wanted), DELAY_MS),
      setTimeout(() => setShown(undefined), KEPT_MS),
    ]
    return () => timers.forEach(clearTimeout)
  }, [wanted])
  const say = useCallback((...given: string[]) => {
    const lines = given.map((line) => line.trim()).filter(Boolean)
    if (lines.length > 0) setWanted((last) => ({ id: (last?.id ?? 0) + 1, lines }))
  }, [])
  const region = (
    <div className={classes.unseen} aria-live={urgency} data-voice>
      {/* A new element each time, so that the same words are said again. */}
      {shown && (
        <p key={shown.id}>
          <Worded text={shown.lines.map(sentence).join(' ')} />
        </p>
      )}
    </div>
  )
  return [region, say]
}

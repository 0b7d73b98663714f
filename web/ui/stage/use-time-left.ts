import { useEffect, useReducer } from 'react'
import type { SlideStage } from '#schema/live/views/slide.ts'

/** Whole seconds left and the share of the time that they are, by the server's clock. Null with no timer. */
export function useTimeLeft(
  timer: SlideStage['timer'],
  now: () => number,
): { seconds: number; share: number } | null {
  const [, tick] = useReducer((count: number) => count + 1, 0)
  const running = timer !== null
  useEffect(() => {
    if (!running) return
    const interval = setInterval(tick, 200)
    return () => clearInterval(interval)
  }, [running])
  if (!timer) return null
  const ms = Math.min(timer.limitMs, Math.max(0, timer.deadline - (timer.pausedAt ?? now())))
  return { seconds: Math.ceil(ms / 1000), share: ms / timer.limitMs }
}

export function clockText(seconds: number): string {
  return seconds < 100
    ? String(seconds)
    : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

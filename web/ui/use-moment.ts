import { useEffect, useReducer } from 'react'

/** Whether a moment has come by the given clock. The component is drawn again when it does. */
export function useMoment(moment: number | undefined, now: () => number): boolean {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const wait = moment === undefined ? 0 : moment - now()
  useEffect(() => {
    if (wait <= 0) return
    const timer = setTimeout(redraw, wait + 1)
    return () => clearTimeout(timer)
  })
  return wait <= 0
}

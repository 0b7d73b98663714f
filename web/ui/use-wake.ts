import { useEffect } from 'react'

/** Calls back when the page is shown again or the network returns: the moments when a socket may be dead. */
export function useWake(onWake: (() => void) | undefined): void {
  useEffect(() => {
    if (!onWake) return
    const wake = () => document.visibilityState === 'visible' && onWake()
    document.addEventListener('visibilitychange', wake)
    window.addEventListener('online', wake)
    return () => {
      document.removeEventListener('visibilitychange', wake)
      window.removeEventListener('online', wake)
    }
  }, [onWake])
}

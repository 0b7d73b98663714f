/**
 * Has the browser keep the app itself, so that the editor opens with no network. Browsers allow that only
 * over HTTPS and on localhost. It waits, so that the download does not slow the first opening.
 */
export function keepAppOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return
  setTimeout(() => navigator.serviceWorker.register('/sw.js').catch(() => {}), 2000)
}

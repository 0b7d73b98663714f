/** Only a deck that has formulas or code fetches these, and then the service worker keeps them. */
export const KEPT_ON_DEMAND = /\/assets\/(mathjax|highlighter|Notation)-[^/]*$/

/** The worker has not seen what the page asked for before it was in control. The browser's cache answers these. */
function askAgainThroughWorker(): void {
  const asked = new Set<string>()
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      if (!KEPT_ON_DEMAND.test(name) || asked.has(name)) continue
      asked.add(name)
      fetch(name).catch(() => {})
    }
  }).observe({ type: 'resource', buffered: true })
}

/**
 * Has the browser keep the app itself, so that the editor opens with no network. Browsers allow that only
 * over HTTPS and on localhost. It waits, so that the download does not slow the first opening.
 */
export function keepAppOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return
  navigator.serviceWorker.addEventListener('controllerchange', askAgainThroughWorker, { once: true })
  setTimeout(() => navigator.serviceWorker.register('/sw.js').catch(() => {}), 2000)
}

// Small pictures are painted a few at a time, between frames, so that a screenful of them never delays a key.
const SLICE_MS = 8

const waiting = new Set<() => void>()

function work(): void {
  const until = performance.now() + SLICE_MS
  try {
    for (const paint of waiting) {
      waiting.delete(paint)
      paint()
      if (performance.now() > until) break
    }
  } finally {
    isDue = false
    schedule()
  }
}

let isDue = false

function schedule(): void {
  if (isDue || waiting.size === 0) return
  isDue = true
  requestAnimationFrame(() => setTimeout(work))
}

/** The result cancels it. */
export function paintSoon(paint: () => void): () => void {
  waiting.add(paint)
  schedule()
  return () => waiting.delete(paint)
}

// A frame is read only when the event loop is free, and other work, such as loading a large deck, can hold
// the loop for half a second. An answer must not be late for that, nor its question close over it.
import type { Clock } from '../services.ts'

const TICK_MS = 25
const STALL_MS = 75

/**
 * A clock for frames. After a stall it stays at the stall's start until the sockets have been read, so
 * that it never passes a frame that is still waiting.
 */
export function startArrivalClock(clock: Clock): Clock & { stop(): void } {
  let lastRead = performance.now()
  const timer = setInterval(() => {
    const tick = performance.now()
    // Immediates run once the loop has polled its sockets.
    setImmediate(() => {
      lastRead = tick
    })
  }, TICK_MS)
  return {
    now() {
      const behind = performance.now() - lastRead
      return clock.now() - (behind > STALL_MS ? Math.round(behind) : 0)
    },
    stop: () => clearInterval(timer),
  }
}

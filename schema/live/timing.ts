/** The wait before a question, in a deck that has the countdown on. */
export const COUNTDOWN_MS = 5000
/** A question closes this long after its deadline, so that answers which arrived in time are committed. */
export const CLOSE_GRACE_MS = 300

/** A stretch in which a question's clock stood still: a pause, or an outage of the server. */
export interface Halt {
  from: number
  ms: number
}

/** A question's clock. */
export interface Timing {
  openedAt: number
  limitMs: number | null
  halts: Halt[]
  pausedAt: number | null
}

/** While the clock is paused, this is the deadline that it had. */
export function deadlineOf({ openedAt, limitMs, halts }: Timing): number | null {
  return limitMs === null ? null : halts.reduce((deadline, { ms }) => deadline + ms, openedAt + limitMs)
}

/** How much of the question's time had run at a moment. */
export function elapsedAt({ openedAt, halts, pausedAt }: Timing, moment: number): number {
  const at = Math.min(moment, pausedAt ?? moment)
  const lost = halts.reduce((sum, { from, ms }) => sum + Math.min(ms, Math.max(0, at - from)), 0)
  return Math.max(0, at - openedAt - lost)
}

/** The part of a stretch that earlier halts do not cover, if there is one. */
export function newHalt(halts: readonly Halt[], start: number, end: number): Halt | null {
  const last = halts.at(-1)
  const from = Math.max(start, last ? last.from + last.ms : start)
  return end > from ? { from, ms: end - from } : null
}

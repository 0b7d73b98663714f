import { ApiError } from '#schema/api/errors.ts'
import { DAY_MS } from '#schema/durations.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Setup } from './run-session.ts'

/** How far ahead of ours a caller's "now" may be. */
const CLOCK_SKEW_MS = 5 * 60_000

interface Wish extends Pick<Setup, 'review' | 'anonymous' | 'timeLimits' | 'groupId'> {
  mode?: Setup['mode']
  correct?: boolean
  startsAt: number | null
  endsAt: number | null
}

/** What a request for a session asks for, or the error that names what is wrong with its dates. */
export function setupOf({ startsAt, endsAt: closesAt, ...wish }: Wish, now: number): Setup {
  const start = startsAt ?? now
  // The field that a refusal names.
  const scheduled = start > now + CLOCK_SKEW_MS ? 'date_start' : closesAt !== null && 'date_end'
  const { mode = scheduled ? 'delayed' : 'managed', correct = mode === 'managed' } = wish
  const switches = { ...wish, mode, correct }
  if (mode !== 'delayed') {
    if (scheduled)
      throw new ApiError(
        'invalid_request',
        `${scheduled}: A ${mode} session starts at once and has no end date. Use the mode "delayed"`,
      )
    return { ...switches, opensAt: null, closesAt: null }
  }
  if (closesAt !== null && closesAt <= Math.max(start, now)) throw new ApiError('end_too_early')
  if (Math.max(start, closesAt ?? 0) > now + LIMITS.delayedDays * DAY_MS) throw new ApiError('date_too_far')
  return { ...switches, opensAt: start > now ? start : null, closesAt }
}

import type { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import type { createSession } from '#schema/api/sessions.ts'
import { DAY_MS } from '#schema/durations.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Setup } from './run-session.ts'

/** How far ahead of ours a caller's "now" may be. */
const CLOCK_SKEW_MS = 5 * 60_000

/** What a request for a session asks for, or the error that names what is wrong with its dates. */
export function setupOf(request: z.output<typeof createSession.body>, now: number): Setup {
  const { date_start, date_end, allow_review } = request
  const [start, closesAt] = [
    date_start ? Date.parse(date_start) : now,
    date_end ? Date.parse(date_end) : null,
  ]
  const scheduled = start > now + CLOCK_SKEW_MS ? 'date_start' : closesAt !== null && 'date_end'
  const { mode = scheduled ? 'delayed' : 'managed', show_correct = mode === 'managed' } = request
  const switches = {
    mode,
    correct: show_correct,
    review: allow_review,
    anonymous: request.anonymous,
    groupId: request.id_user_group ?? undefined,
  }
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

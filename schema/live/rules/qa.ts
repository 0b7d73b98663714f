import { LIMITS } from '../../plans/limits.ts'
import type { QaStatus } from '../events.ts'
import type { Decision } from '../messages.ts'
import { isUnattended } from '../plan.ts'
import { isListed } from '../qa.ts'
import type { RunState } from '../state.ts'
import { isFiltered } from './decency.ts'

/** Questions most often come after the last slide, so only the end of a run with no presenter closes the Q&A. */
export const isClosed = ({ finished, plan }: RunState) => finished && isUnattended(plan)

export function ask(
  state: RunState,
  { seat, key, text, named }: { seat: number; key: string; text: string; named: boolean },
  at: number,
): Decision {
  const [{ settings }, asked] = [state.snapshot, state.qa.asked.get(seat)]
  if (asked?.has(key)) return []
  if (!state.extras.qa) return 'forbidden'
  if (isClosed(state)) return 'ended'
  if (state.muted.has(seat)) return 'muted'
  if (text === '' || text.length > LIMITS.qaLength) return 'text_invalid'
  if ((asked?.size ?? 0) >= LIMITS.qaPerSeat || state.qa.questions.length >= LIMITS.qaPerRun)
    return 'limit_reached'
  if (isFiltered(state, text)) return 'profane'
  return [{ type: 'asked', seat, key, text, named, at, ...(settings.qaApproval && { pending: true }) }]
}

export function upvote(
  state: RunState,
  { seat, question, up }: { seat: number; question: number; up: boolean },
): Decision {
  const [asked, upvoted] = [state.qa.questions[question], state.qa.upvoted.get(seat)]
  if (!asked || !isListed(asked)) return 'stale'
  if ((upvoted?.has(question) ?? false) === up) return []
  if (!state.extras.qa) return 'forbidden'
  if (isClosed(state)) return 'ended'
  if (up && (upvoted?.size ?? 0) >= LIMITS.upvotesPerSeat) return 'limit_reached'
  return [{ type: 'upvoted', seat, question, up }]
}

export function moderate({ qa }: RunState, ids: readonly number[], status: QaStatus): Decision {
  const questions = [...new Set(ids)].flatMap((id) => (qa.questions[id]?.text ? qa.questions[id] : []))
  if (questions.length === 0) return 'stale'
  return questions
    .filter((question) => question.status !== status)
    .map(({ id }) => ({ type: 'moderated', question: id, status }))
}

export function pin({ qa }: RunState, question: number, pinned: boolean): Decision {
  const asked = qa.questions[question]
  if (asked?.status !== 'open') return 'stale'
  return asked.pinned === pinned ? [] : [{ type: 'pinned', question, pinned }]
}

export function spotlight({ qa, extras }: RunState, question: number | null): Decision {
  const asked = qa.questions[question ?? -1]
  if (question !== null && !extras.qa) return 'forbidden'
  if (question !== null && !(asked && isListed(asked))) return 'stale'
  return qa.spotlight === question ? [] : [{ type: 'spotlit', question }]
}

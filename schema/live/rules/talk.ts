// Raised hands, the chat, and the switches that allow them.

import { LIMITS } from '../../plans/limits.ts'
import type { Extra, LiveEvent } from '../events.ts'
import type { Decision } from '../messages.ts'
import { PRESENTER, type RunState } from '../state.ts'
import { isFiltered } from './decency.ts'
import { isClosed } from './qa.ts'

export function setExtra(
  state: RunState,
  { extra, on }: { extra: Extra; on: boolean },
  at: number,
): Decision {
  if (state.extras[extra] === on) return []
  if (extra === 'qa' ? isClosed(state) : state.finished) return 'ended'
  // Nobody could lower these hands afterwards.
  const raised = extra === 'raiseHand' ? [...state.hands.keys()] : []
  const lowered = raised.map((seat): LiveEvent => ({ type: 'hand-set', seat, up: false, at }))
  return [...lowered, { type: 'extra-set', extra, on }]
}

export function setHand(state: RunState, seat: number, up: boolean, at: number): Decision {
  if (!state.extras.raiseHand) return 'forbidden'
  if (state.hands.has(seat) === up) return []
  return state.finished ? 'ended' : [{ type: 'hand-set', seat, up, at }]
}

export function say(
  state: RunState,
  seat: number,
  { key, text }: { key: string; text: string },
  at: number,
): Decision {
  if (state.said.has(`${seat} ${key}`)) return []
  if (!state.extras.chat) return 'forbidden'
  if (state.finished) return 'ended'
  if (state.muted.has(seat)) return 'muted'
  if (text === '' || text.length > LIMITS.chatLength) return 'text_invalid'
  if (seat !== PRESENTER && isFiltered(state, text)) return 'profane'
  return state.chat.length >= LIMITS.chatMessagesPerRun
    ? 'limit_reached'
    : [{ type: 'said', seat, key, text, at }]
}

export function unsay(state: RunState, message: number): Decision {
  const said = state.chat[message]
  if (!said) return 'stale'
  return said.deleted ? [] : [{ type: 'unsaid', message }]
}

export function mute(state: RunState, seat: number, muted: boolean): Decision {
  if (!state.seats.has(seat)) return 'stale'
  return state.muted.has(seat) === muted ? [] : [{ type: 'mute-set', seat, muted }]
}

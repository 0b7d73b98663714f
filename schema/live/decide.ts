// decide(state, command, now) says what happens, as events, and changes nothing. Every command is
// idempotent: one that has already taken effect gives no events, and is acknowledged again.
import type { Change } from './change.ts'
import type { Decision, PresenterRequest, SeatRequest, Unsent } from './messages.ts'
import { admit, join, kick, raiseLimit, release, setTeam } from './rules/admission.ts'
import { answer } from './rules/answering.ts'
import { giveExtraTime, restoreTime, tick } from './rules/clock.ts'
import { hideEntry, hideName } from './rules/decency.ts'
import { go, spinOwn, start } from './rules/pacing.ts'
import { ask, moderate, pin, spotlight, upvote } from './rules/qa.ts'
import { decideRepair } from './rules/repairs.ts'
import { finish, setDisplay, show, spin, steerRound } from './rules/steering.ts'
import { mute, say, setExtra, setHand, unsay } from './rules/talk.ts'
import { PRESENTER, type RunState } from './state.ts'

export type SeatCommand = Unsent<SeatRequest> & { arrivedAt: number }

/** What can be done to a run from its report, however long ago it ended. */
export type Amendment =
  | { type: 'repair'; run: number; change: Change }
  | { type: 'hide-at'; run: number; position: number; text: string; hidden: boolean }

export type RoomCommand =
  | Unsent<PresenterRequest>
  /** Does whatever is due. All frames up to `heardUntil` are in. */
  | { type: 'tick'; heardUntil: number }
  | { type: 'raise-limit'; run: number; limit: number | null }
  | Amendment
  /** No node has served the session since `from`. */
  | { type: 'restore-time'; from: number }

export type Command =
  RoomCommand | { type: 'join'; team?: number | undefined } | (SeatCommand & { seat: number })

function decideForSeat(state: RunState, command: SeatCommand & { seat: number }, now: number): Decision {
  const { seat } = command
  const admission = state.seats.get(seat)
  if (admission !== 'admitted') return admission ?? 'not_seated'
  switch (command.type) {
    case 'answer':
      return answer(state, command)
    case 'go':
      return go(state, command, now)
    case 'spin-own':
      return spinOwn(state, command, now)
    case 'hand':
      return setHand(state, seat, command.up, now)
    case 'say':
      return say(state, seat, command, now)
    case 'ask':
      return ask(state, command, now)
    case 'upvote':
      return upvote(state, command)
  }
}

export function decide(state: RunState, command: Command, now: number): Decision {
  if ('run' in command && command.run !== state.run) return 'stale'
  switch (command.type) {
    case 'join':
      return join(state, command.team, now)
    case 'start':
      return start(state, now)
    case 'show':
      return show(state, command, now)
    case 'close':
    case 'reveal':
    case 'reopen':
    case 'revote':
    case 'pause':
    case 'extend':
      return steerRound(state, command, now)
    case 'spin':
      if (command.position !== state.position) return 'stale'
      return spin(state, { position: command.position }, command.spins, now)
    case 'finish':
      return finish(state, now)
    case 'admit':
      return admit(state, command)
    case 'kick':
      return kick(state, command.seat)
    case 'release':
      return release(state, command.seat)
    case 'set-entry':
      return state.entryClosed === command.closed ? [] : [{ type: 'entry-set', closed: command.closed }]
    case 'raise-limit':
      return raiseLimit(state, command.limit)
    case 'display':
      return setDisplay(state, command.display)
    case 'set-extra':
      return setExtra(state, command, now)
    case 'lower-hand':
      return setHand(state, command.seat, false, now)
    case 'announce':
      return say(state, PRESENTER, command, now)
    case 'unsay':
      return unsay(state, command.message)
    case 'mute':
      return mute(state, command.seat, command.muted)
    case 'hide':
      return hideEntry(state, command)
    case 'hide-at':
      return hideEntry(state, { ...command, round: state.rounds.get(command.position)?.id ?? 0 })
    case 'hide-name':
      return hideName(state, command.seat, command.hidden)
    case 'set-team':
      return setTeam(state, command.seat, command.team)
    case 'extra-time':
      return giveExtraTime(state, command.seat, command.factor, now)
    case 'moderate':
      return moderate(state, command.questions, command.status)
    case 'pin':
      return pin(state, command.question, command.pinned)
    case 'spotlight':
      return spotlight(state, command.question)
    case 'repair':
      return decideRepair(state, command.change, now)
    case 'tick':
      return tick(state, command.heardUntil, now)
    case 'restore-time':
      return restoreTime(state, command.from, now)
    default:
      return decideForSeat(state, command, now)
  }
}

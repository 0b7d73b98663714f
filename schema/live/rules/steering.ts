// What a presenter does with slides and questions.
import { LIMITS } from '../../plans/limits.ts'
import { askingOf } from '../../slide-types/asking.ts'
import { typeOf } from '../../slide-types/registry.ts'
import type { Display, EventOf, LiveEvent } from '../events.ts'
import type { Decision, PresenterRequest, Unsent } from '../messages.ts'
import { isPaced } from '../plan.ts'
import { awaitsSecond, currentRound, LOBBY, type Round, type RunState } from '../state.ts'
import { COUNTDOWN_MS } from '../timing.ts'
import { isWheel, nextSpin, type WheelRef, wheelKey } from '../wheel.ts'

export const close = (round: Round, at: number): LiveEvent[] =>
  round.open ? [{ type: 'closed', round: round.id, at }] : []

function reveal(state: RunState, round: Round, at: number): LiveEvent[] {
  const isHeld = !round.revealed && (askingOf(round.slide).resultsNext || awaitsSecond(state, round))
  return isHeld ? [...close(round, at), { type: 'revealed', round: round.id }] : close(round, at)
}

export const open = (state: RunState, at: number): EventOf<'opened'> => ({
  type: 'opened',
  round: state.lastRound + 1,
  at,
})

/** A survey with no timer stays open when the presenter moves on, so a stray click on "next" ends nothing. */
function leave(state: RunState, at: number): LiveEvent[] {
  const round = currentRound(state)
  return !round || (typeOf(round.slide).question?.survey && round.limitMs === null)
    ? []
    : reveal(state, round, at)
}

export function show(
  state: RunState,
  { from, position }: { from: number; position: number },
  now: number,
): Decision {
  const paced = isPaced(state.plan)
  if (state.finished && !paced) return 'ended'
  if (state.position === position) return []
  const slide = state.snapshot.slides[position]
  if (state.position !== from || !(slide || (paced && position === LOBBY))) return 'stale'
  const events: LiveEvent[] = [...leave(state, now), { type: 'shown', position }]
  // A question that was asked before comes back as it was left.
  if (!slide || !typeOf(slide).question || state.rounds.has(position)) return events
  const { countdown } = state.snapshot.settings
  return [...events, countdown ? { type: 'counting-down', until: now + COUNTDOWN_MS } : open(state, now)]
}

export function steerRound(
  state: RunState,
  command: Exclude<Extract<Unsent<PresenterRequest>, { round: number }>, { type: 'hide' }>,
  now: number,
): Decision {
  const round = currentRound(state)
  if (round?.id !== command.round) return 'stale'
  if (command.type === 'close') return close(round, now)
  if (command.type === 'reveal') return reveal(state, round, now)
  if (command.type === 'reopen') return round.open ? [] : [open(state, now)]
  if (command.type === 'revote')
    return round.first ? 'stale' : [...close(round, now), { ...open(state, now), again: true }]

  if (!round.open || round.limitMs === null) return 'stale'
  if (command.type === 'pause')
    return command.paused === (round.pausedAt !== null)
      ? []
      : [{ type: command.paused ? 'paused' : 'resumed', at: now }]
  if (command.limitMs > LIMITS.questionMinutes * 60_000) return 'limit_reached'
  return command.limitMs > round.limitMs ? [{ type: 'time-set', limitMs: command.limitMs }] : []
}

/** `spins` is how many the sender has seen, so two presenters who press at once spin once. */
export function spin(state: RunState, ref: WheelRef, spins: number, now: number): Decision {
  const slide = state.snapshot.slides[ref.position]
  const wheel = state.wheels.get(wheelKey(ref))
  if (spins < (wheel?.drawn.length ?? 0)) return []
  if (state.finished) return 'ended'
  if (!isWheel(slide) || spins > (wheel?.drawn.length ?? 0)) return 'stale'
  if (wheel && now < wheel.last.at + slide.settings.spinTime * 1000) return 'too_fast'
  if (spins >= (ref.seat ? LIMITS.spinsPerSeat : LIMITS.spinsPerWheel)) return 'limit_reached'
  const spun = nextSpin(state, slide, ref, now)
  return spun ? [spun] : 'stale'
}

export function setDisplay({ display, extras }: RunState, wanted: Partial<Display>): Decision {
  if (wanted.qa && !extras.qa) return 'forbidden'
  const changes = Object.entries(wanted).filter(
    ([name, on]) => on !== undefined && display[name as keyof Display] !== on,
  )
  return changes.length > 0 ? [{ type: 'display-set', display: Object.fromEntries(changes) }] : []
}

export function finish(state: RunState, now: number): Decision {
  if (state.finished) return []
  const early = isPaced(state.plan) || state.position < state.snapshot.slides.length - 1
  return [...leave(state, now), { type: 'finished', at: now, ...(early && { early }) }]
}

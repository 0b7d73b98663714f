// What presenters get beyond the stage.

import { designOf, sceneOf } from '../../deck/scene.ts'
import type { Scene } from '../../elements/scene.ts'
import { typeOf } from '../../slide-types/registry.ts'
import type { Display } from '../events.ts'
import { isPaced } from '../plan.ts'
import { reachedLimit, seatsMembers } from '../rules/admission.ts'
import { type Admission, currentRound, type RunState } from '../state.ts'
import { hasPodium, type NameOf } from './ranking.ts'
import { plainSlide, resultsView, type SlideStage } from './slide.ts'

export interface HostTotals {
  run: number
  joined: number
  online: number
  waiting: number
  hands: number
  /** Seats that have finished a self-paced run. */
  done: number
  /** The round that the next three are about. */
  round: number | null
  answered: number
  right: number
  tally: unknown
  entryClosed: boolean
  /** The plan's participant limit, while it keeps newcomers out. */
  reachedLimit: number | null
  /** Each seat is a group member's, and can be released. */
  members: boolean
  display: Display
}

/** What changes only with the slide. */
export interface HostCue {
  notes: string
  next: Scene | null
  /** Whether the run ends with the winners. */
  podium: boolean
  /** In a self-paced run, the slide whose results the presenter has put up. */
  focus: SlideStage | null
}

export interface HostSeat {
  name: string
  admission: Admission
  online: boolean
  /** When it was raised. */
  hand?: number
  muted?: true
  released?: true
  /** In a self-paced run, how many slides the seat has left behind. */
  progress?: number
}

const shownRound = (state: RunState) =>
  isPaced(state.plan) ? state.rounds.get(state.position) : currentRound(state)

export function hostTotals(state: RunState, online: number): HostTotals {
  const { run, waiting, done, entryClosed, display } = state
  const round = shownRound(state)
  return {
    ...{ run, online, waiting, done, entryClosed, display },
    joined: state.admitted,
    reachedLimit: reachedLimit(state),
    members: seatsMembers(state),
    hands: state.hands.size,
    round: round?.id ?? null,
    answered: round?.answers.size ?? 0,
    right: round?.right ?? 0,
    tally: (round && typeOf(round.slide).question?.tally(round.slide, round.counts, 'projector')) ?? null,
  }
}

function focusOf(state: RunState, nameOf: NameOf): SlideStage | null {
  const { position } = state
  const [slide, round] = [state.snapshot.slides[position], shownRound(state)]
  const plain = slide ? plainSlide(state, slide, { position }, nameOf) : null
  return plain && round
    ? { ...plain, phase: 'reveal', round: round.id, results: resultsView(state, round) }
    : plain
}

export function hostCue(state: RunState, nameOf: NameOf): HostCue {
  const { snapshot, position, finished, plan } = state
  const [slide, next] =
    finished && !isPaced(plan) ? [] : [snapshot.slides[position], snapshot.slides[position + 1]]
  return {
    notes: slide?.notes ?? '',
    next: next && !isPaced(plan) ? sceneOf(designOf(snapshot), next) : null,
    podium: hasPodium(state),
    focus: isPaced(plan) ? focusOf(state, nameOf) : null,
  }
}

export function hostSeat(state: RunState, seat: number, name: string, online: boolean): HostSeat | undefined {
  const [admission, hand, track] = [state.seats.get(seat), state.hands.get(seat), state.tracks.get(seat)]
  return (
    admission && {
      ...{ name, admission, online },
      ...(hand !== undefined && { hand }),
      ...(state.muted.has(seat) && { muted: true }),
      ...(state.released.has(seat) && { released: true }),
      ...(track && { progress: track.furthest }),
    }
  )
}

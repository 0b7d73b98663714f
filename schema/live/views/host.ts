// What presenters get beyond the stage.

import { designOf, sceneOf } from '../../deck/scene.ts'
import type { Scene } from '../../elements/scene.ts'
import { typeOf } from '../../slide-types/registry.ts'
import { countedOf } from '../counting.ts'
import type { Display } from '../events.ts'
import { awaitedDeadlines } from '../extra-time.ts'
import { aliasOf } from '../names.ts'
import { isPaced } from '../plan.ts'
import { reachedLimit, seatsMembers } from '../rules/admission.ts'
import { type Admission, currentRound, type Round, type RunState, showsKeys } from '../state.ts'
import { hasPodium, isQuiz, type NameOf } from './ranking.ts'
import { plainSlide, resultsView, type SlideStage } from './slide.ts'

export interface HostTotals {
  run: number
  joined: number
  online: number
  waiting: number
  hands: number
  /** Seats that have finished a self-paced run. */
  done: number
  /** How many admitted seats each team has. */
  teamSizes: number[]
  /** The round that the fields up to `awaited` are about. */
  round: number | null
  answered: number
  right: number
  tally: unknown
  /** Of a second vote, the first one's. */
  firstTally: unknown
  /** The latest of the entries that the room does not see. */
  hidden: string[]
  /** Once the room's time is up, the seats with extra time that have yet to answer. */
  awaited: number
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
  /** Whether any slide has right answers. */
  quiz: boolean
  /** In a self-paced run, the slide whose results the presenter has put up. */
  focus: SlideStage | null
}

export interface HostSeat {
  /** As the room sees it. */
  name: string
  /** Their own, if the room sees a nickname. */
  ownName?: string
  /** Whether a presenter has hidden their name. Absent where the room sees no one's own. */
  aliased?: boolean
  team?: number
  extraTime?: number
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

const HIDDEN_LISTED = 50

const tallyOf = (round: Round | null | undefined, keyed: boolean) =>
  (round && typeOf(round.slide).question?.tally(round.slide, countedOf(round).counts, 'projector', keyed)) ??
  null

export function hostTotals(state: RunState, online: number): HostTotals {
  const { run, waiting, done, entryClosed, display, teamSizes } = state
  const round = shownRound(state)
  const keyed = showsKeys(state) && (isPaced(state.plan) || Boolean(round?.revealed))
  return {
    ...{ run, online, waiting, done, entryClosed, display, teamSizes },
    joined: state.admitted,
    reachedLimit: reachedLimit(state),
    members: seatsMembers(state),
    hands: state.hands.size,
    round: round?.id ?? null,
    answered: round?.answers.size ?? 0,
    right: round?.right ?? 0,
    tally: tallyOf(round, keyed),
    firstTally: tallyOf(round?.first, keyed),
    hidden: round ? [...new Set(countedOf(round).withheld)].slice(-HIDDEN_LISTED) : [],
    awaited: round?.open && round.overtime ? awaitedDeadlines(state, round).length : 0,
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
    quiz: isQuiz(state),
    focus: isPaced(plan) ? focusOf(state, nameOf) : null,
  }
}

export function hostSeat(
  state: RunState,
  seat: number,
  ownName: string,
  online: boolean,
): HostSeat | undefined {
  const [name, { nicknames, anonymous }] = [aliasOf(state, seat) ?? ownName, state.snapshot.settings]
  const [admission, hand, track] = [state.seats.get(seat), state.hands.get(seat), state.tracks.get(seat)]
  return (
    admission && {
      ...{ name, admission, online },
      ...(name !== ownName && { ownName }),
      ...(!nicknames && !anonymous && { aliased: state.aliased.has(seat) }),
      ...(state.teamOf.has(seat) && { team: state.teamOf.get(seat) }),
      ...(state.extraTime.has(seat) && { extraTime: state.extraTime.get(seat) }),
      ...(hand !== undefined && { hand }),
      ...(state.muted.has(seat) && { muted: true }),
      ...(state.released.has(seat) && { released: true }),
      ...(track && { progress: track.furthest }),
    }
  )
}

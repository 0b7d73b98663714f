// One slide of a run as an audience may see it. Nothing reaches a socket except through the views of this folder.

import type { Slide } from '../../deck/deck.ts'
import { designOf, lookOf } from '../../deck/scene.ts'
import type { Look } from '../../design/look.ts'
import { askingOf } from '../../slide-types/asking.ts'
import { type KnownKind, type SlideParts, typeOf } from '../../slide-types/registry.ts'
import { cached } from '../cached.ts'
import { countedOf } from '../counting.ts'
import { keyOf, type Round, type RunState, showsKeys } from '../state.ts'
import { COUNTDOWN_MS, deadlineOf, type Timing } from '../timing.ts'
import { linksOf } from '../track.ts'
import { type Leaders, leadersOf, type NameOf } from './ranking.ts'
import { type WheelView, wheelView } from './wheel.ts'

/** `paced` is the shared stage of a self-paced run, where each seat has a phase of its own. */
type Phase = 'lobby' | 'paced' | 'countdown' | 'question' | 'closed' | 'reveal' | 'slide' | 'finished'

interface Votes<Kind extends KnownKind> {
  answered: number
  tally: SlideParts[Kind]['tally'] | null
}

/** What is said of a question with its results. */
export interface Remarks {
  explanation?: string
  voided?: true
}

export interface SlideStage<Kind extends KnownKind = KnownKind> {
  phase: Phase
  position: number
  slide: { type: Kind; view: SlideParts[Kind]['view'] } | null
  look: Look
  /** The positions of the slides that this one links to, by id. */
  links: Record<string, number>
  round: number | null
  resultsNext: boolean
  /** Of a question that is asked twice: the first vote, the talk after it, and the second vote with its results. */
  vote: 'first' | 'discuss' | 'second' | null
  /**
   * Present during a countdown, and while a timed question is open. Times are by the server's clock. A `closed`
   * question that has one is still open for seats with extra time.
   */
  timer: { deadline: number; limitMs: number; pausedAt?: number } | null
  /** Present at the reveal, and while a survey is open. What the presenter hides is null. */
  results: (Votes<Kind> & Remarks & { key: SlideParts[Kind]['key'] | null; first?: Votes<Kind> }) | null
  leaders: Leaders | null
  wheel: WheelView | null
}

export function noSlide(state: RunState, phase: Phase, position: number, slide?: Slide): SlideStage {
  const look = lookOf(designOf(state.snapshot), slide)
  const nothing = {
    slide: null,
    round: null,
    vote: null,
    timer: null,
    results: null,
    leaders: null,
    wheel: null,
  }
  return { phase, position, look, links: {}, resultsNext: false, ...nothing }
}

/** The question itself is held back, or a quick client could read it early. */
export function countdownTo(state: RunState, deadline: number, position: number, slide: Slide): SlideStage {
  return { ...noSlide(state, 'countdown', position, slide), timer: { deadline, limitMs: COUNTDOWN_MS } }
}

export const viewOf = (slide: Slide) =>
  ({ type: slide.type, view: typeOf(slide).view(slide) }) as NonNullable<SlideStage['slide']>

/** A slide apart from its question's state. `seat` is set where a seat looks at it alone. */
export function plainSlide(
  state: RunState,
  slide: Slide,
  at: { position: number; seat?: number },
  nameOf: NameOf,
): SlideStage {
  return {
    ...noSlide(state, 'slide', at.position, slide),
    slide: viewOf(slide),
    links: linksOf(state, slide),
    resultsNext: askingOf(slide).resultsNext ?? false,
    leaders: typeOf(slide).showsLeaders ? leadersOf(state, nameOf) : null,
    wheel: wheelView(state, at, nameOf),
  }
}

export function timerOf(timing: Timing): SlideStage['timer'] {
  const [deadline, { limitMs, pausedAt }] = [deadlineOf(timing), timing]
  return deadline === null || limitMs === null
    ? null
    : { deadline, limitMs, ...(pausedAt !== null && { pausedAt }) }
}

const tallyOf = (round: Round, slide: Slide) =>
  typeOf(slide).question?.tally(slide, countedOf(round).counts, 'phones')
const sharedTally = cached((round: Round) => tallyOf(round, round.slide))

function votesOf(state: RunState, round: Round, slide = round.slide) {
  const tally = () =>
    slide === round.slide ? sharedTally(state, round, round.version) : tallyOf(round, slide)
  return { answered: round.answers.size, tally: state.display.results ? tally() : null }
}

export function remarksOf(state: RunState, slide: Slide): Remarks {
  const { explanation } = askingOf(slide)
  return {
    ...(explanation && showsKeys(state) && { explanation }),
    ...(state.voided.has(slide.id) && { voided: true }),
  }
}

/** How the room answered, with nothing that tells the key. */
export const votesView = (state: RunState, round: Round) =>
  ({
    ...votesOf(state, round),
    key: null,
    ...(round.first && { first: votesOf(state, round.first) }),
  }) as SlideStage['results']

/** `slide` is the round's, with its options in the order that the viewer has. */
export function resultsView(state: RunState, round: Round, slide = round.slide): SlideStage['results'] {
  return {
    ...votesOf(state, round, slide),
    key: showsKeys(state) ? keyOf(slide) : null,
    ...(round.first && { first: votesOf(state, round.first) }),
    ...remarksOf(state, slide),
  } as SlideStage['results']
}

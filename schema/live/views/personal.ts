// What one phone is told about itself.
import { designOf, lookOf } from '../../deck/scene.ts'
import type { Look } from '../../design/look.ts'
import { type KnownKind, type SlideParts, typeOf } from '../../slide-types/registry.ts'
import { roundPoints } from '../../slide-types/scoring.ts'
import type { EntryRefusal } from '../messages.ts'
import { isPaced, type Plan } from '../plan.ts'
import { entryRefusal } from '../rules/admission.ts'
import { withShuffledOptions } from '../shuffling.ts'
import { standingsOf } from '../standings.ts'
import {
  currentRound,
  entriesOf,
  entryLimit,
  isGraded,
  keyOf,
  type Round,
  type RunState,
  roundById,
  showsKeys,
  teamNamesOf,
} from '../state.ts'
import { CLOSE_GRACE_MS, deadlineOf } from '../timing.ts'
import { isDone, linksOf, orderOf, seedOf, timingOf } from '../track.ts'
import { isQuiz, type NameOf } from './ranking.ts'
import {
  countdownTo,
  noSlide,
  plainSlide,
  type Remarks,
  remarksOf,
  resultsView,
  type SlideStage,
  timerOf,
  viewOf,
} from './slide.ts'

/** `grade` and `points` come once the participant may know them. */
export interface MyAnswer {
  round: number
  value: unknown
  more?: unknown[]
  grade?: number
  points?: number
}

export interface Seated {
  status: 'seated'
  run: number
  name: string
  /** Null while it would give away what the presenter hides, and in a deck with nothing to score. */
  score: number | null
  rank: number | null
  /** To the question that is up. */
  answer: MyAnswer | null
  hand?: true
  muted?: true
  /** An index into the stage's `teams`. */
  team?: number
  /** By how much its time limits are stretched. The timer in `own` is so already, and the stage's is not. */
  extraTime?: number
  /** The presenter ended the run before this seat had seen all of it. */
  stopped?: true
  /** It is on the last slide of a self-paced run, and has left a question unanswered. */
  skipped?: true
  /** It has been through a self-paced quiz, whose score comes when the run ends. */
  held?: true
  /** A `review` request would be granted. */
  review?: true
  /** In a self-paced run, what this seat sees in place of the stage's fields. `position` is its own step. */
  own?: SlideStage
}

export interface Guest extends Pick<Plan, 'mode' | 'opensAt' | 'closesAt' | 'language'> {
  status: 'guest'
  run: number
  deckName: string
  look: Look
  anonymous: boolean
  /** Only a group's members may join, by e-mail, by name or by personal link. */
  membersOnly?: true
  /** The room will know them by a made-up name, so a name of their own is optional. */
  nicknames?: true
  /** Those to choose from. */
  teams?: readonly string[]
  barred: EntryRefusal | null
}

export type Me = Guest | Seated | { status: 'waiting' | 'declined' | 'kicked'; run: number; name: string }

export interface ReviewItem<Kind extends KnownKind = KnownKind> extends Remarks {
  slide: NonNullable<SlideStage<Kind>['slide']>
  /** The slide's colours for its options. */
  answers: Look['answers']
  round: number
  answer: MyAnswer | null
  key: SlideParts[Kind]['key'] | null
}

/** `sameAddress` says that a seat was taken from this guest's address, in a run that allows one. */
export function guestView(state: RunState, now: number, sameAddress = false): Guest {
  const { run, snapshot } = state
  const { mode, opensAt, closesAt, language } = state.plan
  return {
    ...{ status: 'guest', run, mode, opensAt, closesAt, language },
    deckName: snapshot.name,
    look: lookOf(designOf(snapshot)),
    anonymous: snapshot.settings.anonymous,
    ...(state.plan.groupId !== undefined && { membersOnly: true }),
    ...(snapshot.settings.nicknames && { nicknames: true }),
    ...(snapshot.settings.teams === 'chosen' && { teams: teamNamesOf(snapshot) }),
    barred: entryRefusal(state, now) ?? (sameAddress ? 'same_address' : null),
  }
}

function myAnswer(state: RunState, seat: number, round: Round | undefined): MyAnswer | null {
  const given = round?.answers.get(seat)
  if (!round || !given) return null
  const { value, more, grade, points } = given
  return {
    round: round.id,
    value,
    ...(more && { more }),
    ...(showsKeys(state) && isGraded(state, round) && { grade, points }),
  }
}

function ownStage(state: RunState, seat: number, nameOf: NameOf, now: number): SlideStage | undefined {
  const step = state.tracks.get(seat)?.step
  if (step === undefined || state.finished) return undefined
  const order = orderOf(state, seat)
  const position = order[step] ?? -1
  const round = state.rounds.get(position)
  const stored = round?.slide ?? state.snapshot.slides[position]
  if (!stored) return noSlide(state, 'finished', step)

  const slide = withShuffledOptions(stored, seedOf(state, seat))
  const plain = {
    ...plainSlide(state, slide, { position, seat }, nameOf),
    position: step,
    links: linksOf(state, slide, order),
  }
  const timing = round && timingOf(state, seat, round)
  // Scores would tell which answers were right.
  if (!round || !timing) return showsKeys(state) ? plain : { ...plain, leaders: null }
  if (now < timing.openedAt) return countdownTo(state, timing.openedAt, step, slide)

  const entries = entriesOf(round.answers.get(seat)).length
  const isOpen = entries < entryLimit(slide) && now < (deadlineOf(timing) ?? now) + CLOSE_GRACE_MS
  // How the others answered a quiz question would hint at its key.
  const isTold = typeOf(slide).question?.survey ? !isOpen || entries > 0 : !isOpen && showsKeys(state)
  return {
    ...plain,
    phase: isOpen ? 'question' : isTold ? 'reveal' : 'closed',
    round: round.id,
    timer: isOpen ? timerOf(timing) : null,
    results: isTold ? resultsView(state, round, slide) : null,
  }
}

function scoreOf(state: RunState, seat: number, own: SlideStage | undefined): Pick<Seated, 'score' | 'rank'> {
  const paced = isPaced(state.plan)
  const slide = paced ? undefined : state.snapshot.slides[state.position]
  const isEnd = state.finished || own?.phase === 'finished'
  const onLeaderboard = !isEnd && Boolean(own?.leaders || (slide && typeOf(slide).showsLeaders))
  if (!isQuiz(state) || !(showsKeys(state) || state.finished || onLeaderboard))
    return { score: null, rank: null }

  const isRanked = isEnd ? state.snapshot.settings.showRating : !paced || onLeaderboard
  if (!paced || state.finished) {
    const { score, rank } = standingsOf(state).of(seat)
    return { score, rank: isRanked ? rank : null }
  }
  // The standings may lag, and a participant's own score must not.
  let score = 0
  for (const round of state.rounds.values())
    if (!state.voided.has(round.slide.id)) score = roundPoints(score + (round.answers.get(seat)?.points ?? 0))
  return { score, rank: isRanked ? standingsOf(state).rankOf(score) : null }
}

const mayReview = (state: RunState, seat: number) =>
  state.display.review && state.rounds.size > 0 && (state.finished || isDone(state, seat))

const hasSkipped = (state: RunState, seat: number) =>
  [...state.rounds.values()].some((round) => !round.answers.has(seat))

export function personalView(state: RunState, seat: number, nameOf: NameOf, now: number): Me {
  const [{ run }, name, status = 'kicked'] = [state, nameOf(seat), state.seats.get(seat)]
  if (status === 'waiting' && state.finished) return guestView(state, now)
  if (status !== 'admitted') return { status, run, name }
  const own = ownStage(state, seat, nameOf, now)
  return {
    ...{ status: 'seated', run, name },
    ...scoreOf(state, seat, own),
    answer: myAnswer(state, seat, own?.round ? roundById(state, own.round) : currentRound(state)),
    ...(state.hands.has(seat) && { hand: true }),
    ...(state.muted.has(seat) && { muted: true }),
    ...(state.teamOf.has(seat) && { team: state.teamOf.get(seat) }),
    ...(state.extraTime.has(seat) && { extraTime: state.extraTime.get(seat) }),
    ...(state.stopped && !isDone(state, seat) && { stopped: true }),
    ...(own?.position === state.snapshot.slides.length - 1 && hasSkipped(state, seat) && { skipped: true }),
    ...(own?.phase === 'finished' && isQuiz(state) && !showsKeys(state) && { held: true }),
    ...(mayReview(state, seat) && { review: true }),
    ...(own && { own }),
  }
}

/** The questions that the seat was asked, with its answers. Null if it may not have them. */
export function reviewView(state: RunState, seat: number): ReviewItem[] | null {
  if (state.seats.get(seat) !== 'admitted' || !mayReview(state, seat)) return null
  const paced = isPaced(state.plan)
  return (paced ? orderOf(state, seat) : [...state.snapshot.slides.keys()]).flatMap((position) => {
    const round = state.rounds.get(position)
    if (!round || (paced && !timingOf(state, seat, round))) return []
    const slide = paced ? withShuffledOptions(round.slide, seedOf(state, seat)) : round.slide
    const key = (showsKeys(state) ? keyOf(slide) : null) as ReviewItem['key']
    return [
      {
        slide: viewOf(slide),
        answers: slide.answers,
        round: round.id,
        answer: myAnswer(state, seat, round),
        key,
        ...remarksOf(state, slide),
      },
    ]
  })
}

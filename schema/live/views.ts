// What each audience may see of a run. Nothing reaches a socket except through these.
import type { Slide } from '../deck/deck.ts'
import { designOf, lookOf } from '../deck/scene.ts'
import type { Look } from '../design/look.ts'
import { type KnownKind, type SlideParts, typeOf } from '../slide-types/registry.ts'
import { entryRefusal } from './decide.ts'
import { standingsOf } from './standings.ts'
import { type Admission, currentRound, deadlineOf, isGraded, LOBBY, type RunState } from './state.ts'

const LEADERS_SHOWN = 7
const NAMES_ON_A_STEP = 15

type Phase = 'lobby' | 'question' | 'reveal' | 'slide' | 'finished'

interface Leader {
  seat: number
  name: string
  rank: number
  score: number
  gained: number
}

/** Everyone who shares one of the first three ranks; `names` holds the first few of `count`. */
export interface PodiumStep {
  rank: number
  score: number
  names: string[]
  count: number
}

/** The stage document, which every admitted phone and the projector receive. */
export interface Stage<Kind extends KnownKind = KnownKind> {
  run: number
  name: string
  phase: Phase
  position: number
  slideCount: number
  slide: { type: Kind; view: SlideParts[Kind]['view'] } | null
  look: Look
  /** The positions of the slides that this one links to, by id. */
  links: Record<string, number>
  round: number | null
  /** Present while a timed question is open. `deadline` is by the server's clock. */
  timer: { deadline: number; limitMs: number } | null
  results: { answered: number; tally: SlideParts[Kind]['tally']; key: SlideParts[Kind]['key'] | null } | null
  /** The first few of the `count` seats that have points. */
  leaders: { top: Leader[]; count: number } | null
  podium: PodiumStep[] | null
  hostPresent: boolean
}

/** The `totals` of the host document. */
export interface HostTotals {
  run: number
  joined: number
  online: number
  answered: number
  tally: unknown
  entryClosed: boolean
}

/** An entry in the host document's `seats`. */
export interface HostSeat {
  name: string
  admission: Admission
  online: boolean
}

export interface Seated {
  status: 'seated'
  run: number
  name: string
  score: number
  rank: number
  /** My answer to the question that is up. `grade` and `points` come with the reveal. */
  answer: { round: number; value: unknown; grade?: number; points?: number } | null
}

/** What one phone is told about itself. */
export type Me =
  | { status: 'guest'; run: number; deckName: string; barred: ReturnType<typeof entryRefusal> }
  | { status: 'kicked'; run: number }
  | Seated

type NameOf = (seat: number) => string

function phaseOf(state: RunState): Phase {
  if (state.finished) return 'finished'
  if (state.position === LOBBY) return 'lobby'
  const round = currentRound(state)
  if (!round) return 'slide'
  return round.open ? 'question' : 'reveal'
}

function leaders(state: RunState, nameOf: NameOf): Stage['leaders'] {
  const { scorers } = standingsOf(state)
  const top = scorers
    .slice(0, LEADERS_SHOWN)
    .map(({ seat, rank, score, gained }) => ({ seat, name: nameOf(seat), rank, score, gained }))
  return { top, count: scorers.length }
}

function podium(state: RunState, nameOf: NameOf): PodiumStep[] {
  const { scorers } = standingsOf(state)
  return [1, 2, 3].flatMap((rank) => {
    const step = scorers.filter((standing) => standing.rank === rank)
    const names = step.slice(0, NAMES_ON_A_STEP).map(({ seat }) => nameOf(seat))
    return step[0] ? [{ rank, score: step[0].score, names, count: step.length }] : []
  })
}

function linksOf({ snapshot }: RunState, slide: Slide | undefined): Stage['links'] {
  const targets = (slide?.elements ?? []).flatMap(({ link }) => (link && 'slide' in link ? [link.slide] : []))
  const positions = targets.map(
    (target) => [target, snapshot.slides.findIndex(({ id }) => id === target)] as const,
  )
  return Object.fromEntries(positions.filter(([, position]) => position >= 0))
}

export function stageView(
  state: RunState,
  nameOf: NameOf,
  hostPresent: boolean,
): Record<keyof Stage, unknown> {
  const slide = state.finished ? undefined : state.snapshot.slides[state.position]
  const type = slide && typeOf(slide)
  const round = currentRound(state)
  const deadline = round?.open ? deadlineOf(round) : null
  const revealed = round && !round.open ? round : undefined
  return {
    run: state.run,
    name: state.snapshot.name,
    phase: phaseOf(state),
    position: state.position,
    slideCount: state.snapshot.slides.length,
    slide: slide && type ? { type: slide.type, view: type.view(slide) } : null,
    look: lookOf(designOf(state.snapshot), slide),
    links: linksOf(state, slide),
    round: round?.id ?? null,
    timer: deadline === null ? null : { deadline, limitMs: round?.limitMs },
    results: revealed
      ? { answered: revealed.answers.size, tally: revealed.tally, key: type?.question?.key(revealed.slide) }
      : null,
    leaders: type?.showsLeaders ? leaders(state, nameOf) : null,
    podium: state.finished ? podium(state, nameOf) : null,
    hostPresent,
  }
}

export function hostTotals(state: RunState, online: number): HostTotals {
  const round = currentRound(state)
  return {
    run: state.run,
    joined: state.admitted,
    online,
    answered: round?.answers.size ?? 0,
    tally: round?.tally ?? null,
    entryClosed: state.entryClosed,
  }
}

export function personalView(state: RunState, seat: number | undefined, nameOf: NameOf): Me {
  const { run } = state
  if (seat === undefined)
    return { status: 'guest', run, deckName: state.snapshot.name, barred: entryRefusal(state) }
  if (state.seats.get(seat) === 'kicked') return { status: 'kicked', run }
  const { score, rank } = standingsOf(state).of(seat)
  const round = currentRound(state)
  const given = round?.answers.get(seat)
  const verdict = given && round && isGraded(round) ? { grade: given.grade, points: given.points } : {}
  const answer = round && given ? { round: round.id, value: given.value, ...verdict } : null
  return { status: 'seated', run, name: nameOf(seat), score, rank, answer }
}

import type { Deck, Slide } from '../deck/deck.ts'
import type { Repair } from '../reports/report.ts'
import { askingOf } from '../slide-types/asking.ts'
import { typeOf } from '../slide-types/registry.ts'
import type { Display, Extra, Spun } from './events.ts'
import { DEFAULT_PLAN, isPaced, type Plan } from './plan.ts'
import { emptyQa, type Qa } from './qa.ts'
import type { Halt, Timing } from './timing.ts'

/** The deck as it was when a run started. Later edits never reach it. */
export type Snapshot = Pick<Deck, 'name' | 'theme' | 'settings' | 'slides'> & { plan?: Plan }

export interface GivenAnswer {
  value: unknown
  /** The further entries, on a slide that takes several. */
  more?: unknown[]
  /** For each entry, a number that grows in the order of the round's entries. */
  turns: number[]
  elapsedMs: number
  /** By how much its seat's time was stretched. */
  factor?: number
  grade: number
  points: number
}

export interface Counted {
  /** The slide type's own counts, of all that is not hidden. */
  counts: unknown
  /** The hidden entries, in the order in which they came. */
  withheld: string[]
}

/** One asking of one question. In a self-paced run each is open throughout, and every seat has its own clock. */
export interface Round extends Timing {
  id: number
  slide: Slide
  open: boolean
  revealed: boolean
  answers: Map<number, GivenAnswer>
  /** Read it with `countedOf`. Null once it has to be counted again. */
  counted: Counted | null
  /** Goes up with each change of what is counted. */
  version: number
  /** Whether a typed text is kept from the room, by its mark. */
  hidden: Map<number, boolean>
  /** Answers that are wholly right. */
  right: number
  /** It is open only for seats with extra time. */
  overtime: boolean
  /** Of a second vote: the one before the discussion, which earns no points. */
  first: Round | null
}

export type Admission = 'waiting' | 'admitted' | 'declined' | 'kicked'

/** One seat's way through a self-paced run. */
interface Track {
  /** How far along its own order of slides it is. After the last one it has finished. */
  step: number
  furthest: number
  /** When it first got each question, by the slide's position. */
  opened: Map<number, number>
  /** By how much its time is stretched, for the questions where it is. */
  factors: Map<number, number>
}

export interface Wheel {
  last: Spun
  /** What each spin drew. */
  drawn: Spun['sections']
  /** How many of those came before the wheel was last made whole. */
  wholeAt: number
}

interface ChatMessage {
  /** `PRESENTER` for a presenter's. */
  seat: number
  text: string
  at: number
  deleted: boolean
}

/** One run of a session: a fold of its events. It names seats only, never people. */
export interface RunState {
  run: number
  snapshot: Snapshot
  plan: Plan
  /** The slide that is up, or `LOBBY`. In a self-paced run, the one whose results the presenter is looking at. */
  position: number
  /** When the question that is up will open. */
  countdown: number | null
  /** Whether the seats of a self-paced run may set off. */
  started: boolean
  finished: boolean
  /** The presenter finished it before its end. */
  stopped: boolean
  entryClosed: boolean
  /** Of seats that are admitted or wait to be. */
  seatLimit: number | null
  display: Display
  extras: Record<Extra, boolean>
  seats: Map<number, Admission>
  released: Set<number>
  vacant: Set<number>
  admitted: number
  waiting: number
  /** By slide position. */
  rounds: Map<number, Round>
  lastRound: number
  /** Goes up whenever the standings may have changed, so that they are not worked out for each seat. */
  scoresVersion: number
  tracks: Map<number, Track>
  /** Seats that have finished their tracks. */
  done: number
  /** The outages of a self-paced run, and the time by which every seat's clock has run out. */
  halts: Halt[]
  lastDeadline: number
  /** By `wheelKey`. */
  wheels: Map<string, Wheel>
  /** When each hand was raised. */
  hands: Map<number, number>
  muted: Set<number>
  chat: ChatMessage[]
  /** Each message's seat and key, so that a resent one is stored once. */
  said: Set<string>
  qa: Qa
  /** By how much a seat's time limits are stretched, for the seats that have extra time. */
  extraTime: Map<number, number>
  /** Seats whose names a presenter has taken off the room's screens. */
  aliased: Set<number>
  /** Each seat's team, and how many admitted seats each team has. */
  teamOf: Map<number, number>
  teamSizes: number[]
  /** Seats that wait at the door with a team, so that a queue is shared out evenly too. */
  teamQueues: number[]
  byAccuracy: boolean
  /** The ids of the slides that earn no points. */
  voided: Set<string>
  repairs: Repair[]
}

/** What the log holds in place of a text whose author was erased. The answer still counts as given. */
export const ERASED = ''

export const LOBBY = -1
/** Seats count from 1. */
export const PRESENTER = 0

/** Null for a slide that is no question. */
export function newRound(id: number, slide: Slide | undefined, openedAt: number): Round | null {
  if (!slide || !typeOf(slide).question) return null
  const { timer, timeLimit = 0 } = askingOf(slide)
  return {
    ...{ id, slide, open: true, revealed: false },
    ...{ openedAt, limitMs: timer ? timeLimit * 1000 : null, halts: [], pausedAt: null },
    ...{ answers: new Map(), counted: null, version: 0, hidden: new Map(), right: 0 },
    ...{ overtime: false, first: null },
  }
}

/** None unless the run is played in teams. One that was left without a name goes by its number. */
export function teamNamesOf({ settings: { teams, teamNames } }: Snapshot): string[] {
  const isPlayed = (teams === 'chosen' || teams === 'assigned') && teamNames.length > 1
  return isPlayed ? teamNames.map((name, team) => name.trim() || String(team + 1)) : []
}

export function startState(run: number, snapshot: Snapshot): RunState {
  const { plan = DEFAULT_PLAN, slides } = snapshot
  const { qa, chat, raiseHand, reactions } = snapshot.settings
  const rounds = (isPaced(plan) ? slides : []).flatMap((slide, position) => {
    const round = newRound(position + 1, slide, 0)
    return round ? [[position, round] as const] : []
  })
  return {
    run,
    snapshot,
    plan,
    position: LOBBY,
    countdown: null,
    started: false,
    finished: false,
    stopped: false,
    entryClosed: false,
    seatLimit: plan.seatLimit ?? null,
    display: { correct: plan.correct, review: plan.review, results: true, qr: false, qa: false },
    extras: { qa: Boolean(qa), chat, raiseHand, reactions },
    seats: new Map(),
    released: new Set(),
    vacant: new Set(),
    admitted: 0,
    waiting: 0,
    rounds: new Map(rounds),
    lastRound: 0,
    scoresVersion: 0,
    tracks: new Map(),
    done: 0,
    halts: [],
    lastDeadline: 0,
    wheels: new Map(),
    hands: new Map(),
    muted: new Set(),
    chat: [],
    said: new Set(),
    qa: emptyQa(),
    extraTime: new Map(),
    aliased: new Set(),
    teamOf: new Map(),
    teamSizes: teamNamesOf(snapshot).map(() => 0),
    teamQueues: teamNamesOf(snapshot).map(() => 0),
    byAccuracy: Boolean(snapshot.settings.byAccuracy),
    voided: new Set(),
    repairs: [],
  }
}

/** The question that the whole room has before it. A self-paced run has none. */
export function currentRound(state: RunState): Round | undefined {
  return state.finished || isPaced(state.plan) ? undefined : state.rounds.get(state.position)
}

export function openRound(state: RunState): Round | undefined {
  const round = currentRound(state)
  return round?.open ? round : undefined
}

/** With the first votes of questions that were asked twice. */
export const everyRound = (state: RunState): Round[] =>
  [...state.rounds.values()].flatMap((round) => (round.first ? [round, round.first] : [round]))

/** The first of two votes, which does not give its key away. */
export const awaitsSecond = (state: RunState, round: Round): boolean =>
  Boolean(askingOf(round.slide).twoRounds) && !round.first && !isPaced(state.plan)

export function roundById(state: RunState, id: number): Round | undefined {
  const likely = state.rounds.get(isPaced(state.plan) ? id - 1 : state.position)
  return likely?.id === id ? likely : everyRound(state).find((round) => round.id === id)
}

export const keyOf = (slide: Slide): unknown => typeOf(slide).question?.quiz?.key(slide) ?? null

/** Whether the round's answers are right or wrong, and count towards scores by now. */
export function isGraded(state: RunState, round: Round): boolean {
  return (
    (round.revealed || isPaced(state.plan)) &&
    keyOf(round.slide) !== null &&
    !state.voided.has(round.slide.id)
  )
}

/** Whether participants may learn keys. A self-paced run that holds them back gives them up when it ends. */
export function showsKeys({ display, finished, plan }: RunState): boolean {
  return display.correct || (finished && isPaced(plan))
}

export const entriesOf = (given: GivenAnswer | undefined): unknown[] =>
  given ? [given.value, ...(given.more ?? [])] : []

export const entryLimit = (slide: Slide): number =>
  typeOf(slide).question?.survey?.entries(slide.settings) ?? 1

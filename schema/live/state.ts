import type { Deck, Slide } from '../deck/deck.ts'
import { typeOf } from '../slide-types/registry.ts'

/** The deck as it was when a run started. Later edits never reach it. */
export type Snapshot = Pick<Deck, 'name' | 'theme' | 'settings' | 'slides'>

interface GivenAnswer {
  value: unknown
  elapsedMs: number
  grade: number
  points: number
}

/** One asking of one question. */
export interface Round {
  id: number
  slide: Slide
  open: boolean
  openedAt: number
  limitMs: number | null
  /** Stretches in which the server was away, and the question's clock stood still. */
  outages: { from: number; ms: number }[]
  answers: Map<number, GivenAnswer>
  tally: unknown
}

export type Admission = 'admitted' | 'kicked'

/** One run of a session: a fold of its events. It names seats only, never people. */
export interface RunState {
  run: number
  snapshot: Snapshot
  /** The slide that is up, or `LOBBY`. */
  position: number
  finished: boolean
  entryClosed: boolean
  seats: Map<number, Admission>
  admitted: number
  /** By slide position. */
  rounds: Map<number, Round>
  lastRound: number
  /** Goes up whenever the standings may have changed, so that they are not worked out for each seat. */
  scoresVersion: number
}

export const LOBBY = -1

export function startState(run: number, snapshot: Snapshot): RunState {
  return {
    run,
    snapshot,
    position: LOBBY,
    finished: false,
    entryClosed: false,
    seats: new Map(),
    admitted: 0,
    rounds: new Map(),
    lastRound: 0,
    scoresVersion: 0,
  }
}

export function currentRound(state: RunState): Round | undefined {
  return state.finished ? undefined : state.rounds.get(state.position)
}

export function openRound(state: RunState): Round | undefined {
  const round = currentRound(state)
  return round?.open ? round : undefined
}

/** Whether the round is over and has a key, so that its answers are right or wrong. */
export function isGraded({ open, slide }: Round): boolean {
  return !open && (typeOf(slide).question?.key(slide) ?? null) !== null
}

export function deadlineOf(round: Round): number | null {
  if (round.limitMs === null) return null
  return round.outages.reduce((deadline, outage) => deadline + outage.ms, round.openedAt + round.limitMs)
}

/** How much of the question's time had run at a moment. */
export function elapsedAt(round: Round, at: number): number {
  const lost = round.outages.reduce((sum, { from, ms }) => sum + Math.min(ms, Math.max(0, at - from)), 0)
  return Math.max(0, at - round.openedAt - lost)
}

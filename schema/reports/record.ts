// All that a report is made from: a run's log, folded by the rules that ran it, and who sat where.

import { apply } from '../live/apply.ts'
import type { LiveEvent } from '../live/events.ts'
import { isPaced } from '../live/plan.ts'
import { type RunState, roundById, type Snapshot, startState } from '../live/state.ts'

export interface Attendee {
  seat: number
  name: string
  email: string | null
  memberId: number | null
  erased: boolean
}

export interface RunRecord {
  state: RunState
  /** By seat, less one. */
  people: Attendee[]
  joinedAt: number[]
  /** When the run got under way, and the latest that anything was answered or ended. */
  span: { from: number; to: number } | null
}

export function startRecord(run: number, snapshot: Snapshot): RunRecord {
  return { state: startState(run, snapshot), people: [], joinedAt: [], span: null }
}

export function addEvent(record: RunRecord, event: LiveEvent): void {
  apply(record.state, event)
  if (event.type === 'joined') record.joinedAt[event.seat - 1] = event.at
  else if (event.type === 'opened' || event.type === 'moved' || event.type === 'spun') {
    record.span ??= { from: event.at, to: event.at }
    record.span.to = event.at
  } else if (record.span) record.span.to = Math.max(record.span.to, timeOf(record.state, event))
}

/** Of an event that prolongs a run. An answer's is reckoned without its question's pauses. */
function timeOf(state: RunState, event: LiveEvent): number {
  if (event.type === 'closed' || event.type === 'finished') return event.at
  return event.type === 'answered' ? (roundById(state, event.round)?.openedAt ?? 0) + event.elapsedMs : 0
}

/** A self-paced run has all its rounds from the outset, but asks none before it starts. */
export const askedRounds = (state: RunState): RunState['rounds'] =>
  isPaced(state.plan) && !state.started ? new Map() : state.rounds

export const nameIn =
  ({ people }: RunRecord) =>
  (seat: number): string =>
    people[seat - 1]?.name ?? ''

import type { Change } from './change.ts'

/** The presenter's switches. */
export interface Display {
  /** Keys and verdicts. */
  correct: boolean
  /** How the room answered. */
  results: boolean
  /** Participants may go over their own answers at the end. */
  review: boolean
  /** The projector shows the QR code over the slide. */
  qr: boolean
  /** The projector shows the top of the Q&A over the slide. */
  qa: boolean
}

/** What the room can do besides answering. The deck's settings say how each starts, and a presenter can switch it. */
export const EXTRAS = ['qa', 'chat', 'raiseHand', 'reactions'] as const
export type Extra = (typeof EXTRAS)[number]

/** `pending` waits for approval. The room sees `open` and `answered` ones. */
export type QaStatus = 'pending' | 'open' | 'answered' | 'hidden'

export interface Spun {
  type: 'spun'
  position: number
  /** Whose own wheel it is, in a self-paced run. */
  seat?: number
  at: number
  /** What is on the wheel: options by id, and participants by seat. A large room's wheel has a sample of `total`. */
  sections: (string | number)[]
  total: number
  /** The index of the drawn section, and how far into it the pointer stops, from 0 to 1. */
  drawn: number
  landing: number
  /** The sections that had dropped out are back. */
  afresh: boolean
}

/**
 * What the session log stores. Logs are replayed for as long as their reports are read, so an event's
 * meaning never changes. Times are milliseconds since the epoch, by the database's clock.
 */
export type LiveEvent =
  | { type: 'joined'; seat: number; at: number; waiting?: true; team?: number }
  | { type: 'admitted' | 'declined' | 'kicked'; seat: number }
  /** In a group's session: the seat's phone loses it, and its member may claim it from any phone. */
  | { type: 'released' | 'reclaimed'; seat: number }
  /** Its person was erased. It keeps its answers, and nobody waits for more. */
  | { type: 'vacated'; seat: number }
  | { type: 'entry-set'; closed: boolean }
  /** The presenter's plan has become better. Null is no limit. */
  | { type: 'limit-raised'; limit: number | null }
  | { type: 'display-set'; display: Partial<Display> }
  | { type: 'extra-set'; extra: Extra; on: boolean }
  | { type: 'started'; at: number }
  | { type: 'shown'; position: number }
  | { type: 'counting-down'; until: number }
  /** A second one for the same slide replaces its round. With `again`, that one is kept as the first vote. */
  | { type: 'opened'; round: number; at: number; again?: true }
  /** A `hidden` one counts for its seat, and is not shown to the room. */
  | { type: 'answered'; round: number; seat: number; value: unknown; elapsedMs: number; hidden?: true }
  /** The room's time is up, and a seat with extra time has yet to answer. */
  | { type: 'overtime'; round: number }
  | { type: 'extra-time-set'; seat: number; factor: number; at: number }
  /** It names a text by its `markOf`, so that erasing the text's author leaves no copy here. */
  | { type: 'entry-hidden'; round: number; mark: number; hidden: boolean }
  | { type: 'alias-set'; seat: number; on: boolean }
  | { type: 'team-set'; seat: number; team: number }
  /** It can follow `finished`, and even the start of the session's next run. */
  | { type: 'repaired'; change: Change; at: number }
  | { type: 'asked'; seat: number; key: string; text: string; named: boolean; at: number; pending?: true }
  | { type: 'upvoted'; seat: number; question: number; up: boolean }
  | { type: 'moderated'; question: number; status: QaStatus }
  | { type: 'pinned'; question: number; pinned: boolean }
  | { type: 'spotlit'; question: number | null }
  | { type: 'paused' | 'resumed'; at: number }
  | { type: 'time-set'; limitMs: number }
  /** Without a round it is for every seat of a self-paced run. */
  | { type: 'time-restored'; round?: number; from: number; ms: number }
  /** It reveals the results too, unless the slide keeps them for a step of their own. */
  | { type: 'closed'; round: number; at: number }
  | { type: 'revealed'; round: number }
  | { type: 'moved'; seat: number; step: number; at: number }
  | Spun
  | { type: 'hand-set'; seat: number; up: boolean; at: number }
  | { type: 'said'; seat: number; key: string; text: string; at: number }
  | { type: 'unsaid'; message: number }
  | { type: 'mute-set'; seat: number; muted: boolean }
  | { type: 'finished'; at: number; early?: true }

export type EventOf<Type> = Extract<LiveEvent, { type: Type }>

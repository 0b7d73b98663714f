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
}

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
  | { type: 'joined'; seat: number; at: number; waiting?: true }
  | { type: 'admitted' | 'declined' | 'kicked'; seat: number }
  /** In a group's session: the seat's phone loses it, and its member may claim it from any phone. */
  | { type: 'released' | 'reclaimed'; seat: number }
  /** Its person was erased. It keeps its answers, and nobody waits for more. */
  | { type: 'vacated'; seat: number }
  | { type: 'entry-set'; closed: boolean }
  /** The presenter's plan has become better. Null is no limit. */
  | { type: 'limit-raised'; limit: number | null }
  | { type: 'display-set'; display: Partial<Display> }
  | { type: 'started'; at: number }
  | { type: 'shown'; position: number }
  | { type: 'counting-down'; until: number }
  /** A second one for the same slide replaces its round. */
  | { type: 'opened'; round: number; at: number }
  | { type: 'answered'; round: number; seat: number; value: unknown; elapsedMs: number }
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

import type { Database } from '#schema/db/database.ts'
import type { CommentEntry } from '#schema/deck/comments.ts'

/** What nodes tell each other. A message can be lost, so each is a passing effect or hurries what polling would find. */
export interface BusMessages {
  'deck-updated': { deckId: number; seq: number }
  'session-updated': { sessionId: number; seq: number }
  'sessions-removed': null
  reacted: { sessionId: number; counts: number[] }
  'access-changed': { userId: number }
  'room-presence': {
    sessionId: number
    presenters: boolean
    /** A bit for each seat that is online at the sender, in base64. Null when the sender has unloaded the room. */
    seats: string | null
    /** The token hashes that have connected since the sender's last message, and when. */
    arrivals: [string, number][]
  }
  /** An awareness update in base64. Null asks for everyone's state. */
  'deck-presence': { deckId: number; update: string | null }
  'job-queued': { queue: string }
}

export interface Bus {
  /** `alone` on a single node. While it is `cut`, nodes learn of each other's work only by polling. */
  reach(): 'alone' | 'linked' | 'cut'
  /** This node's own listeners hear it at once. */
  publish<Topic extends keyof BusMessages>(topic: Topic, message: BusMessages[Topic]): void
  subscribe<Topic extends keyof BusMessages>(
    topic: Topic,
    /** `node` names the sender, unless that is this node. */
    listener: (message: BusMessages[Topic], node?: string) => void,
  ): void
}

/** Attempts as all nodes count them. While that is out of reach, each call gives undefined. */
export interface SharedCounters {
  read(key: string): Promise<number | undefined>
  /** False if the count is at its limit. A count lasts `windowMs` from its first attempt. */
  take(key: string, limit: number, windowMs: number): Promise<boolean | undefined>
  refund(key: string): Promise<unknown>
}

/** What the operator's metrics are told. */
export interface Meter {
  /** Passes on the outcome of a commit, and notes its time or its failure. */
  commit<Result>(of: 'batch' | 'deck_update', committing: Promise<Result>): Promise<Result>
}

/** Milliseconds since the epoch, by the database's clock. */
export interface Clock {
  now(): number
}

export interface Log {
  info(fields: object, message: string): void
  warn(fields: object, message: string): void
  error(fields: object, message: string): void
}

export interface Identity {
  userId: number
  name: string
  signInId: string
}

/** What the sockets need from the process that hosts them. */
export interface CollabServices {
  db: Database
  bus: Bus
  /** None on a single node. */
  counters: SharedCounters | undefined
  meter: Meter
  clock: Clock
  /** When a frame that is read now arrived, at the earliest. */
  arrivals: Clock
  log: Log
  /** Whose access token this is; null when it is forged, expired or signed out. */
  identify(accessToken: string): Promise<Identity | null>
  isSignedIn(identity: Identity): Promise<boolean>
  /** Runs in the transaction that stores a user's new comments and resolutions. */
  noteComments(tx: Database, deckId: number, authorId: number, entries: CommentEntry[]): Promise<void>
}

import type { Database } from '#schema/db/database.ts'

/** What nodes tell each other. A message can be lost, so each is a passing effect or hurries what polling would find. */
interface BusMessages {
  'deck-updated': { deckId: number; seq: number }
  'session-updated': { sessionId: number; seq: number }
  'sessions-removed': null
  reacted: { sessionId: number; counts: number[] }
  'access-changed': { userId: number }
}

export interface Bus {
  publish<Topic extends keyof BusMessages>(topic: Topic, message: BusMessages[Topic]): void
  subscribe<Topic extends keyof BusMessages>(
    topic: Topic,
    listener: (message: BusMessages[Topic]) => void,
  ): void
}

/** Milliseconds since the epoch, by the database's clock. */
export interface Clock {
  now(): number
}

export interface Log {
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
  clock: Clock
  /** When a frame that is read now arrived, at the earliest. */
  arrivals: Clock
  log: Log
  /** Whose access token this is; null when it is forged, expired or signed out. */
  identify(accessToken: string): Promise<Identity | null>
  isSignedIn(identity: Identity): Promise<boolean>
}

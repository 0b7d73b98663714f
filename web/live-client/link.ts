// What a participant or a presenter needs of a room, be it on a server or in a rehearsal.

import type {
  ParticipantRequest,
  PresenterRequest,
  Refusal,
  ServerMessage,
  Unsent,
} from '#schema/live/messages.ts'
import type { HostCue, HostSeat, HostTotals } from '#schema/live/views/host.ts'
import type { HostQa } from '#schema/live/views/qa.ts'
import type { ChatLine, Stage } from '#schema/live/views/stage.ts'
import type { CloseCause } from '#schema/live/wire.ts'

/** After a close cause the link is over. */
export type Status = 'connecting' | 'online' | CloseCause

export type Request = ParticipantRequest | PresenterRequest

/** The maps of a room's two documents. */
export interface RoomMaps {
  stage: Stage
  chat: Record<string, ChatLine | null>
  totals: HostTotals
  cue: HostCue
  qa: HostQa
  /** By seat number. */
  seats: Record<string, HostSeat>
  /** In parcels, each by seat number. */
  answers: Record<string, Record<string, unknown>>
}

export interface Listeners {
  hostDocument?: boolean
  onStatus(status: Status): void
  /** Called once the document has arrived whole, and after each change. `changed` gives a map only if it did. */
  onDocument(changed: <Name extends keyof RoomMaps>(name: Name) => RoomMaps[Name] | undefined): void
  onNews?(news: Extract<ServerMessage, { type: 'me' | 'score' | 'review' | 'qa' | 'reactions' }>): void
}

export interface Link {
  /** The server's time. */
  now(): number
  /** Settles when the request has been committed, with null, or refused. */
  request(request: Unsent<Request>): Promise<Refusal | null>
  react(reaction: number): void
  probe(): void
  close(): void
}

export type Dial = (listeners: Listeners) => Link

export const chatLines = (slots: RoomMaps['chat']): ChatLine[] =>
  Object.values(slots)
    .filter((line) => line !== null)
    .sort((a, b) => a.id - b.id)

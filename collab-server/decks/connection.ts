import type { CloseReason } from '#schema/deck/sync.ts'
import type { Role } from '#schema/plans/can.ts'
import type { Identity } from '../services.ts'

/** Hocuspocus's context for an authenticated connection. */
export interface DeckContext {
  deckId: number
  identity: Identity
  role: Role
}

/** Thrown from a hook or passed to `close`, this tells the provider why. */
export const closing = (reason: CloseReason) => ({ code: 1000, reason })

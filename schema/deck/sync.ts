// What both ends of `/collab` agree on, beyond Hocuspocus's own protocol.

export const deckDocumentName = (deckId: number): string => `deck:${deckId}`

export function deckIdOf(documentName: string): number | null {
  const match = /^deck:([1-9]\d{0,8})$/.exec(documentName)
  return match ? Number(match[1]) : null
}

/** Why the server closed or refused a deck connection. Close codes do not reach the provider; these do. */
export type CloseReason =
  /** Get a new access token and connect again. */
  | 'token_expired'
  /** Connect again to get the new role. */
  | 'role_changed'
  /** The database failed. Connect again, and the handshake resends what is missing. */
  | 'unavailable'
  | 'no_access'
  /** The update is malformed or too large, and sending it again will not help. */
  | 'update_refused'

/** A collaborator's awareness state. The server stamps `user`, whatever the client sent. */
export interface Presence {
  user: { id: number; name: string }
  slideId: string | null
}

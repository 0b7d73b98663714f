// What both ends of `/collab` agree on, beyond Hocuspocus's own protocol.
import { z } from 'zod'
import { optional, recordId } from '../design/fields.ts'
import { frame } from '../elements/element-props.ts'
import { LIMITS } from '../plans/limits.ts'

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

/** A stateless message: the sender's update is stored, without the comments for which there was no room. */
export const COMMENTS_DROPPED = 'comments_dropped'

/** Colleagues see this many of the elements that someone is dragging. */
export const PREVIEWS_SHARED = 50

/** What a collaborator is doing. Total, because it comes from a client. */
export const activity = z.object({
  slideId: optional(recordId),
  /** In the slide's own units. */
  cursor: optional(frame.pick({ x: true, y: true })),
  selected: z.array(recordId).max(LIMITS.elementsPerSlide).catch([]),
  /** Where elements are while they are dragged. The deck gets their frames once, on release. */
  previews: z
    .array(z.object({ id: recordId, frame }))
    .max(PREVIEWS_SHARED)
    .catch([]),
  /** `text` names a text on the slide, and the numbers are offsets into it. */
  caret: optional(z.object({ text: z.string().max(64), anchor: z.int().min(0), head: z.int().min(0) })),
})

export type Activity = z.output<typeof activity>
export type Caret = NonNullable<Activity['caret']>

/** A collaborator's awareness state. The server stamps `user`, whatever the client sent. */
export interface Presence extends Activity {
  user: { id: number; name: string }
}

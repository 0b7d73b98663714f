// Whom an event concerns, and so how much of a room has to be worked out again after it.
import type { LiveEvent } from '#schema/live/events.ts'

/** These are nearly all the traffic, and change nothing at once for anyone but their own seat and the host. */
export const isPersonal = (event: LiveEvent): event is LiveEvent & { seat: number } =>
  'seat' in event && event.type !== 'kicked' && event.type !== 'alias-set'

/** Phones read the Q&A when they want it, so none of its events is news to them. */
export const isOfQa = ({ type }: LiveEvent): boolean =>
  type === 'asked' || type === 'upvoted' || type === 'moderated' || type === 'pinned' || type === 'spotlit'

/** Something is to leave the chat, which must not wait for the next update of the audience. */
export const cleansChat = ({ type }: LiveEvent): boolean =>
  type === 'unsaid' || type === 'kicked' || type === 'alias-set'

// The JSON messages of a room's sockets; `docs/live-protocol.md` describes them. Clients import only
// types from here, which keeps zod out of the phone's bundle.
import { z } from 'zod'
import { LIMITS } from '../plans/limits.ts'
import { cleanLine } from '../text.ts'
import type { Me } from './views.ts'

const count = z.int().min(0)
/** Chosen by the sender, and repeated in the `ack` or `refused` that answers it. */
const id = count

const hello = z.object({
  type: z.literal('hello'),
  seatToken: z.string().min(20).max(128).optional(),
  accessToken: z.string().max(2048).optional(),
})

const participantRequest = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('join'),
    id,
    name: z.string().transform((name) => cleanLine(name)),
    email: z.string().optional(),
  }),
  z.object({ type: z.literal('answer'), id, run: count, round: count, value: z.unknown() }),
])

// Each names its target rather than a step, so that sending it twice does no harm.
const presenterRequest = z.discriminatedUnion('type', [
  z.object({ type: z.literal('show'), id, run: count, from: z.int(), position: count }),
  z.object({ type: z.literal('reveal'), id, run: count, round: count }),
  z.object({ type: z.literal('finish'), id, run: count }),
  z.object({ type: z.literal('kick'), id, run: count, seat: count }),
  z.object({ type: z.literal('set-entry'), id, run: count, closed: z.boolean() }),
])

export const clientMessage = z.discriminatedUnion('type', [
  hello,
  z.object({ type: z.literal('clock'), sent: z.number() }),
  participantRequest,
  presenterRequest,
])

export const seatName = z.string().min(1).max(LIMITS.seatNameLength)

export type Hello = z.output<typeof hello>
export type ParticipantRequest = z.output<typeof participantRequest>
export type PresenterRequest = z.output<typeof presenterRequest>
export type ClientMessage = z.output<typeof clientMessage>

/** A request before its sender gives it an id. */
export type Unsent<Request> = Request extends unknown ? Omit<Request, 'id'> : never

export type Refusal =
  | 'forbidden'
  | 'name_invalid'
  | 'email_invalid'
  | 'entry_closed'
  | 'room_full'
  | 'ended'
  | 'kicked'
  | 'not_seated'
  | 'answer_invalid'
  | 'already_answered'
  | 'too_late'
  /** The request is about a run, slide or seat that is not the current one. */
  | 'stale'
  /** Nothing could be committed. The request is still worth sending again. */
  | 'unavailable'

export type ServerMessage =
  | { type: 'ack'; id: number }
  | { type: 'refused'; id: number; reason: Refusal }
  | { type: 'me'; me: Me }
  | { type: 'clock'; sent: number; now: number }
  | { type: 'heartbeat' }

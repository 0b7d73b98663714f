// The JSON messages of a room's sockets; `docs/api/live-protocol.md` describes them. Clients import only
// types from here, which keeps zod out of the phone's bundle.

import { z } from 'zod'
import { LIMITS } from '../plans/limits.ts'
import { cleanLine } from '../text.ts'
import { EXTRAS, type LiveEvent } from './events.ts'
import { TIME_FACTORS } from './extra-time.ts'
import type { Me, ReviewItem, Seated } from './views/personal.ts'
import type { QaPage } from './views/qa.ts'
import { REACTIONS } from './wire.ts'

const count = z.int().min(0)
/** Chosen by the sender, and repeated in the `ack` or `refused` that answers it. */
const id = count
const line = z.string().transform((text) => cleanLine(text))
/** `key` is made up by the sender, and tells a resent message from a repeated one. */
const chat = { key: z.string().regex(/^[\w-]{1,24}$/), text: line }

const request = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), id, run: count, ...fields })

const hello = z.object({
  type: z.literal('hello'),
  seatToken: z.string().min(20).max(128).optional(),
  accessToken: z.string().max(2048).optional(),
})

// Each request names its target rather than a step, so that sending it twice does no harm.
const seatRequest = z.discriminatedUnion('type', [
  request('answer', { round: count, value: z.unknown(), entry: count.optional() }),
  request('go', { from: z.int(), step: count }),
  request('spin-own', { step: count, spins: count }),
  request('hand', { up: z.boolean() }),
  request('say', chat),
  request('ask', { ...chat, named: z.boolean() }),
  request('upvote', { question: count, up: z.boolean() }),
])

const participantRequest = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('join'),
    id,
    name: line.default(''),
    email: z.string().optional(),
    pass: z.string().optional(),
    team: count.optional(),
  }),
  z.object({ type: z.literal('review'), id }),
  z.object({ type: z.literal('qa'), id, order: z.enum(['top', 'new']), count: count.max(LIMITS.qaListed) }),
  seatRequest,
])

const switched = z.boolean().optional()

const presenterRequest = z.discriminatedUnion('type', [
  request('start', {}),
  request('show', { from: z.int(), position: z.int().min(-1) }),
  request('close', { round: count }),
  request('reveal', { round: count }),
  request('reopen', { round: count }),
  request('revote', { round: count }),
  request('pause', { round: count, paused: z.boolean() }),
  request('extend', { round: count, limitMs: count }),
  request('spin', { position: count, spins: count }),
  request('finish', {}),
  request('admit', { first: count, last: count, accept: z.boolean() }),
  request('kick', { seat: count }),
  request('release', { seat: count }),
  request('set-entry', { closed: z.boolean() }),
  request('display', {
    display: z.object({ correct: switched, results: switched, review: switched, qr: switched, qa: switched }),
  }),
  request('set-extra', { extra: z.enum(EXTRAS), on: z.boolean() }),
  request('lower-hand', { seat: count }),
  request('announce', chat),
  request('unsay', { message: count }),
  request('mute', { seat: count, muted: z.boolean() }),
  request('hide', { round: count, text: line, hidden: z.boolean() }),
  request('hide-name', { seat: count, hidden: z.boolean() }),
  request('set-team', { seat: count, team: count }),
  request('extra-time', { seat: count, factor: z.literal(TIME_FACTORS) }),
  request('moderate', {
    questions: z.array(count).max(LIMITS.qaListed),
    status: z.enum(['open', 'answered', 'hidden']),
  }),
  request('pin', { question: count, pinned: z.boolean() }),
  request('spotlight', { question: count.nullable() }),
])

export const clientMessage = z.discriminatedUnion('type', [
  hello,
  z.object({ type: z.literal('clock'), sent: z.number() }),
  z.object({ type: z.literal('react'), reaction: count.max(REACTIONS.length - 1) }),
  participantRequest,
  presenterRequest,
])

export const seatName = z.string().min(1).max(LIMITS.seatNameLength)

export type Hello = z.output<typeof hello>
export type SeatRequest = z.output<typeof seatRequest>
export type ParticipantRequest = z.output<typeof participantRequest>
export type PresenterRequest = z.output<typeof presenterRequest>
export type ClientMessage = z.output<typeof clientMessage>

const PRESENTER_TYPES = new Set<string>(presenterRequest.options.map(({ shape }) => shape.type.value))

export const isPresenterRequest = (message: ClientMessage): message is PresenterRequest =>
  PRESENTER_TYPES.has(message.type)

/** A request before its sender gives it an id. */
export type Unsent<Request> = Request extends unknown ? Omit<Request, 'id'> : never

export type EntryRefusal = 'too_early' | 'ended' | 'entry_closed' | 'room_full' | 'same_address'

export type Refusal =
  | EntryRefusal
  | 'forbidden'
  | 'name_invalid'
  | 'email_invalid'
  | 'not_member'
  | 'name_unlisted'
  | 'name_shared'
  | 'link_invalid'
  | 'seat_taken'
  | 'waiting'
  | 'declined'
  | 'kicked'
  | 'not_seated'
  | 'answer_invalid'
  | 'already_answered'
  | 'too_late'
  | 'text_invalid'
  /** The filter has caught a word in a name or a text. */
  | 'profane'
  | 'muted'
  | 'too_fast'
  /** The run has taken as many messages, spins or minutes as it can. */
  | 'limit_reached'
  /** The request is about a run, slide or seat that is not the current one. */
  | 'stale'
  /** Nothing could be committed. The request is still worth sending again. */
  | 'unavailable'

export type Decision = LiveEvent[] | Refusal

export type ServerMessage =
  | { type: 'ack'; id: number }
  | { type: 'refused'; id: number; reason: Refusal }
  | { type: 'me'; me: Me }
  /** Stands for a `me` in which nothing else has changed. */
  | ({ type: 'score' } & Pick<Seated, 'score' | 'rank' | 'answer'>)
  | { type: 'review'; items: ReviewItem[] }
  | { type: 'qa'; page: QaPage }
  /** To presenters: how many of each have been sent since the last such message. */
  | { type: 'reactions'; counts: number[] }
  | { type: 'clock'; sent: number; now: number }
  | { type: 'heartbeat' }

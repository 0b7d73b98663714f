import { isPresenterRequest, type ParticipantRequest, type SeatRequest } from '#schema/live/messages.ts'
import { CLOSE_GRACE_MS } from '#schema/live/timing.ts'
import { guestView, type Me, personalView, reviewView } from '#schema/live/views/personal.ts'
import { qaPage } from '#schema/live/views/qa.ts'
import type { Clock } from '../services.ts'
import { jsonOf, jsonPacket } from './outbox.ts'
import type { Peer, Request } from './peer.ts'
import { addressHashOf } from './people.ts'
import type { Presence } from './presence.ts'
import type { RoomDocument } from './room-document.ts'
import { SeatLimits } from './seat-limits.ts'
import { heldSeat } from './seating.ts'
import type { SessionLog } from './session-log.ts'
import type { Run } from './stored-run.ts'

export interface Visitor {
  tokenHash: string
  address: string
}

interface Phone extends Visitor {
  peer: Peer
  seat: number | undefined
  connectedAt: number
  /** The last `me` that it was sent, as JSON, without its score. Empty before the first, and null if it must be sent again. */
  told: string | null
  /** The same of its score, rank and answer. */
  toldScore: string | null
  /** In a self-paced run: tells it again when its own countdown or question runs out. */
  timer: NodeJS.Timeout | undefined
}

/** The participants' sockets of one room: their requests, and what each is told about itself. */
export class Phones {
  /** Seats that have a socket here, and are admitted or wait to be. */
  readonly #bySeat = new Map<number, Phone>()
  readonly #byToken = new Map<string, Phone>()
  /** Self-paced phones that show results, leaders or a rank, which others' answers change. */
  readonly #watchers = new Set<Phone>()
  readonly #clock: Clock
  readonly #log: SessionLog
  readonly #stage: RoomDocument
  readonly #presence: Presence
  readonly #onReaction: (index: number) => void
  readonly #limits: SeatLimits
  #takesReactions = false

  constructor(
    clock: Clock,
    log: SessionLog,
    stage: RoomDocument,
    presence: Presence,
    onReaction: (index: number) => void,
  ) {
    this.#clock = clock
    this.#log = log
    this.#stage = stage
    this.#presence = presence
    this.#onReaction = onReaction
    this.#limits = new SeatLimits(clock)
  }

  get count(): number {
    return this.#byToken.size
  }

  add(peer: Peer, { tokenHash, address }: Visitor): void {
    const connectedAt = this.#clock.now()
    this.supersede(tokenHash, Number.POSITIVE_INFINITY)
    this.#presence.arrived(tokenHash, connectedAt)
    const phone: Phone = {
      tokenHash,
      address,
      peer,
      connectedAt,
      seat: undefined,
      told: '',
      toldScore: null,
      timer: undefined,
    }
    this.#byToken.set(phone.tokenHash, phone)
    peer.onClose = () => this.#remove(phone)
    peer.onRequest = (request, arrivedAt) => this.#receive(phone, request, arrivedAt)
    this.#tellSoon(phone)
  }

  /** Of two sockets with one token the newer wins: the older is most often a dead one that has not timed out yet. */
  supersede(tokenHash: string, newerAt: number): void {
    const older = this.#byToken.get(tokenHash)
    if (!older || older.connectedAt >= newerAt) return
    this.#remove(older)
    older.peer.close('already_connected')
  }

  /** Messages that other nodes took count against the room's allowance too. */
  saidElsewhere(): void {
    this.#limits.takeChat()
  }

  dismiss(): void {
    for (const { peer } of this.#byToken.values()) peer.close('not_found')
  }

  tellAll(run: Run): void {
    for (const phone of this.#byToken.values()) this.#tell(phone, run)
  }

  tellSeat(run: Run, seat: number): void {
    const [before, phone] = [this.#bySeat.get(seat), this.#byToken.get(run.people.tokenOf(seat) ?? '')]
    // The seat may have just moved from one phone to another.
    if (before && before !== phone) this.#tell(before, run)
    if (phone) this.#tell(phone, run)
  }

  /** Returns the bytes that this sent, for each phone of the room. */
  tellWatchers(run: Run): number {
    const bytes = [...this.#watchers].reduce((sum, phone) => sum + this.#tell(phone, run), 0)
    return bytes / Math.max(1, this.count)
  }

  /** The phone may have reconnected since it asked for something, so its socket is looked up again. */
  #tellSoon({ tokenHash }: Visitor, how: 'read' | 'readFresh' = 'read'): void {
    this.#log[how]((run) => {
      const phone = this.#byToken.get(tokenHash)
      if (phone) this.#tell(phone, run)
    })
  }

  /** Sends the phone its own state if that changed, and returns how much was sent. */
  #tell(phone: Phone, run: Run): number {
    const { state, people } = run
    const [seat, now] = [heldSeat(run, phone.tokenHash), this.#clock.now()]
    const me =
      seat === undefined
        ? guestView(state, now, people.hasAddress(addressHashOf(state, phone.address)))
        : personalView(state, seat, people.nameOf, now)
    this.#takesReactions = state.extras.reactions && !state.finished
    const isSeated = me.status === 'seated'
    const told = JSON.stringify(isSeated ? { ...me, score: 0, rank: 0, answer: 0 } : me)
    const score = isSeated
      ? jsonOf({ type: 'score', score: me.score, rank: me.rank, answer: me.answer })
      : null
    const news = told !== phone.told ? jsonOf({ type: 'me', me }) : score !== phone.toldScore ? score : null
    if (news) phone.peer.sendPacket(jsonPacket(news))
    phone.told = told
    phone.toldScore = score
    this.#follow(phone, me, seat)
    return news?.length ?? 0
  }

  /** Gives the phone the stage exactly while it is admitted, and keeps its presence and its own clock. */
  #follow(phone: Phone, me: Me | null, given?: number): void {
    if (me?.status === 'seated') this.#stage.subscribe(phone.peer)
    else this.#stage.unsubscribe(phone.peer)

    const own = me?.status === 'seated' ? me.own : undefined
    const isRanked = own?.phase === 'finished' && me?.status === 'seated' && me.rank !== null
    if (own?.results || own?.leaders || isRanked) this.#watchers.add(phone)
    else this.#watchers.delete(phone)
    clearTimeout(phone.timer)
    if (own?.timer) {
      const wait = own.timer.deadline + (own.phase === 'question' ? CLOSE_GRACE_MS : 0) - this.#clock.now()
      phone.timer = setTimeout(() => this.#tellSoon(phone, 'readFresh'), Math.max(1, wait)).unref()
    }

    const seat = me?.status === 'seated' || me?.status === 'waiting' ? given : undefined
    if (phone.seat === seat) return
    if (phone.seat !== undefined && this.#bySeat.get(phone.seat) === phone) {
      this.#bySeat.delete(phone.seat)
      this.#presence.setSeat(phone.seat, false)
    }
    phone.seat = seat
    if (seat !== undefined) {
      this.#bySeat.set(seat, phone)
      this.#presence.setSeat(seat, true)
    }
  }

  #remove(phone: Phone): void {
    if (this.#byToken.get(phone.tokenHash) === phone) this.#byToken.delete(phone.tokenHash)
    this.#follow(phone, null)
  }

  #receive(phone: Phone, request: Request, arrivedAt: number): void {
    const { peer, tokenHash } = phone
    if (request.type === 'hello') return
    if (request.type === 'react') {
      const isHeard = this.#takesReactions && this.#stage.has(peer) && this.#limits.take('react', tokenHash)
      if (isHeard) this.#onReaction(request.reaction)
    } else if (isPresenterRequest(request)) peer.reply(request.id, 'forbidden')
    else if (request.type === 'join') this.#join(phone, request)
    // Only a seat draws on the room's allowance for chat, and a first request may come before its `me`.
    else if (request.type === 'say' && phone.told !== '' && !this.#stage.has(peer))
      peer.reply(request.id, 'not_seated')
    else if (request.type !== 'answer' && !this.#limits.take(request.type, tokenHash))
      peer.reply(request.id, 'too_fast')
    else if (request.type === 'review') this.#review(phone, request.id)
    else if (request.type === 'qa') this.#readQa(phone, request)
    else this.#act(phone, request, arrivedAt)
  }

  #join(phone: Phone, { id, name, email, pass, team }: Extract<ParticipantRequest, { type: 'join' }>): void {
    const { tokenHash, address } = phone
    this.#log.submit({ type: 'join', tokenHash, address, name, email, pass, team }, (refusal) => {
      if (refusal) this.#tellSoon(phone)
      phone.peer.reply(id, refusal)
    })
  }

  #review({ peer, tokenHash }: Phone, id: number): void {
    this.#log.read((run) => {
      const items = reviewView(run.state, heldSeat(run, tokenHash) ?? 0)
      if (items) peer.send({ type: 'review', items })
      peer.reply(id, items ? null : 'forbidden')
    })
  }

  #readQa({ peer, tokenHash }: Phone, request: Extract<ParticipantRequest, { type: 'qa' }>): void {
    this.#log.read((run) => {
      const page = qaPage(run.state, heldSeat(run, tokenHash) ?? 0, request, run.people.nameOf)
      if (page) peer.send({ type: 'qa', page })
      peer.reply(request.id, page ? null : 'forbidden')
    })
  }

  #act(phone: Phone, request: SeatRequest, arrivedAt: number): void {
    this.#log.submit(Object.assign(request, { tokenHash: phone.tokenHash, arrivedAt }), (refusal) => {
      phone.peer.reply(request.id, refusal)
      // An acknowledgement changes what the phone knows, so its next score is news even if it reads as the last one.
      if (refusal) phone.told = null
      else if (request.type === 'answer') phone.toldScore = null
      if (refusal || this.#byToken.get(phone.tokenHash) !== phone) this.#tellSoon(phone)
    })
  }
}

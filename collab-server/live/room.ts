// One session on one node. The log is the truth; the stage, the host document and each phone's own state
// are projections of it, written only after a commit.

import { expireCached } from '#schema/live/cached.ts'
import { isPresenterRequest } from '#schema/live/messages.ts'
import { isPaced } from '#schema/live/plan.ts'
import { reachedLimit } from '#schema/live/rules/admission.ts'
import { nextTickAt, runningUntil } from '#schema/live/rules/clock.ts'
import { openRound, type RunState, showsKeys } from '#schema/live/state.ts'
import { CHAT_LINES, chatView, stageView } from '#schema/live/views/stage.ts'
import { REACTIONS } from '#schema/live/wire.ts'
import type { BusMessages, CollabServices, Identity } from '../services.ts'
import type { SessionRef } from './codes.ts'
import type { Batch, LogServices } from './commit-batch.ts'
import { HostDocument } from './host-document.ts'
import { OUTAGE_MS } from './log-writer.ts'
import type { Peer } from './peer.ts'
import { Phones, type Visitor } from './phones.ts'
import { Presence } from './presence.ts'
import { Pulse } from './pulse.ts'
import { cleansChat, isOfQa, isPersonal } from './reach.ts'
import { RoomDocument } from './room-document.ts'
import { SessionLog } from './session-log.ts'
import type { Run } from './stored-run.ts'

const HOST_REFRESH_MS = 250
/** A reload of the presenter's page should not alarm the room. */
const HOST_AWAY_AFTER_MS = 4000
/** What chat and live results may take of the server's time and bandwidth, however large the room. */
const AUDIENCE = { shortestMs: 250, msPerPhone: 1, bytesPerMs: 2000 }
/** A host document that has overwritten this many values is started afresh, or it would grow for as long as the room runs. */
const HOST_OVERWRITES = 150_000
/** `setTimeout` takes no more than 24 days. */
const LONGEST_WAIT_MS = 60 * 60_000

export class Room {
  readonly session: SessionRef
  readonly log: SessionLog
  readonly presenters = new Map<Peer, Identity>()

  /** Set while the plan's participant limit keeps newcomers out. */
  full: (Pick<RunState, 'run' | 'plan'> & { seatLimit: number }) | null = null

  readonly #services: CollabServices
  readonly #stage = new RoomDocument()
  #host = new HostDocument()
  readonly #presence: Presence
  readonly #phones: Phones
  #hostPresent = true
  #runningUntil: number | null = null
  #awayTimer: NodeJS.Timeout | undefined
  #tickTimer: NodeJS.Timeout | undefined
  #reactions = REACTIONS.map(() => 0)
  #audienceBytes = 0

  readonly #hostPulse = new Pulse(
    () => HOST_REFRESH_MS,
    () => this.log.read((run) => this.#refreshHost(run)),
  )
  readonly #audiencePulse = new Pulse(
    () =>
      Math.max(
        AUDIENCE.shortestMs,
        this.#phones.count * Math.max(AUDIENCE.msPerPhone, this.#audienceBytes / AUDIENCE.bytesPerMs),
      ),
    () => this.log.read((run) => this.#refreshAudience(run)),
  )
  /** Reactions are not stored: they go to the presenters, on whichever node those are. */
  readonly #reactionPulse = new Pulse(
    () => HOST_REFRESH_MS,
    () => {
      this.#services.bus.publish('reacted', { sessionId: this.session.id, counts: this.#reactions })
      this.#reactions = REACTIONS.map(() => 0)
    },
  )

  constructor(services: LogServices, session: SessionRef) {
    this.#services = services
    this.session = session
    this.log = new SessionLog(services, session.id, (batch) => this.#project(batch))
    this.#presence = new Presence(services, session.id, {
      onSeat: (seat) => this.#seatChanged(seat),
      onPresenters: () => this.#watchPresenters(),
    })
    this.#phones = new Phones(services.clock, this.log, this.#stage, this.#presence, (index) => {
      this.#reactions[index] = (this.#reactions[index] ?? 0) + 1
      this.#reactionPulse.request()
    })
    this.#watchPresenters()
  }

  get phoneCount(): number {
    return this.#phones.count
  }

  /** Whether a question's clock is running. A little longer, or the silence after its last mark would be an outage. */
  get timed(): boolean {
    return (this.#runningUntil ?? 0) + OUTAGE_MS > this.#services.clock.now()
  }

  get idle(): boolean {
    return this.#phones.count === 0 && this.presenters.size === 0 && !this.timed && !this.log.busy
  }

  addPhone(peer: Peer, visitor: Visitor): void {
    this.#phones.add(peer, visitor)
  }

  addPresenter(peer: Peer, identity: Identity, hostDocument: boolean): void {
    const document = () => (hostDocument ? this.#host : this.#stage)
    peer.urgent = true
    this.presenters.set(peer, identity)
    this.#presence.setPresenters(true)
    peer.onClose = () => {
      this.presenters.delete(peer)
      document().unsubscribe(peer)
      this.#presence.setPresenters(this.presenters.size > 0)
    }
    peer.onRequest = (request) => {
      if (isPresenterRequest(request)) this.log.submit(request, (refusal) => peer.reply(request.id, refusal))
      else if ('id' in request) peer.reply(request.id, 'forbidden')
    }
    this.log.read((run) => {
      if (hostDocument) this.#host.refresh(run, this.#presence.online, true)
      if (peer.open) document().subscribe(peer)
    })
  }

  hear(node: string, share: BusMessages['room-presence']): void {
    this.log.expectOthers()
    this.#presence.hear(node, share)
    for (const [tokenHash, at] of share.arrivals) this.#phones.supersede(tokenHash, at)
  }

  tendPresence(): void {
    this.#presence.tend()
    if (this.#presence.isShared) this.log.expectOthers()
  }

  showReactions(counts: number[]): void {
    this.#host.send({ type: 'reactions', counts })
  }

  /** Sends everyone away from a session that no longer exists. */
  dismiss(): void {
    this.#phones.dismiss()
    for (const peer of this.presenters.keys()) peer.close('forbidden')
  }

  async close(): Promise<void> {
    await this.log.close()
    this.#presence.close()
    for (const timer of [this.#awayTimer, this.#tickTimer]) clearTimeout(timer)
    for (const pulse of [this.#hostPulse, this.#audiencePulse, this.#reactionPulse]) pulse.stop()
  }

  #project({ run, reloaded, missed, events: decided }: Batch): void {
    const { state } = run
    const all = missed.length > 0 ? [...missed, ...decided] : decided
    const events = all.filter((event) => !isOfQa(event))
    // What a presenter has done in the Q&A shows at once, and a hall's questions and votes at the next pulse.
    if (!reloaded && all.some((event) => isOfQa(event) && !isPersonal(event))) this.#refreshHost(run)
    else if (events.length < all.length) this.#hostPulse.request()
    if (reloaded) this.#host.everythingChanged()
    for (const event of events) {
      if (event.type === 'answered') this.#host.seatAnswered(event.seat)
      else if ('seat' in event && event.seat) this.#seatChanged(event.seat)
      if (event.type === 'kicked') this.#host.answersChanged()
      if (event.type === 'alias-set') this.#host.namesChanged()
    }
    for (const event of missed) {
      if (event.type === 'said') this.#phones.saidElsewhere()
      // Its phone may have come here since, and been told of a state that lacked the answer.
      if (event.type === 'answered') this.#phones.tellSeat(run, event.seat)
    }
    this.#setTick(run)
    const [wasFull, seatLimit] = [this.full !== null, reachedLimit(state)]
    this.full = seatLimit === null ? null : { run: state.run, plan: state.plan, seatLimit }
    // A declined seat frees a place for a phone that was told there is none.
    if (wasFull && !this.full) this.#phones.tellAll(run)

    const personal = events.filter(isPersonal)
    if (personal.length > 0) {
      this.#hostPulse.request()
      this.#audiencePulse.request()
    }
    // In a managed run an acknowledgement says all that there is to say about an answer.
    for (const { type, seat } of personal)
      if (type !== 'said' && (type !== 'answered' || isPaced(state.plan))) this.#phones.tellSeat(run, seat)
    if (!reloaded && personal.length === events.length) return

    this.#refreshHost(run, true)
    // A new question changes nobody's own state, and must not wait for a walk over all the phones.
    const opensQuestion =
      !reloaded &&
      showsKeys(state) &&
      events.every((event) => event.type === 'shown' || event.type === 'opened' || isPersonal(event)) &&
      events.some(({ type }) => type === 'shown') &&
      openRound(state)?.answers.size === 0
    // Phones first: one that has lost its seat must not get the next stage.
    if (!opensQuestion) this.#phones.tellAll(run)
    this.#refreshStage(run)
    if (reloaded || events.some(cleansChat)) this.#refreshChat(run)
  }

  #refreshStage({ state, people }: Run): void {
    this.#stage.merge('stage', stageView(state, people.nameOf, this.#hostPresent))
  }

  #refreshChat({ state, people }: Run): void {
    this.#stage.mergeSlots('chat', chatView(state, people.nameOf, CHAT_LINES.stage))
  }

  #refreshAudience(run: Run): void {
    const before = this.#stage.bytesSent
    expireCached(run.state)
    this.#stage.doc.transact(() => {
      this.#refreshStage(run)
      this.#refreshChat(run)
    })
    this.#audienceBytes = this.#stage.bytesSent - before + this.#phones.tellWatchers(run)
  }

  #refreshHost(run: Run, withCue = false): void {
    if (this.#host.overwritten > HOST_OVERWRITES) {
      this.#host.retire()
      this.#host = new HostDocument()
    }
    if (this.#host.subscriberCount > 0) this.#host.refresh(run, this.#presence.online, withCue)
  }

  #seatChanged(seat: number): void {
    this.#host.seatChanged(seat)
    this.#hostPulse.request()
  }

  #setTick({ state }: Run): void {
    const now = this.#services.clock.now()
    const until = runningUntil(state)
    // A managed question's clock counts as running until a tick has closed it.
    this.#runningUntil = until === null || isPaced(state.plan) ? until : Number.POSITIVE_INFINITY
    const tickAt = nextTickAt(state)
    clearTimeout(this.#tickTimer)
    if (tickAt === null) return
    this.#tickTimer = setTimeout(
      () => this.log.wake(),
      Math.min(LONGEST_WAIT_MS, Math.max(0, tickAt - now)),
    ).unref()
  }

  #watchPresenters(): void {
    const announce = (present: boolean) => {
      if (present === this.#hostPresent) return
      this.#hostPresent = present
      this.log.read((run) => this.#refreshStage(run))
    }
    if (this.#presence.hasPresenter) {
      clearTimeout(this.#awayTimer)
      this.#awayTimer = undefined
      announce(true)
    } else this.#awayTimer ??= setTimeout(() => announce(false), HOST_AWAY_AFTER_MS).unref()
  }
}

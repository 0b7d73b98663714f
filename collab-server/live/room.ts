// One session on one node. The log is the truth; the stage, the host document and each phone's own state
// are projections of it, written only after a commit.
import { CLOSE_GRACE_MS } from '#schema/live/decide.ts'
import { deadlineOf, openRound } from '#schema/live/state.ts'
import { stageView } from '#schema/live/views.ts'
import type { CollabServices, Identity } from '../services.ts'
import type { SessionRef } from './codes.ts'
import type { Batch } from './commit-batch.ts'
import { HostDocument } from './host-document.ts'
import type { Peer } from './peer.ts'
import { Phones } from './phones.ts'
import { RoomDocument } from './room-document.ts'
import { SessionLog } from './session-log.ts'
import type { Run } from './stored-run.ts'

const HOST_REFRESH_MS = 250
/** A reload of the presenter's page should not alarm the room. */
const HOST_AWAY_AFTER_MS = 4000

export class Room {
  readonly session: SessionRef
  readonly log: SessionLog
  readonly presenters = new Map<Peer, Identity>()
  /** Whether a question's timer is running. */
  timed = false

  readonly #services: CollabServices
  readonly #stage = new RoomDocument()
  readonly #host = new HostDocument()
  readonly #phones: Phones
  #hostPresent = true
  #awayTimer: NodeJS.Timeout | undefined
  #refreshTimer: NodeJS.Timeout | undefined
  #deadlineTimer: NodeJS.Timeout | undefined

  constructor(services: CollabServices, session: SessionRef) {
    this.#services = services
    this.session = session
    this.log = new SessionLog(services, session.id, (batch) => this.#project(batch))
    this.#phones = new Phones(this.log, this.#stage, (seat) => this.#seatChanged(seat))
    this.#watchPresenters()
  }

  get idle(): boolean {
    return this.#phones.count === 0 && this.presenters.size === 0 && !this.timed && !this.log.busy
  }

  addPhone(peer: Peer, tokenHash: string): void {
    this.#phones.add(peer, tokenHash)
  }

  addPresenter(peer: Peer, identity: Identity, hostDocument: boolean): void {
    const document = hostDocument ? this.#host : this.#stage
    this.presenters.set(peer, identity)
    this.#watchPresenters()
    peer.onClose = () => {
      this.presenters.delete(peer)
      document.unsubscribe(peer)
      this.#watchPresenters()
    }
    peer.onRequest = (request) => {
      if (request.type === 'join' || request.type === 'answer') peer.reply(request.id, 'forbidden')
      else if (request.type !== 'hello')
        this.log.submit(request, (refusal) => peer.reply(request.id, refusal))
    }
    this.log.read((run) => {
      if (hostDocument) this.#host.refresh(run, this.#phones.online)
      if (peer.open) document.subscribe(peer)
    })
  }

  async close(): Promise<void> {
    await this.log.close()
    for (const timer of [this.#awayTimer, this.#refreshTimer, this.#deadlineTimer]) clearTimeout(timer)
  }

  #project({ run, reloaded, events }: Batch): void {
    if (reloaded) this.#host.everythingChanged()
    for (const event of events) if ('seat' in event) this.#seatChanged(event.seat)
    this.#setDeadline(run)
    // Joins and answers are nearly all the traffic, and concern only their own seat and the host.
    if (!reloaded && events.every(({ type }) => type === 'joined' || type === 'answered')) return

    this.#refreshHost(run)
    // A new question changes nobody's own state, and must not wait for a walk over all the phones.
    const opensQuestion =
      !reloaded && events.every(({ type }) => type === 'shown' || type === 'opened') && openRound(run.state)
    // Phones first: one that has lost its seat must not get the next stage.
    if (!opensQuestion) this.#phones.tellAll(run)
    this.#refreshStage(run)
  }

  #refreshStage({ state, people }: Run): void {
    this.#stage.merge('stage', stageView(state, people.nameOf, this.#hostPresent))
  }

  #refreshHost(run: Run): void {
    if (this.#host.subscriberCount > 0) this.#host.refresh(run, this.#phones.online)
  }

  #seatChanged(seat: number): void {
    this.#host.seatChanged(seat)
    this.#refreshTimer ??= setTimeout(() => {
      this.#refreshTimer = undefined
      this.log.read((run) => this.#refreshHost(run))
    }, HOST_REFRESH_MS).unref()
  }

  #setDeadline({ state }: Run): void {
    const round = openRound(state)
    const deadline = round ? deadlineOf(round) : null
    this.timed = deadline !== null
    clearTimeout(this.#deadlineTimer)
    if (deadline === null) return
    const wait = deadline + CLOSE_GRACE_MS - this.#services.clock.now()
    this.#deadlineTimer = setTimeout(() => this.log.wake(), Math.max(0, wait)).unref()
  }

  #watchPresenters(): void {
    const announce = (present: boolean) => {
      if (present === this.#hostPresent) return
      this.#hostPresent = present
      this.log.read((run) => this.#refreshStage(run))
    }
    clearTimeout(this.#awayTimer)
    if (this.presenters.size > 0) announce(true)
    else this.#awayTimer = setTimeout(() => announce(false), HOST_AWAY_AFTER_MS).unref()
  }
}

import { email as emailFormat } from '#schema/api/contract.ts'
import { type ParticipantRequest, seatName } from '#schema/live/messages.ts'
import { personalView } from '#schema/live/views.ts'
import type { Peer } from './peer.ts'
import type { RoomDocument } from './room-document.ts'
import type { SessionLog } from './session-log.ts'
import type { Run } from './stored-run.ts'

interface Phone {
  peer: Peer
  tokenHash: string
  seat: number | undefined
  /** The last `me` that it was sent, as JSON. */
  told: string
}

/** The participants' sockets of one room: their requests, and what each is told about itself. */
export class Phones {
  /** Admitted seats that have a socket. */
  readonly online = new Map<number, Phone>()
  readonly #byToken = new Map<string, Phone>()
  readonly #log: SessionLog
  readonly #stage: RoomDocument
  readonly #onPresence: (seat: number) => void

  constructor(log: SessionLog, stage: RoomDocument, onPresence: (seat: number) => void) {
    this.#log = log
    this.#stage = stage
    this.#onPresence = onPresence
  }

  get count(): number {
    return this.#byToken.size
  }

  add(peer: Peer, tokenHash: string): void {
    // The newer socket wins: the older is most often a dead one that has not timed out yet.
    const older = this.#byToken.get(tokenHash)
    if (older) {
      this.#remove(older)
      older.peer.close('already_connected')
    }
    const phone: Phone = { peer, tokenHash, seat: undefined, told: '' }
    this.#byToken.set(tokenHash, phone)
    peer.onClose = () => this.#remove(phone)
    peer.onRequest = (request, arrivedAt) => {
      if (request.type === 'join') this.#join(phone, request)
      else if (request.type === 'answer') this.#answer(phone, request, arrivedAt)
      else if (request.type !== 'hello') peer.reply(request.id, 'forbidden')
    }
    this.#log.read((run) => this.#tell(phone, run))
  }

  tellAll(run: Run): void {
    for (const phone of this.#byToken.values()) this.#tell(phone, run)
  }

  /** Sends the phone its own state if that changed, and gives it the stage exactly while it is admitted. */
  #tell(phone: Phone, { state, people }: Run): void {
    if (this.#byToken.get(phone.tokenHash) !== phone) return
    const seat = people.seatOf(phone.tokenHash)
    const me = personalView(state, seat, people.nameOf)
    const told = JSON.stringify(me)
    if (told !== phone.told) phone.peer.send({ type: 'me', me })
    phone.told = told
    this.#sit(phone, me.status === 'seated' ? seat : undefined)
  }

  #sit(phone: Phone, seat: number | undefined): void {
    if (seat === undefined) this.#stage.unsubscribe(phone.peer)
    else this.#stage.subscribe(phone.peer)
    if (phone.seat === seat) return
    if (phone.seat !== undefined) {
      if (this.online.get(phone.seat) === phone) this.online.delete(phone.seat)
      this.#onPresence(phone.seat)
    }
    phone.seat = seat
    if (seat !== undefined) {
      this.online.set(seat, phone)
      this.#onPresence(seat)
    }
  }

  #remove(phone: Phone): void {
    if (this.#byToken.get(phone.tokenHash) === phone) this.#byToken.delete(phone.tokenHash)
    this.#sit(phone, undefined)
  }

  #join(phone: Phone, { id, name, email: typed }: Extract<ParticipantRequest, { type: 'join' }>): void {
    const email = typed?.trim() ? emailFormat.safeParse(typed).data : null
    if (!seatName.safeParse(name).success) phone.peer.reply(id, 'name_invalid')
    else if (email === undefined) phone.peer.reply(id, 'email_invalid')
    else {
      this.#log.submit({ type: 'join', tokenHash: phone.tokenHash, name, email }, (refusal) => {
        // The phone may have reconnected since it asked, so look its socket up again.
        const current = this.#byToken.get(phone.tokenHash)
        if (current) this.#log.read((run) => this.#tell(current, run))
        phone.peer.reply(id, refusal)
      })
    }
  }

  #answer(phone: Phone, request: Extract<ParticipantRequest, { type: 'answer' }>, arrivedAt: number): void {
    const { id, run, round, value } = request
    this.#log.submit(
      { type: 'answer', tokenHash: phone.tokenHash, run, round, value, arrivedAt },
      (refusal) => {
        phone.peer.reply(id, refusal)
        // An acknowledged phone knows its answer. One that was refused, or replaced meanwhile, is told.
        const current = this.#byToken.get(phone.tokenHash)
        if (current && (refusal || current !== phone))
          this.#log.read((committed) => this.#tell(current, committed))
      },
    )
  }
}

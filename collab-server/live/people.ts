import { aliasOf } from '#schema/live/names.ts'
import type { RunState } from '#schema/live/state.ts'
import { foldText } from '#schema/text.ts'
import { hashToken } from '../hash-token.ts'

export interface Person {
  seat: number
  tokenHash: string
  /** Unique within the run. */
  name: string
  email: string | null
  memberId: number | null
  addressHash: string | null
}

/** Null unless the run allows one attempt an address. It is salted by the run, so runs cannot be linked by it. */
export const addressHashOf = ({ snapshot, plan }: RunState, address: string): string | null =>
  snapshot.settings.singleIp ? hashToken(`${plan.seed} ${address.replace(/^::ffff:/, '')}`) : null

/** The people in one run's seats. */
export class People {
  readonly #bySeat = new Map<number, Person>()
  readonly #seatByToken = new Map<string, number>()
  /** By a member's id, and by their e-mail. */
  readonly #seatByMember = new Map<number | string, number>()
  readonly #addresses = new Set<string>()
  /** Each name in use, with the last number given to a namesake. */
  readonly #names = new Map<string, number>()

  readonly #state: RunState

  constructor(state: RunState) {
    this.#state = state
  }

  /** A seat that is added again has moved to another phone. */
  add(person: Person): void {
    const before = this.#bySeat.get(person.seat)
    if (before && this.seatOf(before.tokenHash) === person.seat) this.#seatByToken.delete(before.tokenHash)
    if (person.memberId) {
      this.#seatByMember.set(person.memberId, person.seat)
      if (person.email) this.#seatByMember.set(person.email, person.seat)
    }
    this.#bySeat.set(person.seat, person)
    this.#seatByToken.set(person.tokenHash, person.seat)
    if (person.addressHash) this.#addresses.add(person.addressHash)
    if (!this.#names.has(foldText(person.name))) this.#names.set(foldText(person.name), 1)
  }

  get size(): number {
    return this.#bySeat.size
  }

  seatOf(tokenHash: string): number | undefined {
    return this.#seatByToken.get(tokenHash)
  }

  /** A member's latest seat, even if their address was corrected, or they were deleted and added again. */
  ofMember({ id, email }: { id: number; email: string }): Person | undefined {
    return this.#bySeat.get(this.#seatByMember.get(id) ?? this.#seatByMember.get(email) ?? 0)
  }

  tokenOf(seat: number): string | undefined {
    return this.#bySeat.get(seat)?.tokenHash
  }

  hasAddress(addressHash: string | null): boolean {
    return addressHash !== null && this.#addresses.has(addressHash)
  }

  /** As the room may see it. */
  readonly nameOf = (seat: number): string => aliasOf(this.#state, seat) ?? this.ownNameOf(seat)

  ownNameOf(seat: number): string {
    return this.#bySeat.get(seat)?.name ?? ''
  }

  emailOf(seat: number): string | null {
    return this.#bySeat.get(seat)?.email ?? null
  }

  /** The name itself, or with a number when a person would take it for one that is in use. */
  labelFor(name: string): string {
    let number = this.#names.get(foldText(name))
    if (number === undefined) return name
    do number++
    while (this.#names.has(foldText(`${name} ${number}`)))
    this.#names.set(foldText(name), number)
    return `${name} ${number}`
  }
}

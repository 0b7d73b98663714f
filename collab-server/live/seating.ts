import { email as emailFormat } from '#schema/api/contract.ts'
import { decide } from '#schema/live/decide.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import { type Refusal, seatName } from '#schema/live/messages.ts'
import { aliasOf } from '#schema/live/names.ts'
import { reclaim, seatsMembers } from '#schema/live/rules/admission.ts'
import { isFiltered } from '#schema/live/rules/decency.ts'
import { addressHashOf, type Person } from './people.ts'
import type { Member, Roster } from './roster.ts'
import type { Run } from './stored-run.ts'

export interface JoinIntent {
  type: 'join'
  tokenHash: string
  address: string
  name: string
  email?: string | undefined
  pass?: string | undefined
  team?: number | undefined
}

const ANIMALS = [...'🦊🐼🐸🦉🐙🦁🐧🐢🐝🐬🦄🐨🐯🦋🐳🦔']

/** For an anonymous seat or an erased one. It reads the same in every language. */
export const labelOf = (seat: number): string => `${ANIMALS[(seat - 1) % ANIMALS.length]} ${seat}`

/** The seat that a phone holds. One that the presenter has released is nobody's. */
export function heldSeat({ state, people }: Run, tokenHash: string): number | undefined {
  const seat = people.seatOf(tokenHash)
  return seat !== undefined && state.released.has(seat) ? undefined : seat
}

/** What will be stored about whoever takes the next seat, or why they cannot take it. */
function newcomer({ state, people }: Run, intent: JoinIntent, member: Member | undefined): Person | Refusal {
  const [seat, addressHash] = [state.seats.size + 1, addressHashOf(state, intent.address)]
  const memberId = (seatsMembers(state) && member?.id) || null
  const person = { seat, tokenHash: intent.tokenHash, addressHash, memberId }
  const earlier = member && people.ofMember(member)
  if (earlier) return { ...earlier, ...person }
  if (people.hasAddress(addressHash)) return 'same_address'
  const nickname = aliasOf(state, seat)
  if (state.snapshot.settings.anonymous) return { ...person, name: nickname ?? labelOf(seat), email: null }
  const { name: given, email: typed } = member ?? intent
  const name = given || (nickname ?? '')
  const email = typed?.trim() ? emailFormat.safeParse(typed).data : null
  if (!seatName.safeParse(name).success) return 'name_invalid'
  // A member's name is the teacher's own entry.
  if (!member && isFiltered(state, given)) return 'profane'
  return email === undefined ? 'email_invalid' : { ...person, name: people.labelFor(name), email }
}

/** Decides a join by a phone that holds no seat. In a group's session each member has one seat at most. */
export function seatPhone(
  run: Run,
  intent: JoinIntent,
  roster: Roster | undefined,
  now: number,
): { events: LiveEvent[]; person: Person } | Refusal {
  const member = roster?.(intent)
  if (typeof member === 'string') return member
  const holder = member && run.people.ofMember(member)
  if (holder) {
    const events = reclaim(run.state, holder.seat, member.proven)
    if (typeof events === 'string') return events
    if (events) return { events, person: { ...holder, tokenHash: intent.tokenHash } }
  }
  const events = decide(run.state, intent, now)
  if (typeof events === 'string') return events
  const person = newcomer(run, intent, member)
  return typeof person === 'string' ? person : { events, person }
}

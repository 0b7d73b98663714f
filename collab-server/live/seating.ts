import { email as emailFormat } from '#schema/api/contract.ts'
import { type Refusal, seatName } from '#schema/live/messages.ts'
import { addressHashOf, type Person } from './people.ts'
import type { Run } from './stored-run.ts'

export interface JoinIntent {
  type: 'join'
  tokenHash: string
  address: string
  name: string
  email?: string | undefined
}

/** Anonymous seats need labels that read the same in every language. */
const ANIMALS = [...'🦊🐼🐸🦉🐙🦁🐧🐢🐝🐬🦄🐨🐯🦋🐳🦔']

/** What will be stored about whoever takes the next seat, or why they cannot take it. */
export function newcomer(
  { state, people }: Run,
  { tokenHash, address, name, email: typed }: JoinIntent,
): Person | Refusal {
  const [seat, addressHash] = [state.seats.size + 1, addressHashOf(state, address)]
  if (people.hasAddress(addressHash)) return 'same_address'
  const person = { seat, tokenHash, addressHash }
  if (state.snapshot.settings.anonymous)
    return { ...person, name: `${ANIMALS[(seat - 1) % ANIMALS.length]} ${seat}`, email: null }
  const email = typed?.trim() ? emailFormat.safeParse(typed).data : null
  if (!seatName.safeParse(name).success) return 'name_invalid'
  return email === undefined ? 'email_invalid' : { ...person, name: people.labelFor(name), email }
}

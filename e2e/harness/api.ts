import { randomUUID } from 'node:crypto'
import { type SignedIn, setPassword, signUp } from '#schema/api/auth.ts'
import type { Contract, Reply } from '#schema/api/contract.ts'
import { addGroupMember } from '#schema/api/group-members.ts'
import { createGroup } from '#schema/api/groups.ts'
import { createPresentation } from '#schema/api/presentations.ts'
import { SETTING_CALLS } from '#schema/api/settings.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import type { DeckSettings } from '#schema/deck/settings.ts'
import { type Input, toRequest } from '#web/app/request.ts'

export const PASSWORD = 'correct horse'

/** A caller of the API: a guest, or a user if it has a token. */
export class Caller {
  readonly origin: string
  readonly accessToken: string | undefined

  constructor(origin: string, accessToken?: string) {
    this.origin = origin
    this.accessToken = accessToken
  }

  fetch<Call extends Contract>(
    call: Call,
    input: Input<Call>,
    headers: Record<string, string> = {},
  ): Promise<Response> {
    const { url, init } = toRequest(call, input, this.accessToken)
    for (const [name, value] of Object.entries(headers)) init.headers.set(name, value)
    return fetch(this.origin + url, init)
  }

  /** Rejects with the error's `status`, `code` and `detail`. */
  async call<Call extends Contract>(call: Call, input: Input<Call>): Promise<Reply<Call>> {
    const response = await this.fetch(call, input)
    const reply = await response.json()
    if (!response.ok)
      throw Object.assign(new Error(`${call.path}: ${reply.detail}`), reply, { status: response.status })
    return reply
  }

  async createDeck(
    slides?: SlideDraft[],
    name = 'Test deck',
    settings: Partial<DeckSettings> = {},
  ): Promise<number> {
    const { id } = await this.call(createPresentation, { body: { name, id_category: 5, slides } })
    for (const call of SETTING_CALLS.filter(({ setting }) => setting in settings))
      await this.call(call, { body: { id, [call.field]: settings[call.setting] } })
    return id
  }

  /** Each member is "Name Surname address". */
  async createGroup(members: string[] = [], name = '7 Б'): Promise<number> {
    const { id } = await this.call(createGroup, { body: { name } })
    for (const [given, surname, email = ''] of members.map((member) => member.split(' ')))
      await this.call(addGroupMember, { params: { id }, body: { name: given, surname, email } })
    return id
  }
}

export type Account = Caller & SignedIn

export const newEmail = (): string => `${randomUUID().slice(0, 13)}@example.org`

export async function createAccount(
  origin: string,
  name = 'Teacher',
  language: 'ru' | 'en' = 'ru',
): Promise<Account> {
  const { activateToken = '' } = await new Caller(origin).call(signUp, {
    body: { name, email: newEmail(), language },
  })
  return activate(origin, activateToken)
}

async function activate(origin: string, activateToken: string): Promise<Account> {
  const granted = await new Caller(origin).call(setPassword, {
    query: { activate_token: activateToken },
    body: { password: PASSWORD },
  })
  return Object.assign(new Caller(origin, granted.accessToken), granted)
}

/** A multiple-choice question. An option that starts with `=` is right. */
export function question(
  title: string,
  options: string[],
  settings: Record<string, unknown> = {},
): SlideDraft {
  const drafts = options.map((text) => ({ text: text.replace(/^=/, ''), correct: text.startsWith('=') }))
  return { type: 'multiple-choice', title, options: drafts, settings }
}

/** An account on a server that sends mail, whose address is therefore verified. */
export async function createMailedAccount(
  origin: string,
  smtp: { to(address: string): { link: string } },
  name = 'Teacher',
  language: 'ru' | 'en' = 'ru',
): Promise<Account> {
  const email = newEmail()
  await new Caller(origin).call(signUp, { body: { name, email, language } })
  return activate(origin, smtp.to(email).link.replace(/.*\//, ''))
}

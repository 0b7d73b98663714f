// What differs between VK ID and Yandex ID. Their addresses are the operator's settings, never a user's.
import { z } from 'zod'
import type { Callback, Provider } from '#schema/api/social.ts'
import type { Language } from '#schema/language.ts'
import type { Config } from '../platform/config.ts'

const TIMEOUT_MS = 10_000

interface SocialProfile {
  subject: string
  email: string | undefined
  name: string
}

interface Exchange extends Callback {
  code_verifier: string
  redirect_uri: string
}

export interface Client {
  /** The address to which the standard parameters are added. */
  authorizeUrl(language: Language): URL
  profileOf(exchange: Exchange): Promise<SocialProfile>
}

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '')
const subject = z.union([z.string().min(1).max(100), z.int().transform(String)])
const granted = z.object({ access_token: z.string(), state: z.string().optional() })

/** VK reports errors with status 200, so the body decides. */
async function ask<Shape extends z.ZodType>(
  url: string,
  init: RequestInit,
  shape: Shape,
): Promise<z.output<Shape>> {
  const response = await fetch(url, { ...init, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) })
  const body: unknown = await response.json()
  const refusal = z.object({ error: z.string() }).safeParse(body).data
  if (refusal || !response.ok) throw new Error(`${url} answered ${response.status} ${refusal?.error ?? ''}`)
  return shape.parse(body)
}

const form = (fields: Record<string, string | undefined>): RequestInit => ({
  method: 'POST',
  body: new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ),
})

const withQuery = (url: string, query: Record<string, string>) =>
  new URL(`${url}?${new URLSearchParams(query)}`)

function vk({ clientId: client_id, serviceToken: service_token, url }: NonNullable<Config['vk']>): Client {
  const profile = z.object({
    user: z.object({ user_id: subject, first_name: text, last_name: text, email: text }),
  })
  return {
    authorizeUrl: (language) =>
      withQuery(`${url}/authorize`, {
        client_id,
        scope: 'vkid.personal_info email',
        lang_id: language === 'ru' ? '0' : '3',
      }),
    async profileOf(exchange) {
      const fields = { grant_type: 'authorization_code', client_id, service_token, ...exchange }
      const { access_token, state } = await ask(`${url}/oauth2/auth`, form(fields), granted)
      if (state !== exchange.state) throw new Error('VK ID answered with another state')
      const { user } = await ask(`${url}/oauth2/user_info`, form({ client_id, access_token }), profile)
      return { subject: user.user_id, email: user.email, name: `${user.first_name} ${user.last_name}` }
    },
  }
}

function yandex({
  clientId: client_id,
  clientSecret: client_secret,
  oauthUrl,
  loginUrl,
}: NonNullable<Config['yandex']>): Client {
  const profile = z.object({
    id: subject,
    client_id: z.literal(client_id),
    default_email: text,
    real_name: text,
    display_name: text,
    login: text,
  })
  return {
    authorizeUrl: () => withQuery(`${oauthUrl}/authorize`, { client_id }),
    async profileOf({ code, code_verifier }) {
      const fields = { grant_type: 'authorization_code', code, code_verifier, client_id, client_secret }
      const { access_token } = await ask(`${oauthUrl}/token`, form(fields), granted)
      const headers = { authorization: `OAuth ${access_token}` }
      const user = await ask(`${loginUrl}/info?format=json`, { headers }, profile)
      return {
        subject: user.id,
        email: user.default_email,
        name: user.real_name || user.display_name || user.login,
      }
    },
  }
}

/** Undefined for a provider that the operator has not set up. */
export function clientOf(config: Config, provider: Provider): Client | undefined {
  return provider === 'vk' ? config.vk && vk(config.vk) : config.yandex && yandex(config.yandex)
}

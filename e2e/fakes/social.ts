// VK ID and Yandex ID on one port. Each checks what the real one does, and the person consents at once.
import { createHash, randomUUID } from 'node:crypto'
import { serve } from './loopback.ts'

const CLIENTS = { vk: '51234567', yandex: 'yandex-client' }
const SECRET = 'yandex-secret'

export async function startSocialFake() {
  const [codes, tokens] = [new Map(), new Map()]
  const fake = {
    /** Who signs in next. With none, they refuse. */
    person: null as { id: string; email?: string; first: string; last: string; clientId?: string } | null,
  }

  function authorize(provider, query, response) {
    const back = new URL(query.redirect_uri)
    const isWellFormed =
      query.client_id === CLIENTS[provider] &&
      query.response_type === 'code' &&
      /^[\w-]{32,}$/.test(query.state) &&
      /^s256$/i.test(query.code_challenge_method)
    if (!isWellFormed) return response.writeHead(400).end()
    const [code, device_id] = [randomUUID(), randomUUID()]
    const mayKnowEmail = provider === 'yandex' || query.scope?.split(' ').includes('email')
    codes.set(code, {
      ...query,
      device_id,
      person: { ...fake.person, ...(!mayKnowEmail && { email: undefined }) },
    })
    const answer = fake.person
      ? { code, ...(provider === 'vk' && { device_id }) }
      : { error: 'access_denied' }
    back.search = new URLSearchParams({ ...answer, state: query.state }).toString()
    return response.writeHead(302, { location: back.href }).end()
  }

  /** A code works once, and only with the verifier of its challenge. */
  function redeem(form, fields: string[]) {
    const grant = codes.get(form.code)
    codes.delete(form.code)
    const challenge = createHash('sha256')
      .update(form.code_verifier ?? '')
      .digest('base64url')
    const isProven = /^[\w-]{43,128}$/.test(form.code_verifier) && grant?.code_challenge === challenge
    if (
      !isProven ||
      form.grant_type !== 'authorization_code' ||
      fields.some((name) => form[name] !== grant[name])
    )
      return null
    const access_token = randomUUID()
    tokens.set(access_token, grant.person)
    return { access_token, refresh_token: randomUUID(), expires_in: 3600 }
  }

  const server = await serve(({ url, form, request, response, json }) => {
    const [, provider, path] = /^\/(\w+)(.*)/.exec(url.pathname) ?? []
    if (path === '/authorize') return authorize(provider, Object.fromEntries(url.searchParams), response)
    const person = tokens.get(
      form.access_token ?? /^OAuth (.+)/.exec(request.headers.authorization ?? '')?.[1],
    )
    switch (`${request.method} ${url.pathname}`) {
      case 'POST /vk/oauth2/auth': {
        const granted = redeem(form, ['client_id', 'redirect_uri', 'device_id'])
        return json({ ...(granted ?? { error: 'invalid_grant' }), state: form.state })
      }
      case 'POST /vk/oauth2/user_info':
        return json(
          person && form.client_id === CLIENTS.vk
            ? {
                user: {
                  user_id: person.id,
                  first_name: person.first,
                  last_name: person.last,
                  email: person.email,
                },
              }
            : { error: 'invalid_token' },
        )
      case 'POST /yandex/token': {
        const granted = form.client_secret === SECRET && redeem(form, ['client_id'])
        return granted ? json(granted) : json({ error: 'invalid_grant' }, 400)
      }
      case 'GET /yandex/info':
        return person
          ? json({
              id: person.id,
              login: 'login',
              client_id: person.clientId ?? CLIENTS.yandex,
              default_email: person.email,
              real_name: `${person.first} ${person.last}`,
            })
          : json({}, 401)
      default:
        return json({}, 404)
    }
  })
  const settings = {
    ...{ VK_CLIENT_ID: CLIENTS.vk, VK_ID_URL: `${server.url}/vk` },
    ...{ YANDEX_CLIENT_ID: CLIENTS.yandex, YANDEX_CLIENT_SECRET: SECRET },
    ...{ YANDEX_OAUTH_URL: `${server.url}/yandex`, YANDEX_LOGIN_URL: `${server.url}/yandex` },
  }
  return Object.assign(fake, { settings, close: server.close })
}

import { expect, test } from 'vitest'
import { contracts, nameOf } from '#e2e/harness/contracts.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { listPresentations } from '#schema/api/presentations.ts'
import { health, openApi } from '#schema/api/server.ts'

const server = await testServer()

test('the OpenAPI document lists every contract and nothing else', async () => {
  const { paths } = await server.guest.call(openApi, {})
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  )
  expect(documented.sort()).toEqual(contracts.map(nameOf).sort())
  expect(paths['/api/sign-in'].post.requestBody.content['application/json'].schema.required).toEqual([
    'email',
    'password',
  ])
  expect(paths['/api/presentation/import'].post.requestBody.content).toHaveProperty(['multipart/form-data'])
})

test.each([
  ['a call that does not exist', '/api/nothing', {}, 404, 'not_found'],
  ['broken JSON', '/api/sign-in', { method: 'POST', body: '{' }, 400, 'invalid_request'],
  [
    'a body that is too large',
    '/api/sign-in',
    { method: 'POST', body: `"${'x'.repeat(4_300_000)}"` },
    413,
    'too_large',
  ],
  ['a broken URL', '/api/check-activate-token/%E0%A4%A', {}, 400, 'invalid_request'],
  ['an asset that does not exist', '/assets/gone.js', {}, 404, 'not_found'],
])('%s gives {code, detail}', async (_, path, init, status, code) => {
  const response = await fetch(server.origin + path, {
    ...init,
    headers: { 'content-type': 'application/json' },
  })
  expect([response.status, await response.json()]).toEqual([status, { code, detail: expect.any(String) }])
})

test('a bad field is named', async () => {
  const account = await server.account()
  await expect(account.call(listPresentations, { query: { limit: 'many' } })).rejects.toMatchObject({
    status: 400,
    detail: expect.stringMatching(/^limit: /),
  })
})

test('a database failure is a plain 500 that gives nothing away', async () => {
  const account = await server.account()
  await server.withBrokenTable('decks', () =>
    expect(account.call(listPresentations, {})).rejects.toMatchObject({
      status: 500,
      detail: 'Internal error. Please try again',
    }),
  )
  expect(await server.guest.call(health, {})).toEqual({ ok: true })
})

test('the licences of the fonts and libraries that a browser gets are served with them', async () => {
  const text = await (await fetch(`${server.origin}/licenses.txt`)).text()
  for (const notice of [
    'The Inter Project Authors',
    'ParaType',
    'Apache License',
    '## react ',
    '## workbox-core',
  ])
    expect(text).toContain(notice)
})

test('a link to a plan opens the app, even at a phone’s address', async () => {
  const scriptOf = async (path) =>
    /<script[^>]* src="(.+?)"/.exec(await (await fetch(server.origin + path)).text())[1]
  const [app, phone] = [await scriptOf('/'), await scriptOf('/join')]
  expect(app).not.toBe(phone)
  expect([await scriptOf('/join?id_tariff=6'), await scriptOf('/embed/1?id_tariff=6')]).toEqual([app, phone])
})

test('pages refuse framing and third parties, and do not insist on HTTPS', async () => {
  const { headers } = await fetch(`${server.origin}/join`)
  expect(headers.get('content-security-policy')).toMatch(/default-src 'none'.*frame-ancestors 'none'/)
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests')
  expect(headers.has('strict-transport-security')).toBe(false)
})

test('a page allows no inline script, no socket elsewhere, and only style sheets with its own nonce', async () => {
  const [page, again] = [await fetch(`${server.origin}/library`), await fetch(`${server.origin}/library`)]
  const policy = Object.fromEntries(
    page.headers
      .get('content-security-policy')
      .split(';')
      .map((rule) => rule.split(/ (.*)/).slice(0, 2)),
  )
  const [, nonce] = /property="csp-nonce" nonce="([^"]+)"/.exec(await page.text())
  const { host } = new URL(server.origin)
  expect(policy).toMatchObject({
    'script-src': "'self'",
    'style-src': `'self' 'nonce-${nonce}'`,
    'connect-src': `'self' ws://${host} wss://${host}`,
  })
  expect(await again.text()).not.toContain(nonce)
})

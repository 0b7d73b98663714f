// Every name resolves to one of this file's own two servers.
import { afterAll, beforeEach, expect, test } from 'vitest'
import { serve } from '#e2e/fakes/loopback.ts'
import { createGuardedFetch } from './guarded-fetch.ts'

let seen: string[] = []
const site = await serve(({ url, form, request, response, json }) => {
  seen.push(url.host + url.pathname)
  if (url.pathname === '/go')
    return response.writeHead(302, { location: url.searchParams.get('to') ?? '/go' }).end()
  if (url.pathname === '/large') return response.end('x'.repeat(5000))
  if (url.pathname === '/drip') return response.write('x')
  if (url.pathname !== '/silent') json({ method: request.method, form })
})
afterAll(site.close)
beforeEach(() => {
  seen = []
})

const toLoopback = async () => [{ address: '127.0.0.1', family: 4 }]
const at = (host, path = '/') => `http://${host}:${site.port}${path}`
const fetch = createGuardedFetch(['allowed.test', 'mirror.test'], toLoopback)
const codeOf = (reply) =>
  reply.then(
    () => 'fetched',
    ({ code }) => code,
  )

test.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'inner.test'])(
  '%s is refused before anything is sent',
  async (host) => {
    expect([await codeOf(fetch(at(host))), seen]).toEqual(['address_private', []])
  },
)

test('what the operator allows is fetched', async () => {
  const { status, body } = await fetch(at('allowed.test'), { form: { token: 'секрет' } })
  expect([status, JSON.parse(body)]).toEqual([200, { method: 'POST', form: { token: 'секрет' } }])
  expect(await codeOf(createGuardedFetch(['127.0.0.0/8'])(site.url))).toBe('fetched')
})

test('a name is resolved once, and the connection goes to the address that was checked', async () => {
  let lookups = 0
  const counting = createGuardedFetch(['127.0.0.1'], () => toLoopback(lookups++))
  expect([await codeOf(counting(at('changing.test'))), lookups]).toEqual(['fetched', 1])
})

test('a name is refused if any of its addresses is private', async () => {
  const both = createGuardedFetch(['127.0.0.1'], async () => [
    ...(await toLoopback()),
    { address: '::1', family: 6 },
  ])
  expect([await codeOf(both(at('both.test'))), seen]).toEqual(['address_private', []])
})

test('a redirect is checked as the first address is', async () => {
  const redirectTo = (to) => fetch(at('allowed.test', `/go?to=${encodeURIComponent(to)}`))
  expect(await codeOf(redirectTo(at('inner.test')))).toBe('address_private')
  expect(await codeOf(redirectTo(at('127.0.0.1')))).toBe('address_private')
  expect(await codeOf(redirectTo('data:,x'))).toBe('address_invalid')
  expect(seen).toEqual(Array(3).fill(`allowed.test:${site.port}/go`))
  expect(await codeOf(fetch(at('allowed.test', '/go')))).toBe('site_unreachable')
})

test('a form follows a redirect only on the same host', async () => {
  const landed = async (to) =>
    JSON.parse((await fetch(at('allowed.test', `/go?to=${to}`), { form: { token: 't' } })).body)
  expect(await landed('/moved')).toEqual({ method: 'POST', form: { token: 't' } })
  expect(await landed(at('mirror.test'))).toEqual({ method: 'GET', form: {} })
})

test('size and time are limited, for the name, the headers and the body alike', async () => {
  expect(await codeOf(fetch(at('allowed.test', '/large'), { maxBytes: 4999 }))).toBe('site_too_large')
  for (const path of ['/silent', '/drip'])
    expect(await codeOf(fetch(at('allowed.test', path), { timeoutMs: 200 }))).toBe('site_too_slow')
  const stuck = createGuardedFetch([], () => new Promise(() => {}))
  expect(await codeOf(stuck(at('stuck.test'), { timeoutMs: 50 }))).toBe('site_too_slow')
})

test.each(['ftp://allowed.test/', 'allowed.test', 'http://user:pass@allowed.test/'])(
  '%s is no address',
  async (url) => expect(await codeOf(fetch(url))).toBe('address_invalid'),
)

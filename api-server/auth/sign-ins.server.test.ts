import { eq } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { Caller, newEmail, PASSWORD } from '#e2e/harness/api.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { refreshToken, signIn, signOut, signUp } from '#schema/api/auth.ts'
import { listPresentations } from '#schema/api/presentations.ts'
import { signIns } from '#schema/db/accounts.ts'

const MINUTE = 60_000
const server = await testServer()
const attempt = (email, password) => server.guest.call(signIn, { body: { email, password } })
const list = (accessToken) => new Caller(server.origin, accessToken).call(listPresentations, {})

async function outcome(response) {
  const setCookie = response.headers.get('set-cookie')
  return { status: response.status, setCookie, cookie: setCookie?.split(';')[0], ...(await response.json()) }
}
async function signedIn(headers = {}) {
  const { user } = await server.account()
  return outcome(
    await server.guest.fetch(signIn, { body: { email: user.email, password: PASSWORD } }, headers),
  )
}
const refresh = async ({ cookie }) => outcome(await server.guest.fetch(refreshToken, {}, { cookie }))

test('a failed sign-in says why', async () => {
  const { user } = await server.account()
  const pending = newEmail()
  await server.guest.call(signUp, { body: { name: 'A', email: pending } })
  await expect(attempt(newEmail(), PASSWORD)).rejects.toMatchObject({ detail: 'No user with this e-mail' })
  await expect(attempt(user.email, 'not this one')).rejects.toMatchObject({ detail: 'Wrong password' })
  await expect(attempt(pending, PASSWORD)).rejects.toMatchObject({ code: 'not_activated' })
})

test('the refresh cookie is HttpOnly, and Secure only behind HTTPS', async () => {
  const { setCookie } = await signedIn()
  expect(setCookie).toMatch(/HttpOnly/)
  expect(setCookie).toMatch(/SameSite=Strict/)
  expect(setCookie).not.toMatch(/Secure/)
  expect((await signedIn({ 'x-forwarded-proto': 'https' })).setCookie).toMatch(/Secure/)
})

test("a sign-in records the device's fingerprint", async () => {
  const { user } = await signedIn({ fingerprint: 'laptop-1' })
  const rows = await server.services.db.select().from(signIns).where(eq(signIns.userId, user.id))
  expect(rows.map(({ fingerprint }) => fingerprint)).toContain('laptop-1')
})

test('an access token expires after 15 minutes, and a refresh gives a new one and a new cookie', async () => {
  const first = await signedIn()
  server.travel(14 * MINUTE)
  await expect(list(first.accessToken)).resolves.toHaveProperty('totalCount', 0)
  server.travel(2 * MINUTE)
  await expect(list(first.accessToken)).rejects.toMatchObject({ status: 401, code: 'token_expired' })
  const second = await refresh(first)
  expect(second.cookie).not.toBe(first.cookie)
  await expect(list(second.accessToken)).resolves.toHaveProperty('totalCount', 0)
})

test('tabs that refresh at once all succeed, and end up with one cookie', async () => {
  const first = await signedIn()
  const tabs = await Promise.all(Array.from({ length: 6 }, () => refresh(first)))
  expect(tabs.map(({ status }) => status)).toEqual(Array(6).fill(200))
  expect(new Set(tabs.map(({ cookie }) => cookie)).size).toBe(1)
  expect((await refresh(tabs[0])).status).toBe(200)
})

test('a browser that never got the reply to its refresh is still signed in the next day', async () => {
  const first = await signedIn()
  await refresh(first)
  server.travel(24 * 60 * MINUTE)
  expect((await refresh(first)).status).toBe(200)
})

test('reusing a token whose successor has been used ends the sign-in', async () => {
  const stolen = await signedIn()
  const current = await refresh(await refresh(stolen))
  server.travel(MINUTE)
  expect((await refresh(stolen)).status).toBe(401)
  expect((await refresh(current)).status).toBe(401)
  await expect(list(current.accessToken)).rejects.toMatchObject({ status: 401 })
})

test('a sign-in that is idle for 30 days ends', async () => {
  const first = await signedIn()
  server.travel(31 * 24 * 60 * MINUTE)
  expect((await refresh(first)).status).toBe(401)
})

test('altered tokens are refused, and harm no one', async () => {
  const first = await signedIn()
  const [, claims] = first.accessToken.split('.')
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.`
  await expect(list(unsigned)).rejects.toMatchObject({ status: 401 })
  for (const cookie of ['', 'rostra_refresh=x', first.cookie.replace('.0.', '.1.')]) {
    expect((await refresh({ cookie })).status).toBe(401)
  }
  expect((await refresh(first)).status).toBe(200)
})

test('signing out ends both tokens of this browser, and of no other', async () => {
  const here = await signedIn()
  const there = await attempt(here.user.email, PASSWORD)
  await server.guest.fetch(signOut, {}, { cookie: here.cookie })
  expect((await refresh(here)).status).toBe(401)
  await expect(list(here.accessToken)).rejects.toMatchObject({ status: 401 })
  await expect(list(there.accessToken)).resolves.toHaveProperty('totalCount', 0)
})

test('tokens outlive a restart', async () => {
  const first = await signedIn()
  await server.restart()
  await expect(list(first.accessToken)).resolves.toHaveProperty('totalCount', 0)
  expect((await refresh(first)).status).toBe(200)
})

test('ten guesses, even sent at once, lock the account from that address for 15 minutes', async () => {
  const [target, neighbour] = [await server.account(), await server.account()]
  const guesses = await Promise.all(
    Array.from({ length: 25 }, (_, n) =>
      attempt(target.user.email, `guess ${n}`).catch((error) => error.code),
    ),
  )
  expect(guesses.filter((code) => code === 'wrong_password')).toHaveLength(10)
  await expect(attempt(target.user.email, PASSWORD)).rejects.toMatchObject({ status: 429 })
  await expect(attempt(neighbour.user.email, PASSWORD)).resolves.toHaveProperty('accessToken')
  server.travel(16 * MINUTE)
  await expect(attempt(target.user.email, PASSWORD)).resolves.toHaveProperty('accessToken')
})

test('right passwords are not counted as guesses', async () => {
  const { user } = await server.account()
  for (let n = 0; n < 12; n++)
    await expect(attempt(user.email, PASSWORD)).resolves.toHaveProperty('accessToken')
})

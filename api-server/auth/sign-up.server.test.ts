import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import { simpleParser } from 'mailparser'
import { describe, expect, test } from 'vitest'
import { newEmail, PASSWORD } from '#e2e/harness/api.ts'
import { startSmtp } from '#e2e/harness/smtp.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { checkActivateToken, claimOperator, setPassword, signIn, signUp } from '#schema/api/auth.ts'
import { users } from '#schema/db/accounts.ts'
import { operatorLink } from './operator.ts'

const server = await testServer({ PUBLIC_URL: 'http://quiz.example.org' })
const register = (body = {}) =>
  server.guest.call(signUp, { body: { name: 'Аня', email: newEmail(), ...body } })
const activate = (token, password = PASSWORD) =>
  server.guest.call(setPassword, { query: { activate_token: token }, body: { password } })
const rowOf = async (email) =>
  (await server.services.db.select().from(users).where(eq(users.email, email)))[0]

describe('with no SMTP', () => {
  test('sign-up gives the token, and setting a password signs in with an unverified address', async () => {
    const email = newEmail()
    const { activateToken } = await register({
      email,
      id_tariff: 7,
      utm: '{"utm_source":"blog"}',
      ref: 'friend',
    })
    expect(await server.guest.call(checkActivateToken, { params: { token: activateToken } })).toEqual({
      email,
    })
    const { user, expiresIn } = await activate(activateToken)
    expect(user).toMatchObject({
      email,
      name: 'Аня',
      emailVerified: false,
      aiTokens: 0,
      operator: false,
      language: 'ru',
    })
    expect(expiresIn - Date.now() / 1000).toBeCloseTo(15 * 60, -2)
    expect(await rowOf(email)).toMatchObject({
      passwordHash: expect.stringMatching(/^\$argon2id\$/),
      utm: { utm_source: 'blog' },
      ref: 'friend',
    })
  })

  test("the letter lands in the outbox, with a link to the server's own address", async () => {
    const body = { name: 'A', email: newEmail(), language: 'en', redirect: 'http://other.example' }
    const response = await server.guest.fetch(signUp, { body }, { 'x-forwarded-host': 'other.example' })
    const { activateToken } = await response.json()
    const outbox = join(server.services.config.dataDir, 'outbox')
    const letter = await simpleParser(await readFile(join(outbox, (await readdir(outbox)).sort().at(-1))))
    expect(letter.subject).toBe('Finish signing up for Rostra')
    expect(letter.text).toContain(`http://quiz.example.org/signup/${activateToken}`)
  })

  test.each([
    [{ email: 'not an address' }, 'Invalid email format'],
    [{ email: 'a@example.org, b@example.org' }, 'Invalid email format'],
    [{ name: '  ' }, 'Enter your name'],
    [{ name: undefined }, 'Enter your name'],
    [{ name: 'я'.repeat(101) }, 'A name can have at most 100 characters'],
  ])('%j is refused with its cause', async (body, detail) => {
    await expect(register(body)).rejects.toMatchObject({ status: 400, detail })
  })

  test('a short password is refused, and the link still works', async () => {
    const { activateToken } = await register()
    await expect(activate(activateToken, '12345')).rejects.toMatchObject({
      detail: 'Password must be at least 6 characters',
    })
    await expect(activate(activateToken, '123456')).resolves.toHaveProperty('accessToken')
  })

  test('addresses compare without case, in any script', async () => {
    await activate((await register({ email: ' Иван@Школа.РФ ' })).activateToken)
    await expect(register({ email: 'иван@школа.рф' })).rejects.toMatchObject({
      status: 409,
      code: 'email_exists',
    })
    const { user } = await server.guest.call(signIn, { body: { email: 'ИВАН@школа.рф', password: PASSWORD } })
    expect(user.email).toBe('иван@школа.рф')
  })

  test('a link works once, even when it is used twice at once', async () => {
    const { activateToken } = await register()
    const outcomes = await Promise.allSettled([
      activate(activateToken),
      activate(activateToken, 'another one'),
    ])
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  })

  test('a link expires after a day', async () => {
    const { activateToken } = await register()
    server.travel(25 * 60 * 60 * 1000)
    await expect(activate(activateToken)).rejects.toMatchObject({ code: 'link_invalid' })
  })

  test('signing up again before activation replaces the link, up to a limit', async () => {
    const email = newEmail()
    const first = await register({ email })
    for (let again = 0; again < 8; again++) await register({ email })
    const last = await register({ email })
    await expect(register({ email })).rejects.toMatchObject({ status: 429 })
    await expect(activate(first.activateToken)).rejects.toMatchObject({ code: 'link_invalid' })
    await expect(activate(last.activateToken)).resolves.toHaveProperty('user.email', email)
  })
})

describe('with SMTP', () => {
  test('the token goes only by mail, and using it verifies the address', async () => {
    const smtp = await startSmtp()
    await server.restart({ SMTP_URL: smtp.url })
    const email = newEmail()
    expect(await register({ email })).toEqual({})
    const [letter] = smtp.letters
    expect(letter).toMatchObject({ subject: 'Завершите регистрацию в Ростре', to: { text: email } })
    const { user } = await activate(/\/signup\/(\S+)/.exec(letter.text)[1])
    expect(user.emailVerified).toBe(true)

    await smtp.close()
    await expect(register()).rejects.toMatchObject({ status: 502, code: 'mail_failed' })
  })
})

describe('restricted sign-up', () => {
  test('a list of domains refuses the others', async () => {
    await server.restart({ SIGNUP_DOMAINS: 'School.example, @uni.example' })
    await expect(register({ email: 'a@notschool.example' })).rejects.toMatchObject({
      code: 'email_not_supported',
    })
    await expect(register({ email: 'a@UNI.example' })).resolves.toHaveProperty('activateToken')
  })

  test("a closed server admits only the holder of the operator's link, and the link works once", async () => {
    await server.restart()
    const [first, second] = [await server.account(), await server.account()]
    await server.restart({ SIGNUP: 'closed' })
    const token = (await operatorLink(server.services)).split('/').at(-1)
    await expect(register()).rejects.toMatchObject({ status: 403, code: 'signup_closed' })
    await expect(register({ operator_token: 'guess' })).rejects.toMatchObject({ code: 'signup_closed' })
    await expect(register({ operator_token: token })).resolves.toHaveProperty('activateToken')

    await expect(first.call(claimOperator, { body: { token: 'guess' } })).rejects.toMatchObject({
      code: 'link_invalid',
    })
    await expect(first.call(claimOperator, { body: { token } })).resolves.toHaveProperty('operator', true)
    await expect(second.call(claimOperator, { body: { token } })).rejects.toMatchObject({
      code: 'link_invalid',
    })
    await expect(register({ operator_token: token })).rejects.toMatchObject({ code: 'signup_closed' })
    expect(await operatorLink(server.services)).toBeNull()
  })
})

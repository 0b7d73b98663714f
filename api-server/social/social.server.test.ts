import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { startSocialFake } from '#e2e/fakes/social.ts'
import { Caller, newEmail, PASSWORD } from '#e2e/harness/api.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import {
  changePassword,
  deleteAccount,
  getAccount,
  recoverPassword,
  requestRecovery,
} from '#schema/api/account.ts'
import { setPassword, signIn, signUp } from '#schema/api/auth.ts'
import { getReferrals } from '#schema/api/billing.ts'
import {
  linkSocial,
  PROVIDERS,
  SOCIAL_SIGN_INS,
  startSocialLink,
  startSocialSignIn,
  unlinkSocial,
} from '#schema/api/social.ts'
import { users } from '#schema/db/accounts.ts'

const fake = await startSocialFake()
const server = await testServer({ ...fake.settings, PUBLIC_URL: 'https://quiz.example.org' })
afterAll(fake.close)

const newPerson = (changes = {}) => ({
  id: randomUUID(),
  email: newEmail(),
  first: 'Анна',
  last: 'Белова',
  ...changes,
})
const codeOf = (call) =>
  call.then(
    () => 'done',
    ({ code }) => code,
  )

/** Goes to the provider as a browser would, and gives what it would come back with. */
async function travel(provider, person, account?) {
  fake.person = person
  const started = await (account ?? server.guest).fetch(account ? startSocialLink : startSocialSignIn, {
    body: { provider, password: PASSWORD },
  })
  const back = new URL(
    (await fetch((await started.json()).url, { redirect: 'manual' })).headers.get('location'),
  )
  expect(back.origin + back.pathname).toBe(`https://quiz.example.org/login/${provider}`)
  return {
    provider,
    query: Object.fromEntries(back.searchParams),
    cookie: started.headers.getSetCookie()[0].split(';')[0],
  }
}

async function arrive({ provider, query, cookie }, account?, more = {}) {
  const call = account ? linkSocial : SOCIAL_SIGN_INS[provider]
  return (
    await (account ?? server.guest).fetch(call, { body: { provider, ...query, ...more } }, { cookie })
  ).json()
}

describe.each(PROVIDERS)('%s', (provider) => {
  const enter = async (person, more?) => arrive(await travel(provider, person), undefined, more)
  const link = async (account, person) => arrive(await travel(provider, person, account), account)

  test('a first sign-in by a referral link makes an invitee, once', async () => {
    const inviter = await server.account()
    const referrals = () => inviter.call(getReferrals, { query: {} })
    const [person, ref] = [newPerson(), new URL((await referrals()).link).searchParams.get('ref')]
    for (const _ of [1, 2]) await enter(person, { ref })
    expect((await referrals()).invitees).toMatchObject([{ status: 'awaiting' }])
  })

  test('the first sign-in makes an account with its campaign, and later ones find it whatever the address', async () => {
    const person = newPerson()
    const { user } = await enter(person, { utm: { utm_source: 'vk' }, ref: 'friend', language: 'en' })
    expect(user).toMatchObject({
      name: 'Анна Белова',
      email: person.email,
      emailVerified: false,
      language: 'en',
    })
    expect((await enter({ ...person, email: newEmail() }, { ref: 'other' })).user).toEqual(user)
    expect(await server.services.db.select().from(users).where(eq(users.id, user.id))).toMatchObject([
      { utm: { utm_source: 'vk' }, ref: 'friend' },
    ])
    expect(await codeOf(server.guest.call(signUp, { body: { name: 'Захват', email: person.email } }))).toBe(
      'email_exists',
    )
    expect(
      await codeOf(server.guest.call(signIn, { body: { email: person.email, password: PASSWORD } })),
    ).toBe('no_password')
  })

  test('no e-mail, no sign-in', async () => {
    expect((await enter(newPerson({ email: undefined }))).code).toBe('social_no_email')
  })

  test('an identity joins an existing account only from inside it', async () => {
    const [owner, other] = [await server.account(), await server.account()]
    const person = newPerson({ email: owner.user.email.toUpperCase() })
    expect((await enter(person)).code).toBe('social_email_exists')
    expect(await codeOf(owner.call(startSocialLink, { body: { provider, password: 'wrong' } }))).toBe(
      'wrong_password',
    )
    expect(await link(owner, person)).toEqual({ ok: true })
    expect([(await enter(person)).user.id, (await link(other, person)).code]).toEqual([
      owner.user.id,
      'social_taken',
    ])
    await owner.call(unlinkSocial, { query: { provider } })
    expect((await enter(person)).code).toBe('social_email_exists')
  })

  test('a code is taken once, in time, and only from the browser and for the purpose that asked for it', async () => {
    const account = await server.account()
    const [trip, another] = [await travel(provider, newPerson()), await travel(provider, newPerson())]
    const refused = [
      await arrive({ ...trip, cookie: '' }),
      await arrive({ ...trip, cookie: another.cookie }),
      await arrive(trip, account),
      await arrive(await travel(provider, newPerson(), await server.account()), account),
    ]
    expect(refused.map(({ code }) => code)).toEqual(Array(4).fill('social_expired'))
    expect(
      (await arrive(another, undefined, { code: (await travel(provider, newPerson())).query.code })).code,
    ).toBe('social_failed')
    expect([(await arrive(trip)).user.name, (await arrive(trip)).code]).toEqual([
      'Анна Белова',
      'social_failed',
    ])
    server.travel(31 * 60_000)
    expect((await arrive(another)).code).toBe('social_expired')
  })
})

const socialAccount = async (person) =>
  new Caller(server.origin, (await arrive(await travel('vk', person))).accessToken)

test('a Yandex token of another application is refused', async () => {
  expect((await arrive(await travel('yandex', newPerson({ clientId: 'another' })))).code).toBe(
    'social_failed',
  )
})

test('the only way in cannot be removed until there is a password', async () => {
  const me = await socialAccount(newPerson())
  const unlink = () => codeOf(me.call(unlinkSocial, { query: { provider: 'vk' } }))
  expect(await unlink()).toBe('last_way_in')
  await me.call(changePassword, { body: { password: PASSWORD } })
  expect([await unlink(), await me.call(getAccount, {})]).toMatchObject([
    'done',
    { hasPassword: true, providers: [] },
  ])
})

test('with no password, deleting the account takes its address', async () => {
  const person = newPerson()
  const me = await socialAccount(person)
  const erase = (email) => codeOf(me.call(deleteAccount, { body: { email } }))
  expect([await erase(''), await erase(person.email)]).toEqual(['wrong_email', 'done'])
})

test('an earlier activation link does not open an account that a provider made', async () => {
  const person = newPerson()
  const { activateToken } = await server.guest.call(signUp, { body: { name: 'Захват', email: person.email } })
  await socialAccount(person)
  expect(
    await codeOf(
      server.guest.call(setPassword, {
        query: { activate_token: activateToken },
        body: { password: PASSWORD },
      }),
    ),
  ).toBe('link_invalid')
})

test('whoever named another’s address loses the account when its owner recovers it', async () => {
  const impostor = newPerson()
  await socialAccount(impostor)
  const send = vi.spyOn(server.services.mailer, 'send')
  expect(await server.guest.call(requestRecovery, { body: { email: impostor.email } })).toEqual({
    mailed: false,
  })
  const [, recovery_token] = /recovery\/(\S+)/.exec(send.mock.calls[0][0].text)
  await server.guest.call(recoverPassword, { query: { recovery_token }, body: { password: PASSWORD } })
  expect((await arrive(await travel('vk', impostor))).code).toBe('social_email_exists')
})

test('the rules of sign-up hold, and a provider that is not set up says so', async () => {
  const known = newPerson()
  await socialAccount(known)
  await server.restart({ SIGNUP: 'closed', YANDEX_CLIENT_ID: '' })
  expect((await arrive(await travel('vk', newPerson()))).code).toBe('signup_closed')
  expect((await arrive(await travel('vk', known))).user.email).toBe(known.email)
  expect(await codeOf(server.guest.call(startSocialSignIn, { body: { provider: 'yandex' } }))).toBe(
    'social_off',
  )
})

import { eq } from 'drizzle-orm'
import { strFromU8, unzipSync } from 'fflate'
import sharp from 'sharp'
import { afterAll, describe, expect, test } from 'vitest'
import { Caller, createMailedAccount, newEmail, PASSWORD, question } from '#e2e/harness/api.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom } from '#e2e/harness/room.ts'
import { content } from '#e2e/harness/slides.ts'
import { startSmtp } from '#e2e/harness/smtp.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import * as calls from '#schema/api/account.ts'
import { claimOperator, signIn, signUp } from '#schema/api/auth.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { copyPresentation, listLibrary } from '#schema/api/library.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { startSocialLink } from '#schema/api/social.ts'
import { users } from '#schema/db/accounts.ts'
import { operatorLink } from '../auth/operator.ts'
import { startSignIn } from '../auth/sign-ins.ts'
import { userRow } from './profile.ts'

const smtp = await startSmtp()
const server = await testServer({ SMTP_URL: smtp.url, PUBLIC_URL: 'https://quiz.example.org' })
afterAll(smtp.close)

const account = (language?) => createMailedAccount(server.origin, smtp, 'Учитель', language)
const codeOf = (call) =>
  call.then(
    () => 'done',
    ({ code }) => code,
  )
const enter = (email, password = PASSWORD) => server.guest.call(signIn, { body: { email, password } })
const isIn = async (caller) => (await caller.fetch(calls.getAccount, {})).ok
const tokenFor = (email) => smtp.to(email).link.split('/').at(-1)
const recover = (recovery_token, password = 'новый пароль') =>
  server.guest.call(calls.recoverPassword, { query: { recovery_token }, body: { password } })

async function recoveryToken({ user: { email } }) {
  expect(
    await server.guest.call(calls.requestRecovery, { body: { email, redirect: 'https://evil.example' } }),
  ).toEqual({ mailed: true })
  return tokenFor(email)
}

async function picture(user, background) {
  const png = await sharp({ create: { width: 4, height: 4, channels: 3, background } })
    .png()
    .toBuffer()
  const file = await user.call(uploadPicture, { file: new File([png], 'a.png'), query: {} })
  return { ...file, slide: content({ kind: 'image', file: file.id }) }
}

test('the profile changes only in what is given, and only in what is the user’s to change', async () => {
  const me = await account()
  const update = (body) => me.call(calls.updateAccount, { body })
  await update({ name: ' Мария  Ивановна ', usageFormat: 'university', operator: true, aiTokens: 99 })
  await update({ operator: true })
  expect(await update({ language: 'en' })).toEqual({
    ...me.user,
    name: 'Мария Ивановна',
    usageFormat: 'university',
    language: 'en',
  })
  expect(await codeOf(update({ name: ' ' }))).toBe('name_required')
})

describe('a change of password', () => {
  test('it needs the old one and a new one that differs', async () => {
    const me = await account()
    const change = (old_password, password) =>
      codeOf(me.call(calls.changePassword, { body: { old_password, password } }))
    expect([
      await change('', 'новый1'),
      await change('wrong', 'новый1'),
      await change(PASSWORD, ''),
      await change(PASSWORD, '12345'),
      await change(PASSWORD, PASSWORD),
    ]).toEqual([
      'old_password_required',
      'wrong_password',
      'new_password_required',
      'password_short',
      'password_same',
    ])
    for (let guess = 1; guess < 10; guess++) await change('wrong', 'новый1')
    expect(await change(PASSWORD, 'новый1')).toBe('too_many_attempts')
    const link = me.call(startSocialLink, { body: { provider: 'vk', password: PASSWORD } })
    expect(await codeOf(link)).toBe('too_many_attempts')
  })

  test('it ends the other sign-ins, their sockets and any recovery link, and keeps this one', async () => {
    const me = await account()
    const elsewhere = new Caller(server.origin, (await enter(me.user.email)).accessToken)
    const { presenter } = await openRoom(elsewhere, [question('Q', ['=A', 'B'])])
    const token = await recoveryToken(me)
    await me.call(calls.changePassword, { body: { old_password: PASSWORD, password: 'новый пароль' } })
    expect([await isIn(me), await isIn(elsewhere), await codeOf(recover(token))]).toEqual([
      true,
      false,
      'link_invalid',
    ])
    await until(presenter.store, ({ status }) => status !== 'online')
    expect([await codeOf(enter(me.user.email)), await codeOf(enter(me.user.email, 'новый пароль'))]).toEqual([
      'wrong_password',
      'done',
    ])
  })
})

test('a sign-in whose password is changed during its check gets nothing', async () => {
  const me = await account()
  const { passwordHash } = await userRow(server.services, me.user.id)
  await me.call(calls.changePassword, { body: { old_password: PASSWORD, password: 'новый пароль' } })
  expect(await codeOf(startSignIn(server.services, me.user.id, undefined, passwordHash))).toBe(
    'wrong_password',
  )
})

test('where mail is sent, an address that is not verified gets an invitation and no access', async () => {
  const [owner, claimant] = [await account(), await account()]
  await server.services.db.update(users).set({ emailVerified: false }).where(eq(users.id, claimant.user.id))
  const body = { presentation_id: await owner.createDeck(), email: claimant.user.email, role: 'editor' }
  expect(await owner.call(shareWith, { body })).toMatchObject({ mailed: true })
  expect((await claimant.call(listLibrary, { query: {} })).totalCount).toBe(0)
})

describe('recovery', () => {
  test.each([
    ['ru', 'Восстановление пароля в Ростре'],
    ['en', 'Reset your Rostra password'],
  ])(
    'the letter in %s has a link to this server, which works once and ends every sign-in',
    async (language, subject) => {
      const me = await account(language)
      const token = await recoveryToken(me)
      const { letters, link } = smtp.to(me.user.email)
      expect([letters.at(-1).subject, link]).toEqual([subject, `https://quiz.example.org/recovery/${token}`])
      expect(await server.guest.call(calls.checkRecoveryToken, { params: { token } })).toEqual({
        email: me.user.email,
      })
      expect(await codeOf(recover(token, '123'))).toBe('password_short')
      expect((await Promise.all([codeOf(recover(token)), codeOf(recover(token))])).sort()).toEqual([
        'done',
        'link_invalid',
      ])
      expect([await isIn(me), await codeOf(enter(me.user.email, 'новый пароль'))]).toEqual([false, 'done'])
    },
  )

  test('a link lasts an hour, a newer one replaces it, and letters are limited', async () => {
    const me = await account()
    const [older, newer] = [await recoveryToken(me), await recoveryToken(me)]
    expect(await codeOf(recover(older))).toBe('link_invalid')
    for (const _ of [3, 4, 5]) await recoveryToken(me)
    expect(await codeOf(recoveryToken(me))).toBe('too_many_attempts')
    const latest = tokenFor(me.user.email)
    server.travel(61 * 60_000)
    expect([await codeOf(recover(newer)), await codeOf(recover(latest))]).toEqual([
      'link_invalid',
      'link_invalid',
    ])
  })

  test('an address with no account is told so', async () => {
    expect(await codeOf(recoveryToken({ user: { email: newEmail() } }))).toBe('user_not_found')
  })
})

test('a new address takes effect by its link, inside the account that asked', async () => {
  const [me, other, email] = [await account(), await account(), newEmail()]
  const ask = (body) => codeOf(me.call(calls.changeEmail, { body }))
  expect([await ask({ email }), await ask({ email: other.user.email, password: PASSWORD })]).toEqual([
    'password_required',
    'email_exists',
  ])
  const oldRecovery = await recoveryToken(me)
  await ask({ email, password: PASSWORD })
  const body = { token: tokenFor(email) }
  expect([
    await codeOf(enter(email)),
    await codeOf(other.call(calls.confirmEmail, { body })),
    await codeOf(recover(body.token)),
  ]).toEqual(['user_not_found', 'link_invalid', 'link_invalid'])
  expect(await me.call(calls.confirmEmail, { body })).toMatchObject({ email, emailVerified: true })
  expect([await codeOf(enter(email)), await codeOf(recover(oldRecovery))]).toEqual(['done', 'link_invalid'])
})

test('my data has my decks, pictures, groups and results, and no secret or deck of anyone else', async () => {
  const [me, colleague] = [await account(), await account()]
  const theirs = await colleague.createDeck(undefined, 'Чужая')
  await colleague.call(shareWith, { body: { presentation_id: theirs, email: me.user.email, role: 'editor' } })
  const { id: file, slide } = await picture(me, 'red')
  const group = await me.createGroup(['Иван Петров petrov@school.example'])
  const room = await openRoom(me, [question('Два и два?', ['=4', '5']), slide])
  const phone = await room.join('Аня')
  await room.presenter.show(0)
  await choose(phone, '4')

  const archive = unzipSync(new Uint8Array(await (await me.fetch(calls.downloadAccount, {})).arrayBuffer()))
  const json = (path) => JSON.parse(strFromU8(archive[path]))
  const [deck, results] = [`presentations/${room.deckId}.json`, `sessions/${room.session.id}-1.json`]
  expect(Object.keys(archive).sort()).toEqual([
    'account.json',
    'ai-generations.json',
    'ai-tokens.json',
    'folders.json',
    `groups/${group}.json`,
    'notifications.json',
    'payments.json',
    `pictures/${file}.png`,
    deck,
    results,
  ])
  expect(json('account.json')).toMatchObject({ email: me.user.email, name: 'Учитель' })
  expect(strFromU8(archive['account.json'])).not.toMatch(/argon|hash/i)
  expect(json(deck).slides[0]).toMatchObject({ title: 'Два и два?', options: [{ correct: true }, {}] })
  expect(json(results).participants).toMatchObject([{ name: 'Аня', score: 1 }])
  expect(json(`groups/${group}.json`).members).toMatchObject([{ surname: 'Петров' }])
  expect((await sharp(archive[`pictures/${file}.png`]).metadata()).width).toBe(4)
})

test('a deleted account takes all that it owned, leaves others’ copies whole, and frees its address', async () => {
  const [me, colleague] = [await account(), await account()]
  const pictures = [await picture(me, 'red'), await picture(me, 'blue')]
  await me.createDeck([pictures[1].slide])
  const group = await me.createGroup(['Иван Петров petrov@school.example'])
  const room = await openRoom(me, [pictures[0].slide], { setup: { id_user_group: group } })
  const phone = await room.join('', 'petrov@school.example')
  await me.call(shareWith, {
    body: { presentation_id: room.deckId, email: colleague.user.email, role: 'editor' },
  })
  const copy = await colleague.call(copyPresentation, { params: { id: room.deckId }, query: {} })

  const erase = (body) => codeOf(me.call(calls.deleteAccount, { body }))
  expect([await erase({ email: me.user.email }), await erase({ password: 'wrong' })]).toEqual([
    'password_required',
    'wrong_password',
  ])
  expect([await erase({ password: PASSWORD }), await isIn(me), await codeOf(enter(me.user.email))]).toEqual([
    'done',
    false,
    'user_not_found',
  ])
  await until(phone.store, ({ status }) => status === 'not_found')
  expect((await colleague.call(listLibrary, { query: {} })).presentations).toMatchObject([{ id: copy.id }])
  expect(await Promise.all(pictures.map(async ({ url }) => (await fetch(server.origin + url)).ok))).toEqual([
    true,
    false,
  ])
  expect(await codeOf(server.guest.call(signUp, { body: { name: 'Снова', email: me.user.email } }))).toBe(
    'done',
  )
})

test.each([
  ['verified', true],
  ['unverified', false],
])(
  'a deleted account’s seats in others’ sessions go only with a proven address, and never in a group: %s',
  async (_, emailVerified) => {
    const [me, teacher] = [await account(), await account()]
    const { email } = me.user
    await server.services.db.update(users).set({ emailVerified }).where(eq(users.id, me.user.id))
    const slides = [question('Q', ['=A', 'B'])]
    const id_user_group = await teacher.createGroup([`Иван Петров ${email}`])
    const [open, graded] = [
      await openRoom(teacher, slides),
      await openRoom(teacher, slides, { setup: { id_user_group } }),
    ]
    const phone = await open.join('Ваня', email.toUpperCase())
    await open.join('Аня', 'anya@school.example')
    await graded.join('', email)
    await open.presenter.show(0)
    await choose(phone, 'A')
    await open.presenter.finish()

    await me.call(calls.deleteAccount, { body: { password: PASSWORD } })
    expect((await open.results()).participants).toMatchObject([
      emailVerified ? { erased: true, email: null, score: 1 } : { name: 'Ваня', email, score: 1 },
      { name: 'Аня', erased: false },
    ])
    expect((await graded.results()).participants).toMatchObject([{ email, erased: false }])
  },
)

test('when the operator leaves, there is a new link for the next one', async () => {
  const operator = await account()
  const first = await operatorLink(server.services)
  await operator.call(claimOperator, { body: { token: first.split('/').at(-1) } })
  await operator.call(calls.deleteAccount, { body: { password: PASSWORD } })
  const second = await operatorLink(server.services)
  expect(second).not.toBe(first)
  expect(
    await (await account()).call(claimOperator, { body: { token: second.split('/').at(-1) } }),
  ).toMatchObject({ operator: true })
})

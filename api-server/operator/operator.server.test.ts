// With billing off: the operator's page does not depend on it.

import { eq } from 'drizzle-orm'
import { beforeAll, expect, test } from 'vitest'
import { PASSWORD, question } from '#e2e/harness/api.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { getAccount, recoverPassword } from '#schema/api/account.ts'
import { signIn } from '#schema/api/auth.ts'
import { listPublic } from '#schema/api/explore.ts'
import { copyPresentation } from '#schema/api/library.ts'
import { listNotifications } from '#schema/api/notifications.ts'
import * as calls from '#schema/api/operator.ts'
import { listSlides } from '#schema/api/presentations.ts'
import { getResults } from '#schema/api/reports.ts'
import { createSession, getSession, restartSession } from '#schema/api/sessions.ts'
import { setVisible } from '#schema/api/settings.ts'
import { createShareLink, getSharedDeck, shareWith } from '#schema/api/sharing.ts'
import { users } from '#schema/db/accounts.ts'
import { payments } from '#schema/db/billing.ts'
import { endForbiddenSessions } from '../sessions/end-forbidden.ts'

const server = await testServer({
  AI_BASE_URL: 'http://127.0.0.1:9/v1',
  AI_MODEL: 'qwen3',
  AI_API_KEY: 'top-secret',
})
let operator = server.guest
beforeAll(async () => {
  operator = await server.account('Operator')
  await server.services.db.update(users).set({ operator: true }).where(eq(users.id, operator.user.id))
})

const find = async (search) => (await operator.call(calls.findUsers, { query: { search } })).users
const on = ({ user }, contract, body) => operator.call(contract, { params: { id: user.id }, body })
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString()

async function published(name) {
  const owner = await server.account()
  const id = await owner.createDeck(undefined, name)
  await owner.call(setVisible, { body: { id, visible: true } })
  const { code, link } = await owner.call(createShareLink, { query: { presentation_id: id } })
  const status = async (caller, contract, query) => (await caller.fetch(contract, { query })).status
  const exposure = async () => [
    (await operator.call(listPublic, { query: { search: name } })).totalCount,
    await status(operator, listSlides, { presentation_id: id }),
    await status(server.guest, getSharedDeck, { code }),
  ]
  return { owner, id, link, exposure }
}

test('users are found by any part of a name or an address, and show no secret', async () => {
  const { user } = await server.account('Пётр Щукин')
  for (const search of ['ЩУКИН петр', user.email.slice(0, 10).toUpperCase()])
    expect(await find(search)).toMatchObject([
      { id: user.id, id_tariff: 5, presentations: 0, blocked: false },
    ])
  expect(await find('%')).toEqual([])
  expect(await (await operator.fetch(calls.findUsers, { query: {} })).text()).not.toMatch(
    /passwordHash|storageKey/,
  )
})

test('a plan and tokens are granted', async () => {
  const me = await server.account()
  for (const days of [-1, 4000])
    await expect(on(me, calls.grantPlan, { id_tariff: 3, until: inDays(days) })).rejects.toMatchObject({
      code: 'grant_date',
    })
  await on(me, calls.grantPlan, { id_tariff: 3, until: inDays(30) })
  await on(me, calls.grantTokens, { tokens: 40 })
  expect(await find(me.user.email)).toMatchObject([{ id_tariff: 3, grant: { id_tariff: 3 }, aiTokens: 340 }])
  await on(me, calls.revokePlan)
  expect(await find(me.user.email)).toMatchObject([{ id_tariff: 5, grant: null }])
  await expect(on({ user: { id: 999_999 } }, calls.grantTokens, { tokens: 1 })).rejects.toMatchObject({
    status: 404,
  })
})

test('a blocked account is put out at once, cannot come back by any way, and shows the public nothing', async () => {
  const { owner, exposure } = await published('Quokka')
  const room = await openRoom(owner, [question('Q', ['=A', 'B'])])
  const signInAgain = () =>
    server.guest.call(signIn, { body: { email: owner.user.email, password: PASSWORD } })
  await on(owner, calls.blockUser, { blocked: true })
  await expect(owner.call(getAccount, {})).rejects.toMatchObject({ status: 401 })
  await until(room.presenter.store, ({ status }) => status !== 'online')
  await expect(signInAgain()).rejects.toMatchObject({ code: 'account_blocked' })
  const recovery_token = (await on(owner, calls.makeRecoveryLink)).link.replace(/.*\//, '')
  await expect(
    server.guest.call(recoverPassword, { query: { recovery_token }, body: { password: PASSWORD } }),
  ).rejects.toMatchObject({ code: 'account_blocked' })
  expect(await exposure()).toEqual([0, 404, 404])

  await on(owner, calls.blockUser, { blocked: false })
  await signInAgain()
  expect(await exposure()).toEqual([1, 200, 200])
  await expect(on(operator, calls.blockUser, { blocked: true })).rejects.toMatchObject({
    code: 'block_operator',
  })
})

test('blocking ends the account’s sessions and its decks’ embeds, keeps their results, and leaves a colleague’s lesson', async () => {
  const [owner, colleague] = [await server.account(), await server.account()]
  const room = await openRoom(owner, [question('Q', ['=A', 'B'])])
  const phone = await room.join('Аня')
  await room.presenter.show(0)
  await choose(phone, 'A')
  const theirs = await colleague.createDeck([question('Q', ['=A', 'B'])])
  for (const [from, to, presentation_id] of [
    [owner, colleague, room.deckId],
    [colleague, owner, theirs],
  ])
    await from.call(shareWith, { body: { presentation_id, email: to.user.email, role: 'editor' } })
  const start = (who, id_presentation, more = {}) =>
    who.call(createSession, { body: { id_presentation, ...more } })
  const all = [
    room.session,
    await start(owner, theirs, { mode: 'delayed', date_start: inDays(1) }),
    await start(colleague, room.deckId, { mode: 'embed' }),
    await start(colleague, room.deckId),
  ]
  const running = () =>
    Promise.all(
      all.map(
        async ({ code }) => (await colleague.call(getSession, { query: { session_code: code } })).running,
      ),
    )

  await on(owner, calls.blockUser, { blocked: true })
  expect(await running()).toEqual([false, false, false, true])
  await until(phone.store, ({ stage }) => stage?.phase === 'finished')
  const { participants } = await colleague.call(getResults, { query: { session_id: room.session.id } })
  expect(participants).toMatchObject([{ name: 'Аня', score: 1 }])
  await expect(start(colleague, room.deckId, { mode: 'embed' })).rejects.toMatchObject({
    code: 'deck_barred',
  })

  await colleague.call(restartSession, { query: { session_id: room.session.id } })
  await endForbiddenSessions(server.services)
  expect(await running()).toEqual([true, false, false, true])
})

test('an embed is found by its link, and unpublishing ends it, and holds for new copies but not for earlier ones', async () => {
  const owner = await server.account()
  const id = await owner.createDeck([question('Q', ['=A', 'B'])], 'Numbat')
  const start = (mode) => owner.call(createSession, { body: { id_presentation: id, mode } })
  const copy = () => owner.call(copyPresentation, { params: { id }, query: {} })
  const publish = (deck) => owner.call(setVisible, { body: { id: deck.id, visible: true } })
  const found = async (search) =>
    (await operator.call(calls.findPublished, { query: { search } })).presentations
  const isRunning = async ({ code }) =>
    (await owner.call(getSession, { query: { session_code: code } })).running
  const [earlier, lesson] = [await copy(), await start('managed')]
  expect(await found('numbat')).toEqual([])
  const embed = await start('embed')
  expect(await found(embed.embed_link)).toMatchObject([{ id, visible: false, link: `/embed/${embed.code}` }])

  await operator.call(calls.barDeck, { params: { id }, body: { barred: true } })
  expect([await isRunning(embed), await isRunning(lesson)]).toEqual([false, true])
  for (const attempt of [
    () => start('embed'),
    () => owner.call(restartSession, { query: { session_id: embed.id } }),
    async () => publish(await copy()),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: 'deck_barred' })
  await publish(earlier)
})

test('a recovery link works once, and does not verify the address', async () => {
  const me = await server.account()
  const recovery_token = (await on(me, calls.makeRecoveryLink)).link.replace(/.*\/recovery\//, '')
  const recover = () =>
    server.guest.call(recoverPassword, { query: { recovery_token }, body: { password: 'another' } })
  expect((await recover()).user).toMatchObject({ id: me.user.id, emailVerified: false })
  await expect(recover()).rejects.toMatchObject({ code: 'link_invalid' })
})

test('an unpublished deck stays its owner’s, and cannot be published until that is lifted', async () => {
  const { owner, id, link, exposure } = await published('Axolotl')
  const hidden = await owner.createDeck(undefined, 'Axolotl, private')
  const bar = (deck, barred) => operator.call(calls.barDeck, { params: { id: deck }, body: { barred } })
  for (const search of ['axolotl', link, owner.user.email])
    expect(await operator.call(calls.findPublished, { query: { search } })).toMatchObject({
      presentations: [{ id }],
      totalCount: 1,
    })
  await expect(bar(hidden, true)).rejects.toMatchObject({ status: 404 })

  await bar(id, true)
  expect(await exposure()).toEqual([0, 404, 404])
  const publish = () => owner.call(setVisible, { body: { id, visible: true } })
  for (const call of [publish, () => owner.call(createShareLink, { query: { presentation_id: id } })])
    await expect(call()).rejects.toMatchObject({ code: 'deck_barred' })
  expect((await owner.call(listNotifications, { query: {} })).notifications).toMatchObject([
    { kind: 'deck_barred', subject: 'Axolotl' },
  ])

  await bar(id, false)
  expect(await exposure()).toEqual([0, 404, 404])
  await publish()
  expect(await exposure()).toEqual([1, 200, 404])
})

test('promo codes are checked, changed, and deleted only while unused', async () => {
  const body = { code: 'sept-1', kind: 'percent', value: 20 }
  const create = (changes) => operator.call(calls.createPromoCode, { body: { ...body, ...changes } })
  const [{ id }, spare] = [await create({}), await create({ code: 'SPARE' })]
  for (const [changes, code] of [
    [{ code: 'SEPT-1 ' }, 'promo_exists'],
    [{ code: '<b>' }, 'promo_form'],
    [{ value: 101 }, 'promo_value'],
    [{ kind: 'sum', value: 99 }, 'promo_value'],
    [{ maxUses: 0 }, 'promo_uses'],
  ])
    await expect(create(changes)).rejects.toMatchObject({ code })
  await expect(operator.call(calls.changePromoCode, { params: spare, body })).rejects.toMatchObject({
    code: 'promo_exists',
  })

  const times = { repeatUntil: new Date(), checkAt: new Date() }
  const used = {
    promoId: id,
    goods: { kind: 'tokens', tokens: 50 },
    price: 100,
    amount: 100,
    status: 'succeeded',
  }
  await server.services.db.insert(payments).values({ ...used, ...times, language: 'ru' })
  await expect(operator.call(calls.deletePromoCode, { params: { id } })).rejects.toMatchObject({
    code: 'promo_in_use',
  })
  await operator.call(calls.deletePromoCode, { params: spare })
  expect((await operator.call(calls.listPromoCodes, { query: {} })).promoCodes).toMatchObject([
    { code: 'SEPT-1', uses: 1 },
  ])
})

test('outside services are listed without their keys', async () => {
  const listed = await operator.call(calls.listServices, {})
  expect(listed.services).toContainEqual({ name: 'text', on: true, detail: 'qwen3' })
  expect(listed.services).toContainEqual({ name: 'yookassa', on: false, detail: null })
  expect(JSON.stringify(listed)).not.toMatch(/top-secret|postgres@/)
})

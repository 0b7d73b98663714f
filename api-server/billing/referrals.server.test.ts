import { expect, test } from 'vitest'
import { newEmail, PASSWORD } from '#e2e/harness/api.ts'
import { BASIC, testShop, tokens } from '#e2e/harness/shop.ts'
import { deleteAccount } from '#schema/api/account.ts'
import { setPassword, signUp } from '#schema/api/auth.ts'
import { getReferrals } from '#schema/api/billing.ts'
import { refundPayment } from '#schema/api/operator.ts'

const shop = await testShop()
const { server, kassa, customer } = shop
const referrals = (me) => me.call(getReferrals, { query: {} })
const bonusesOf = (...people) => Promise.all(people.map(async (me) => (await me.user()).bonuses))

test('an invitee awaits a purchase in money, and then both are credited once', async () => {
  const inviter = await customer()
  const invitee = await customer({ ref: await inviter.refCode() })
  await invitee.order(BASIC, { promo_code: (await shop.promo({ value: 100 })).code })
  expect(await referrals(inviter)).toMatchObject({
    earned: 0,
    invitees: [{ status: 'awaiting', bonuses: 0 }],
  })

  const orders = [await invitee.order(tokens(50)), await invitee.order(tokens(60))]
  for (const { remote } of orders) await kassa.pay(remote)
  await Promise.all(orders.map(invitee.comeBack))
  expect(await bonusesOf(inviter, invitee)).toEqual([200, 100])
  await invitee.call(deleteAccount, { body: { password: PASSWORD } })
  expect(await referrals(inviter)).toMatchObject({
    earned: 200,
    invitees: [{ status: 'credited', bonuses: 200 }],
  })
  expect(await inviter.news()).toEqual(['bonuses_credited'])
})

test('a refund takes the rewards back, and the next purchase earns none', async () => {
  const inviter = await customer()
  const invitee = await customer({ ref: await inviter.refCode() })
  const { id, amount } = await invitee.buy(BASIC)
  await inviter.buy(tokens(50), { use_bonuses: true })
  await shop.operator.call(refundPayment, { params: { id }, body: { amount } })
  await invitee.buy(BASIC)
  expect(await bonusesOf(inviter, invitee)).toEqual([0, 0])
  expect((await referrals(inviter)).earned).toBe(50)
})

test.each([
  ['ivan.petrov@gmail.com', 'ivanpetrov+two@googlemail.com'],
  ['ivan-petrov@yandex.ru', 'ivan.petrov@ya.ru'],
  ['ivan@school.example', 'ivan+1@school.example'],
])('%s cannot invite %s', async (own, other) => {
  const inviter = await customer({ email: own })
  await customer({ email: other, ref: await inviter.refCode() })
  expect((await referrals(inviter)).totalCount).toBe(0)
})

test('nobody invites themselves from their own browser, or with their own card', async () => {
  const inviter = await customer({ device: 'phone' })
  const ref = await inviter.refCode()
  await (await inviter.caller()).fetch(getReferrals, { query: {} }, { fingerprint: 'laptop' })
  for (const device of ['phone', 'laptop']) await customer({ ref, device })
  const twin = await customer({ ref, device: 'tablet' })
  expect((await referrals(inviter)).totalCount).toBe(1)

  for (const me of [inviter, twin]) await me.buy(tokens(50), {}, { last4: '4444' })
  expect(await bonusesOf(inviter, twin)).toEqual([0, 0])
  expect((await referrals(inviter)).totalCount).toBe(0)
})

test('a sign-up with an unknown code goes through, and is offered the plan that it asked about', async () => {
  const body = { name: 'N', email: newEmail(), ref: 'nobody', id_tariff: 7 }
  const query = { activate_token: (await server.guest.call(signUp, { body })).activateToken }
  const granted = await server.guest.call(setPassword, { query, body: { password: PASSWORD, id_tariff: 5 } })
  expect(granted).toMatchObject({ offer: 7, tariffDescription: { id: 5 }, user: { activePayments: false } })
})

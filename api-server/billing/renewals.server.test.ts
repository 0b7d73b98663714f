import { eq } from 'drizzle-orm'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { BASIC, DAY, HOUR, PREMIUM, testShop } from '#e2e/harness/shop.ts'
import { startSmtp } from '#e2e/harness/smtp.ts'
import { cancelRenewal } from '#schema/api/billing.ts'
import { blockUser } from '#schema/api/operator.ts'
import { payments } from '#schema/db/billing.ts'
import { addMonths } from '#schema/plans/term.ts'
import { tendRenewals } from './renewals.ts'
import { saveSubscription, subscriptionOf } from './subscription.ts'

const smtp = await startSmtp()
afterAll(smtp.close)
const shop = await testShop({}, smtp)
const { server, kassa, customer } = shop

async function subscriber(order = {}, language = 'en') {
  const me = await customer({ language })
  const first = await me.buy(BASIC, { renew: true, ...order }, { last4: '4477' })
  const end = Date.parse((await me.user()).validUntil)
  return {
    ...{ ...me, end },
    /** Goes to that long after the first month's end, and a minute more. */
    reach: (ms: number) => shop.pass(end + ms + 60_000 - kassa.now()),
    charges: () =>
      [...kassa.payments.values()].filter(
        ({ id, payment_method }) => id !== first.remote && payment_method?.id === first.remote,
      ),
  }
}

async function noticed(order) {
  const me = await subscriber(order)
  await me.reach(-4 * DAY)
  return me
}

const letterAbout = (me, subject) =>
  vi.waitUntil(() => smtp.to(me.email).letters.find((letter) => subject.test(letter.subject)), 10_000)

test('a plan is announced by mail, and then renewed once from its end, at the list price', async () => {
  const me = await subscriber({ promo_code: (await shop.promo({ value: 50 })).code }, 'ru')
  expect((await me.billing()).renewal).toMatchObject({
    amount: 490_00,
    method: '•••• 4477',
    date: new Date(me.end - DAY).toISOString(),
  })
  await me.reach(-4 * DAY)
  expect((await letterAbout(me, /Скоро продлим/)).text).toMatch(
    /спишем 490\s₽ за продление тарифа «Базовый».*\/payments\/info/s,
  )
  await me.reach(-2 * DAY)
  expect(me.charges()).toEqual([])

  server.travel(DAY)
  await Promise.all([1, 2, 3].map(() => tendRenewals(server.services)))
  expect(Date.parse((await me.user()).validUntil)).toBe(addMonths(me.end, 1))
  expect(me.charges()).toMatchObject([{ status: 'succeeded', amount: { value: '490.00' } }])
  expect((await me.history())[0]).toMatchObject({ renewal: true, status: 'succeeded' })
  expect(await me.news()).toEqual(['plan_paid', 'renewal_soon', 'plan_renewed'])
})

test.each([
  [900_00, '490.00'],
  [300_00, '300.00'],
])('when the price becomes %i kopecks, a renewal takes %s', async (price, value) => {
  const me = await subscriber()
  const { prices } = server.services.config.billing.priceList.plans[6]
  const before = prices[1]
  onTestFinished(() => void Object.assign(prices, { 1: before }))
  prices[1] = price
  for (const ms of [-4 * DAY, -DAY]) await me.reach(ms)
  expect(me.charges()).toMatchObject([{ amount: { value } }])
})

test('a renewal takes no more than its letter said, though a sale has ended since', async () => {
  const me = await subscriber()
  const { prices } = server.services.config.billing.priceList.plans[6]
  onTestFinished(() => void Object.assign(prices, { 1: 490_00 }))
  prices[1] = 300_00
  await me.reach(-4 * DAY)
  prices[1] = 490_00
  await me.reach(-DAY)
  expect(me.charges()).toMatchObject([{ amount: { value: '300.00' } }])
  expect((await me.billing()).renewal.amount).toBe(490_00)
})

test('a declined renewal is tried three times, with a letter each time, and then stops', async () => {
  const me = await noticed()
  kassa.declinesRenewals = 'insufficient_funds'
  await me.reach(-DAY)
  expect((await me.billing()).renewal.failures).toBe(1)
  expect((await letterAbout(me, /could not be renewed/)).text).toContain('We could not charge ₽490')
  for (const hours of [12, 11, 47]) await shop.pass(hours * HOUR)
  expect(me.charges()).toHaveLength(2)
  for (const hours of [1, 200]) await shop.pass(hours * HOUR)
  expect(me.charges()).toHaveLength(3)
  expect(await me.billing()).toMatchObject({
    renewal: null,
    renewalStopped: 'failed',
    expired: { id_tariff: 6 },
    user: { idTariffDescription: 5 },
  })
  expect((await me.news()).slice(2)).toEqual(['renewal_failed', 'renewal_failed', 'renewal_stopped'])
})

test('a retry that succeeds leaves no gap', async () => {
  const me = await noticed()
  kassa.declinesRenewals = 'insufficient_funds'
  await me.reach(-DAY)
  kassa.mend()
  await shop.pass(23 * HOUR)
  expect(await me.billing()).toMatchObject({
    renewal: { failures: 0 },
    user: { validUntil: new Date(addMonths(me.end, 1)).toISOString() },
  })
})

test('a card whose permission is revoked is not tried again', async () => {
  const me = await noticed()
  kassa.declinesRenewals = 'permission_revoked'
  for (const ms of [-DAY, 3 * DAY]) await me.reach(ms)
  expect(me.charges()).toHaveLength(1)
})

test('cancelling keeps the plan to its end, and nothing more is charged', async () => {
  const me = await subscriber()
  const open = await me.order({ ...BASIC, months: 3 }, { renew: true })
  await me.call(cancelRenewal)
  await me.reach(-DAY)
  expect(await me.billing()).toMatchObject({
    renewal: null,
    renewalStopped: 'cancelled',
    user: { idTariffDescription: 6 },
  })
  expect(await me.news()).toEqual(['plan_paid', 'plan_ending'])
  await kassa.pay(open.remote)
  await me.comeBack(open)
  expect((await me.billing()).renewal).toBeNull()
  expect(me.charges()).toEqual([])
})

test('after an outage the notice still comes a day before the charge', async () => {
  const me = await subscriber()
  for (const ms of [0, 23 * HOUR]) await me.reach(ms)
  expect([await me.news(), me.charges()]).toEqual([['plan_paid', 'renewal_soon'], []])
  await shop.pass(2 * HOUR)
  expect(me.charges()).toHaveLength(1)
})

test('a blocked account is not charged, nor is one whose plan ended long ago', async () => {
  const me = await noticed()
  const block = (blocked) => shop.operator.call(blockUser, { params: { id: me.id }, body: { blocked } })
  await block(true)
  await me.reach(0)
  server.travel(20 * DAY)
  await block(false)
  await shop.pass(0)
  expect([(await me.billing()).renewal, me.charges()]).toEqual([null, []])
})

test.each([
  ['within the day, by its key', HOUR],
  ['after the key is forgotten, by a search', 30 * HOUR],
])('a charge whose answers were all 500 is found %s', async (_, later) => {
  const me = await noticed()
  kassa.faults.push('lost', 'down', 'down')
  await me.reach(-DAY)
  expect([(await me.history())[0].status, (await me.billing()).renewal.date]).toEqual(['pending', null])
  await shop.pass(later)
  expect(me.charges()).toHaveLength(1)
  expect((await me.news()).slice(2)).toEqual(['plan_renewed'])
})

test.each([
  ['at once', 60_000],
  ['after YooKassa has forgotten the key', 30 * HOUR],
])(
  'a server that is restored %s from a backup before a renewal does not charge it again',
  async (_, later) => {
    const { db } = server.services
    const me = await noticed()
    const backedUp = await subscriptionOf(db, me.id)
    await me.reach(-DAY)
    await db.delete(payments).where(eq(payments.id, (await me.history())[0].id))
    await saveSubscription(db, backedUp)
    await shop.pass(later)
    expect(me.charges()).toHaveLength(1)
    expect((await me.history())[0]).toMatchObject({ renewal: true, status: 'succeeded' })
    expect(Date.parse((await me.user()).validUntil)).toBeGreaterThanOrEqual(addMonths(me.end, 1))
  },
)

test('a charge that never reached YooKassa is not sent after a cancellation', async () => {
  const me = await noticed()
  kassa.faults.push('down', 'down', 'down')
  await me.reach(-DAY)
  await me.call(cancelRenewal)
  await shop.pass(HOUR)
  expect([(await me.history())[0].status, me.charges()]).toEqual(['canceled', []])
})

test('a charge that never reached YooKassa is not sent while billing is off', async () => {
  const me = await noticed()
  kassa.faults.push('down', 'down', 'down')
  await me.reach(-DAY)
  const { billing } = server.services.config
  onTestFinished(() => void Object.assign(billing, { on: true }))
  billing.on = false
  await shop.pass(HOUR)
  expect(me.charges()).toEqual([])
  billing.on = true
  await shop.pass(HOUR)
  expect(me.charges()).toHaveLength(1)
})

test('a refusal of a repeat does not hide the charge before it', async () => {
  const me = await noticed()
  kassa.faults.push('lost', 'unauthorised', 'unauthorised')
  await me.reach(-DAY)
  for (const ms of [60_000, HOUR, 3 * DAY]) await shop.pass(ms)
  expect(me.charges()).toHaveLength(1)
  expect((await me.news()).slice(2)).toEqual(['plan_renewed'])
})

test('a late renewal of the old plan buys time on the one that was chosen meanwhile', async () => {
  const me = await noticed()
  kassa.faults.push('lost', 'down', 'down')
  await me.reach(-DAY)
  await me.buy(PREMIUM)
  const before = Date.parse((await me.user()).validUntil)
  await shop.pass(HOUR)
  const { user, renewal } = await me.billing()
  expect([user.idTariffDescription, renewal]).toEqual([7, null])
  expect((Date.parse(user.validUntil) - before) / DAY).toBeCloseTo(
    ((addMonths(kassa.now(), 1) - kassa.now()) / DAY) * (490 / 990),
    0,
  )
})

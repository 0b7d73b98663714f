import { expect, test } from 'vitest'
import { BASIC, DAY, testShop, tokens } from '#e2e/harness/shop.ts'
import { refundPayment } from '#schema/api/operator.ts'
import { dayOf, post } from '../tokens/ledger.ts'
import { reconcileRefunds } from './reconcile.ts'

const shop = await testShop()
const { server, kassa, customer } = shop
const refund = ({ id }, amount, refunded = 0) =>
  shop.operator.call(refundPayment, { params: { id }, body: { amount, refunded } })
const endOf = async (me) => Date.parse((await me.user()).validUntil)

test('a whole refund ends the plan and its renewal, and returns the bonuses', async () => {
  const me = await shop.withBonuses()
  const payment = await me.buy(BASIC, { renew: true, use_bonuses: true })
  expect(await refund(payment, 290_00)).toMatchObject({ refunded: 290_00 })
  expect(await me.billing()).toMatchObject({ renewal: null, user: { idTariffDescription: 5, bonuses: 200 } })
  expect((await me.news()).at(-1)).toBe('payment_refunded')
})

test('a partial refund has a receipt, takes its share of the time, and is made once', async () => {
  const me = await customer()
  const payment = await me.buy(BASIC)
  const [start, end] = [kassa.now(), await endOf(me)]
  kassa.faults.push('lost', 'down', 'down')
  await expect(refund(payment, 245_00)).rejects.toMatchObject({ code: 'refund_unknown' })
  await expect(refund(payment, 245_00)).rejects.toMatchObject({ code: 'payment_changed' })
  const made = kassa.refunds.filter(({ payment_id }) => payment_id === payment.remote)
  expect(made.map(({ id }) => kassa.requests.get(id).receipt.customer.email)).toEqual([me.email])
  expect(((await endOf(me)) - start) / (end - start)).toBeCloseTo(0.5, 3)
})

test('a refund of a month that is used up leaves the next one alone', async () => {
  const me = await customer()
  const old = await me.buy(BASIC)
  server.travel(40 * DAY)
  await me.buy(BASIC, { renew: true })
  const before = await me.billing()
  await refund(old, 490_00)
  expect(await me.billing()).toEqual(before)
})

test('refunded tokens are taken back as far as they are unspent, and never out of the allowance', async () => {
  const me = await customer()
  const payment = await me.buy(tokens(100))
  await post(server.services.db, { userId: me.id, kind: 'reserve', amount: -70, day: dayOf(kassa.now()) })
  server.travel(40 * DAY)
  await me.buy(BASIC)
  expect((await me.user()).aiTokens).toBe(230)
  await refund(payment, 200_00)
  expect((await me.user()).aiTokens).toBe(200)
})

test('a declined refund changes nothing, and can be tried again', async () => {
  const me = await customer()
  const payment = await me.buy(tokens(100))
  for (const amount of [0, 50, 199_50, 200_01])
    await expect(refund(payment, amount)).rejects.toMatchObject({ code: 'refund_amount' })
  kassa.declinesRefunds = true
  await expect(refund(payment, 200_00)).rejects.toMatchObject({ code: 'refund_declined' })
  expect((await me.user()).aiTokens).toBe(100)
  kassa.mend()
  await refund(payment, 200_00)
  expect((await me.user()).aiTokens).toBe(0)
})

test('a refund in YooKassa’s cabinet is found with no webhook, even after a month off', async () => {
  const me = await customer()
  const payment = await me.buy(tokens(100))
  await reconcileRefunds(server.services)
  kassa.refund(payment.remote, 200_00)
  server.travel(30 * DAY)
  await reconcileRefunds(server.services)
  expect((await me.user()).aiTokens).toBe(0)
})

test.each([
  ['a month that was added to a year', [12, 1], 1],
  ['a month that a year was added to', [1, 12], 0],
  ['a year that was added to a month', [1, 12], 1],
])('a refund of %s takes its own days, though their prices differ', async (_, periods, which) => {
  const me = await customer()
  const [ends, made] = [[kassa.now()], []]
  for (const months of periods) {
    made.push(await me.buy({ ...BASIC, months }))
    ends.push(await endOf(me))
  }
  await refund(made[which], 100_00)
  await refund(made[which], made[which].amount - 100_00, 100_00)
  expect((ends[2] - (await endOf(me))) / DAY).toBeCloseTo((ends[which + 1] - ends[which]) / DAY, 2)
})

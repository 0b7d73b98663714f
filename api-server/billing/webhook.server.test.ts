// However the news of a payment comes, or fails to, the payment ends with one credit or none.

import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { DAY, HOUR, testShop, tokens } from '#e2e/harness/shop.ts'
import { findPayments, refundPayment } from '#schema/api/operator.ts'

const shop = await testShop()
const { server, kassa, customer, webhook } = shop

async function ordered() {
  const me = await customer()
  const order = await me.order(tokens(100))
  const saying = (status, object = {}) => ({
    ...{ type: 'notification', event: `payment.${status}` },
    object: { ...kassa.payments.get(order.remote), status, ...object },
  })
  return { me, order, saying, balance: async () => (await me.user()).aiTokens }
}

test('duplicate webhooks, a return and the job, all at once, credit once', async () => {
  const { me, order, balance } = await ordered()
  await kassa.pay(order.remote)
  const copies = Array.from({ length: 6 }, () => webhook(kassa.notifications.at(-1)))
  await Promise.all([...copies, me.comeBack(order), shop.pass(60_000)])
  expect(await Promise.all(copies)).toEqual(copies.map(() => 200))
  expect([await balance(), await me.news()]).toEqual([100, ['tokens_paid']])
})

test('webhooks in the wrong order end as those in the right one', async () => {
  const { me, order, saying, balance } = await ordered()
  const early = saying('waiting_for_capture')
  await kassa.pay(order.remote)
  kassa.refund(order.remote, 50_00)
  for (const notification of [...kassa.notifications.slice(-2).reverse(), early]) await webhook(notification)
  expect([await balance(), await me.history()]).toMatchObject([
    75,
    [{ status: 'succeeded', refunded: 50_00 }],
  ])
})

test('a forged webhook changes nothing', async () => {
  const [victim, other] = [await ordered(), await ordered()]
  await kassa.pay(other.order.remote)
  const forgeries = [
    victim.saying('succeeded', { paid: true }),
    victim.saying('canceled'),
    other.saying('succeeded', { id: randomUUID(), metadata: { rostra_payment: victim.order.id } }),
    victim.saying('succeeded', { id: `../payments/${other.order.remote}` }),
    { object: null },
  ]
  for (const forgery of forgeries) expect(await webhook(forgery)).toBe(200)
  expect([await victim.balance(), await victim.me.history()]).toMatchObject([0, [{ status: 'pending' }]])
})

test('strangers cannot make the server call YooKassa without end', async () => {
  const { saying } = await ordered()
  const before = kassa.reads
  await webhook(saying('succeeded', { id: randomUUID(), metadata: {} }))
  expect(kassa.reads).toBe(before)
  const statuses = await Promise.all(Array.from({ length: 30 }, () => webhook(saying('succeeded'))))
  expect(statuses.filter((status) => status === 429)).toHaveLength(10)
})

test('a payment of another amount is not credited, and the operator can refund it', async () => {
  const { me, order, balance } = await ordered()
  await kassa.pay(order.remote, { paid: 2_00 })
  await webhook(kassa.notifications.at(-1))
  expect([await balance(), await me.history()]).toMatchObject([
    0,
    [{ status: 'review', reason: 'wrong_amount' }],
  ])
  const [listed] = (await shop.operator.call(findPayments, { query: { search: order.remote } })).payments
  const refund = { params: { id: listed.id }, body: { amount: listed.paid } }
  expect(await shop.operator.call(refundPayment, refund)).toMatchObject({ refunded: 2_00 })
})

test('with no webhook and no return, the job finds what was paid and what has lapsed', async () => {
  const [paid, lapsed] = [await ordered(), await ordered()]
  await shop.pass(60_000)
  await kassa.pay(paid.order.remote)
  await kassa.decline(lapsed.order.remote, 'expired_on_confirmation')
  await shop.pass(HOUR)
  expect([await paid.balance(), await lapsed.balance()]).toEqual([100, 0])
  expect(await lapsed.me.history()).toMatchObject([{ status: 'canceled', reason: 'expired_on_confirmation' }])
})

test('a webhook is acknowledged only once its credit is stored', async () => {
  const { order, balance } = await ordered()
  await kassa.pay(order.remote)
  const notification = kassa.notifications.at(-1)
  kassa.isDown = true
  expect(await webhook(notification)).toBe(503)
  kassa.mend()
  await server.withBrokenTable('token_entries', async () => expect(await webhook(notification)).toBe(500))
  expect(await balance()).toBe(0)
  expect([await webhook(notification), await balance()]).toEqual([200, 100])
})

test.each(['lost', 'down', 'busy'])(
  'a checkout whose first request is %s is repeated with the same key',
  async (fault) => {
    kassa.faults.push(fault)
    const me = await customer()
    const { id } = await me.buy(tokens(100))
    expect([kassa.madeFor(id).length, (await me.user()).aiTokens]).toEqual([1, 100])
  },
)

test('a checkout that gets only 500s fails at once, and holds no bonuses', async () => {
  const me = await shop.withBonuses()
  kassa.faults.push('lost', 'lost', 'lost')
  await expect(me.order(tokens(100), { use_bonuses: true })).rejects.toMatchObject({
    code: 'payment_unavailable',
  })
  expect(await me.user()).toMatchObject({ bonuses: 200, aiTokens: 0 })
})

test('a payment that the shop no longer knows is given up after a day, and credited if it turns up paid', async () => {
  const { me, order } = await ordered()
  const remote = kassa.payments.get(order.remote)
  kassa.payments.delete(order.remote)
  expect((await me.comeBack(order)).status).toBe('pending')
  server.travel(DAY)
  expect(await me.comeBack(order)).toMatchObject({ status: 'canceled', reason: 'not_found' })

  kassa.payments.set(order.remote, remote)
  await kassa.pay(order.remote)
  await Promise.all([1, 2].map(() => shop.webhook(kassa.notifications.at(-1))))
  expect(await me.comeBack(order)).toMatchObject({ status: 'succeeded', reason: null })
  expect(await me.news()).toHaveLength(1)
})

// Random purchases, declines, refunds, webhooks and days, some of them at once. Whatever happens, the books balance.

import { eq, inArray } from 'drizzle-orm'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { kopecksOf } from '#e2e/fakes/yookassa.ts'
import { BASIC, DAY, HOUR, PREMIUM, testShop, tokens } from '#e2e/harness/shop.ts'
import { users } from '#schema/db/accounts.ts'
import { tokenEntries } from '#schema/db/ai.ts'
import { bonusEntries, payments, subscriptions } from '#schema/db/billing.ts'
import { unusedOf } from '#schema/plans/term.ts'
import { checkPayment } from './check-payment.ts'
import { checkOut } from './checkout.ts'
import { cancelRenewal } from './subscription.ts'

const shop = await testShop()
const { server, kassa } = shop
const sum = (rows, read = ({ amount }) => amount) => rows.reduce((total, row) => total + read(row), 0)

const who = fc.nat(2)
const which = fc.nat(20)
const goods = fc.constantFrom(BASIC, PREMIUM, { ...BASIC, months: 3 }, tokens(50), tokens(333))
const order = fc.record({ goods, use_bonuses: fc.boolean(), renew: fc.boolean(), promo: fc.boolean() })
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ act: fc.constant('order'), who, order }) },
  { weight: 5, arbitrary: fc.record({ act: fc.constant('pay'), which }) },
  { weight: 4, arbitrary: fc.record({ act: fc.constant('webhook'), which }) },
  fc.record({ act: fc.constantFrom('decline', 'underpay'), which }),
  { weight: 2, arbitrary: fc.record({ act: fc.constant('refund'), which, share: fc.constantFrom(0.3, 1) }) },
  fc.record({ act: fc.constant('cancel'), who }),
  {
    weight: 2,
    arbitrary: fc.record({
      act: fc.constant('wait'),
      ms: fc.constantFrom(HOUR, 3 * DAY, 27 * DAY),
      broke: fc.boolean(),
    }),
  },
)

/** Three customers, of whom each invited the next. */
async function newWorld() {
  const people = [await shop.customer()]
  while (people.length < 3) people.push(await shop.customer({ ref: await people.at(-1).refCode() }))
  const promo = await shop.promo({ value: 33, maxUses: 3, usesPerUser: 2 })
  const [made, sent] = [kassa.payments.size, kassa.notifications.length]
  const pick = (list, at) => list[at % list.length]
  const withStatus = (wanted, at) =>
    pick(
      [...kassa.payments.values()].slice(made).filter(({ status }) => status === wanted),
      at,
    )
  const acts = {
    order: ({ who, order }) =>
      checkOut(server.services, people[who].id, {
        ...order,
        promo_code: order.promo ? promo.code : '',
      }).catch((error) => expect(['promo_used', 'promo_used_up']).toContain(error.code)),
    pay: ({ which }) => withStatus('pending', which) && kassa.pay(withStatus('pending', which).id),
    underpay: ({ which }) =>
      withStatus('pending', which) && kassa.pay(withStatus('pending', which).id, { paid: 1_00 }),
    decline: ({ which }) => withStatus('pending', which) && kassa.decline(withStatus('pending', which).id),
    webhook: ({ which }) => shop.webhook(pick(kassa.notifications.slice(sent), which) ?? {}),
    refund({ which, share }) {
      const paid = withStatus('succeeded', which)
      const amount = paid && Math.floor((kopecksOf(paid.amount) - kopecksOf(paid.refunded_amount)) * share)
      if (amount) kassa.refund(paid.id, amount)
    },
    cancel: ({ who }) => cancelRenewal(server.services, people[who].id),
    wait({ ms, broke }) {
      kassa.declinesRenewals = broke ? 'insufficient_funds' : ''
      return shop.pass(ms)
    },
  }
  return { ids: people.map(({ id }) => id), promo, run: (each) => acts[each.act](each) }
}

function checkPayments(rows, bonuses, entries) {
  for (const row of rows) {
    const [remote, ...more] = kassa.madeFor(row.id)
    expect(more).toEqual([])
    const isPaid = remote.status === 'succeeded'
    expect(['succeeded', 'review'].includes(row.status)).toBe(isPaid)
    expect([row.paid, row.refunded]).toEqual(
      isPaid ? [remote.amount, remote.refunded_amount].map(kopecksOf) : [0, 0],
    )

    const isCredited = row.status === 'succeeded'
    const kept = (whole) => (isCredited ? whole - Math.floor((whole * row.refunded) / row.paid) : 0)
    const held = row.status === 'pending' && !row.replaced ? row.bonuses : kept(row.bonuses)
    const spent = bonuses.filter(
      ({ paymentId, kind }) => paymentId === row.id && ['spend', 'return'].includes(kind),
    )
    expect(sum(spent) + held).toBe(0)
    expect(sum(entries.filter(({ paymentId }) => paymentId === row.id))).toBe(kept(row.goods.tokens ?? 0))
  }
}

async function checkBooks({ ids, promo }, seen) {
  const { db } = server.services
  const of = (table) => db.select().from(table).where(inArray(table.userId, ids))
  for (const row of await of(payments)) await checkPayment(server.services, row)
  const [rows, bonuses, entries, plans] = await Promise.all(
    [payments, bonusEntries, tokenEntries, subscriptions].map(of),
  )
  checkPayments(rows, bonuses, entries)

  const credited = rows.filter(({ status }) => status === 'succeeded')
  expect(credited.filter(({ promoId }) => promoId === promo.id).length).toBeLessThanOrEqual(promo.maxUses)
  for (const [at, id] of ids.entries()) {
    const own = (list) => list.filter(({ userId }) => userId === id)
    const [user] = await db.select().from(users).where(eq(users.id, id))
    expect([user.bonuses, user.aiTokens]).toEqual([sum(own(bonuses)), sum(own(entries))])
    expect(Math.min(user.bonuses, user.aiTokens)).toBeGreaterThanOrEqual(0)
    const hasPaid = (index) => index > 0 && credited.some(({ userId }) => userId === ids[index])
    expect(sum(own(bonuses).filter(({ kind }) => kind === 'reward'))).toBe(
      100 * hasPaid(at) + 200 * hasPaid(at + 1),
    )
    const bought = sum(
      own(credited).filter(({ goods }) => goods.kind === 'plan'),
      (row) => Math.ceil(row.price * (1 - row.refunded / row.paid)),
    )
    expect(unusedOf(own(plans)[0]?.term ?? null, kassa.now()).worth).toBeLessThanOrEqual(bought + 1)
  }
  for (const row of rows)
    seen
      .add(row.status)
      .add(row.methodId && 'renewal')
      .add(row.refunded > 0 && 'refund')
  for (const { kind } of bonuses) seen.add(kind)
}

test('the ledgers balance, and agree with YooKassa', { timeout: 120_000 }, async () => {
  const seen = new Set()
  const rounds = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 30, maxLength: 40 })
  await fc.assert(
    fc.asyncProperty(rounds, async (script) => {
      const world = await newWorld()
      for (const round of script) await Promise.all(round.map(world.run))
      await server.services.db.update(subscriptions).set({ dueAt: null })
      await checkBooks(world, seen)
    }),
    { seed: 9, numRuns: 8, endOnFailure: true },
  )
  const wanted = [
    'succeeded',
    'canceled',
    'review',
    'renewal',
    'refund',
    'reward',
    'spend',
    'return',
    'reversal',
  ]
  expect([...seen]).toEqual(expect.arrayContaining(wanted))
})

test('the bonus ledger cannot be rewritten', async () => {
  await expect(server.services.db.delete(bonusEntries)).rejects.toMatchObject({
    cause: { message: 'bonus_entries is append-only' },
  })
})

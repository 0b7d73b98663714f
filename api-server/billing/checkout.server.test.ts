import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { PASSWORD } from '#e2e/harness/api.ts'
import { BASIC, DAY, HOUR, PREMIUM, testShop, tokens } from '#e2e/harness/shop.ts'
import { deleteAccount, downloadAccount } from '#schema/api/account.ts'
import { getTokens, quoteOrder } from '#schema/api/billing.ts'
import { changePromoCode, findPayments, grantPlan, revokePlan } from '#schema/api/operator.ts'
import { addMonths } from '#schema/plans/term.ts'

const shop = await testShop()
const { server, kassa, customer } = shop
const daysLeft = async (me) => (Date.parse((await me.user()).validUntil) - kassa.now()) / DAY
const daysIn = (months) => (addMonths(kassa.now(), months) - kassa.now()) / DAY

describe('a purchase', () => {
  test('asks YooKassa for the price with a receipt, and gives the plan only once it is paid', async () => {
    const me = await customer({ language: 'ru' })
    const order = await me.order({ ...BASIC, months: 3 }, { email: 'Buh@School.example' })
    const amount = { value: '1320.00', currency: 'RUB' }
    expect(kassa.requests.get(order.remote)).toMatchObject({
      ...{
        amount,
        capture: true,
        save_payment_method: false,
        description: 'Ростра: тариф «Базовый» на 3 мес.',
      },
      confirmation: { return_url: expect.stringContaining(`/payments/info?payment=${order.id}`) },
      receipt: { customer: { email: 'buh@school.example' }, items: [{ amount, quantity: 1, vat_code: 1 }] },
    })
    expect(await me.comeBack(order)).toMatchObject({ status: 'pending', url: order.url })
    expect(await me.user()).toMatchObject({ idTariffDescription: 5, activePayments: false, validUntil: null })

    await kassa.pay(order.remote)
    expect(await me.comeBack(order)).toMatchObject({ status: 'succeeded', amount: 1320_00, url: null })
    expect(await me.billing()).toMatchObject({
      user: { idTariffDescription: 6, activePayments: true, aiTokens: 200 },
      renewal: null,
    })
    expect(await daysLeft(me)).toBeCloseTo(daysIn(3), 2)
  })

  test('that is declined gives nothing, and names the reason', async () => {
    const me = await customer()
    const order = await me.order(BASIC)
    await kassa.decline(order.remote, 'card_expired')
    expect(await me.comeBack(order)).toMatchObject({ status: 'canceled', reason: 'card_expired' })
    expect((await me.user()).idTariffDescription).toBe(5)
  })

  test('sent five times at once is one payment', async () => {
    const me = await customer()
    const orders = await Promise.all([1, 2, 3, 4, 5].map(() => me.order(BASIC)))
    expect(new Set(orders.map(({ url }) => url)).size).toBe(1)
    expect(kassa.madeFor(orders[0].id)).toHaveLength(1)
  })

  test('is refused at an amount that the payer has not seen', async () => {
    await expect((await customer()).order(BASIC, { amount: 1_00 })).rejects.toMatchObject({
      code: 'price_changed',
    })
  })

  test('says what YooKassa refused', async () => {
    const me = await customer()
    await expect(me.order(BASIC, { email: 'иван@школа.рф' })).rejects.toMatchObject({ code: 'receipt_email' })
    kassa.allowsSaving = false
    await expect(me.order(BASIC, { renew: true })).rejects.toMatchObject({ code: 'renewal_refused' })
    kassa.faults.push('unauthorised')
    await expect(me.order(BASIC)).rejects.toMatchObject({ code: 'payment_rejected' })
    expect((await me.history()).map(({ status }) => status)).toEqual(['canceled', 'canceled', 'canceled'])
  })

  test('that is paid after its account is deleted waits for the operator', async () => {
    const me = await customer()
    const order = await me.order(BASIC)
    await me.call(deleteAccount, { body: { password: PASSWORD } })
    await kassa.pay(order.remote)
    await shop.webhook(kassa.notifications.at(-1))
    const [first] = (await shop.operator.call(findPayments, { query: {} })).payments
    expect(first).toMatchObject({
      id: order.id,
      status: 'review',
      reason: 'no_account',
      email: null,
      paid: 490_00,
    })
    expect(await shop.operator.news()).toContain('payment_review')
  })
})

describe('paid time', () => {
  test('of the same plan adds up', async () => {
    const me = await customer()
    await me.buy(BASIC)
    await me.buy({ ...BASIC, months: 12 })
    expect(await daysLeft(me)).toBeCloseTo((addMonths(addMonths(kassa.now(), 1), 12) - kassa.now()) / DAY, 2)
  })

  test.each([
    ['up', BASIC, PREMIUM, 490 / 990],
    ['down', PREMIUM, BASIC, 990 / 490],
  ])('keeps its value when the plan changes %s', async (_, from, to, rate) => {
    const me = await customer()
    await me.buy(from)
    server.travel((daysIn(1) / 2) * DAY)
    const carried = (daysIn(1) * rate) / 2
    const quoted = await me.call(quoteOrder, { body: { goods: to } })
    await me.buy(to)
    expect((await me.user()).idTariffDescription).toBe(to.tariffId)
    expect(await daysLeft(me)).toBeCloseTo(daysIn(1) + carried, 2)
    expect(quoted.carriedDays).toBe(Math.round(carried))
  })

  test('waits while a grant as good runs, and comes back whole when that is revoked', async () => {
    const me = await customer()
    await me.buy(BASIC)
    const [paid, params] = [await daysLeft(me), { id: me.id }]
    const until = new Date(kassa.now() + 100 * DAY).toISOString()
    await shop.operator.call(grantPlan, { params, body: { id_tariff: 3, until } })
    server.travel(60 * DAY)
    expect(await me.billing()).toMatchObject({
      granted: true,
      paid: { from: until },
      user: { validUntil: until },
    })
    await shop.operator.call(revokePlan, { params })
    expect((await me.user()).idTariffDescription).toBe(6)
    expect(await daysLeft(me)).toBeCloseTo(paid, 2)
  })
})

describe('tokens', () => {
  test.each([49, 5001, 50.5, -50])('%s cannot be bought', async (count) => {
    await expect(shop.operator.order(tokens(count))).rejects.toMatchObject({ code: 'tokens_range' })
  })

  test('that were bought outlast the month and the plan', async () => {
    const me = await customer()
    await me.buy(BASIC)
    expect((await me.buy(tokens(75))).amount).toBe(150_00)
    expect(await me.call(getTokens, { query: {} })).toMatchObject({
      aiTokens: 275,
      lasting: 75,
      monthly: 200,
    })
    server.travel(70 * DAY)
    const later = await me.call(getTokens, { query: {} })
    expect(later).toMatchObject({ aiTokens: 75, lasting: 75, monthly: 0, totalCount: 3 })
    expect(later.changes[0]).toMatchObject({ kind: 'expiry', amount: -200 })
  })
})

describe('a promo code', () => {
  const priced = (me, promo_code, goods = BASIC) => me.call(quoteOrder, { body: { goods, promo_code } })

  test.each([
    [{ kind: 'percent', value: 15 }, 416_50],
    [{ kind: 'sum', value: 100_00 }, 390_00],
    [{ kind: 'sum', value: 489_50 }, 1_00],
  ])('%j leaves %i kopecks to pay', async (terms, amount) => {
    const { code } = await shop.promo(terms)
    expect(await (await customer()).buy(BASIC, { promo_code: code })).toMatchObject({
      amount,
      status: 'succeeded',
    })
  })

  test('is the same in any case, with spaces, and in look-alike letters', async () => {
    await shop.promo({ code: 'MAPT-25' })
    expect((await priced(shop.operator, ' март-25 ')).discount).toBe(49_00)
  })

  test('that covers everything needs no YooKassa, and saves no card', async () => {
    const [me, { code }] = [await customer(), await shop.promo({ kind: 'sum', value: 1000_00 })]
    expect(await me.order(BASIC, { promo_code: code, renew: true })).toMatchObject({
      status: 'succeeded',
      amount: 0,
      remote: undefined,
    })
    expect(await me.billing()).toMatchObject({ user: { idTariffDescription: 6 }, renewal: null })
  })

  test('says why it does not apply', async () => {
    const me = await customer()
    const refusal = (code, goods) => priced(me, code, goods).catch((error) => error.code)
    const promo = await shop.promo({ goods: 'plan', expiresAt: new Date(kassa.now() + DAY).toISOString() })
    expect(await refusal('NO-SUCH')).toBe('promo_invalid')
    expect(await refusal(promo.code, tokens(50))).toBe('promo_for_plans')
    await me.buy(BASIC, { promo_code: promo.code })
    expect(await refusal(promo.code)).toBe('promo_used')
    server.travel(DAY)
    expect(await refusal(promo.code)).toBe('promo_expired')
    await shop.operator.call(changePromoCode, { params: { id: promo.id }, body: { ...promo, active: false } })
    expect(await refusal(promo.code)).toBe('promo_invalid')
  })

  test('has no more takers than uses, and a failed payment gives its use back', async () => {
    const { code } = await shop.promo({ maxUses: 2 })
    const crowd = await Promise.all([1, 2, 3, 4].map(() => customer()))
    const orders = await Promise.all(
      crowd.map((me) => me.order(BASIC, { promo_code: code }).catch((error) => error)),
    )
    expect(orders.map((each) => each.code ?? each.status).sort()).toEqual([
      'pending',
      'pending',
      'promo_used_up',
      'promo_used_up',
    ])
    await kassa.decline(orders.find(({ remote }) => remote).remote)
    await shop.webhook(kassa.notifications.at(-1))
    expect((await priced(shop.operator, code)).discount).toBe(49_00)
  })

  test('cannot be guessed', async () => {
    const [me, { code }] = [await customer(), await shop.promo({})]
    const guesses = await Promise.all(
      Array.from({ length: 25 }, (_, at) => priced(me, `G${at}`).catch((error) => error.code)),
    )
    expect(guesses.filter((refusal) => refusal === 'promo_invalid')).toHaveLength(20)
    await expect(priced(me, code)).rejects.toMatchObject({ status: 429 })
    server.travel(HOUR)
    expect((await priced(me, code)).discount).toBe(49_00)
  })
})

describe('bonuses', () => {
  test('cover at most half of what the promo code leaves, and return when the payment fails', async () => {
    const [me, { code }] = [await shop.withBonuses(), await shop.promo({ value: 50 })]
    const order = await me.order(BASIC, { promo_code: code, use_bonuses: true })
    expect(order).toMatchObject({ discount: 245_00, bonuses: 122, amount: 123_00 })
    expect((await me.user()).bonuses).toBe(78)
    await kassa.decline(order.remote)
    await me.comeBack(order)
    expect((await me.user()).bonuses).toBe(200)
  })

  test('and a promo code move to a new order, and are not granted twice if both get paid', async () => {
    const [me, { code }] = [await shop.withBonuses(), await shop.promo({})]
    const first = await me.order(BASIC, { promo_code: code, use_bonuses: true })
    expect(await me.buy(PREMIUM, { promo_code: code, use_bonuses: true })).toMatchObject({
      bonuses: 200,
      discount: 99_00,
    })
    expect(await me.comeBack(first)).toMatchObject({ status: 'replaced', url: null })
    await kassa.pay(first.remote)
    expect(await me.comeBack(first)).toMatchObject({ status: 'review', reason: 'discount_spent' })
    expect(await me.user()).toMatchObject({ bonuses: 0, idTariffDescription: 7 })
  })

  test('and a promo code go to whichever of two open orders is paid first', async () => {
    const [me, { code }] = [await shop.withBonuses(), await shop.promo({})]
    const terms = { promo_code: code, use_bonuses: true }
    const [first, second] = [await me.order(BASIC, terms), await me.order(PREMIUM, terms)]
    await kassa.pay(first.remote)
    expect(await me.comeBack(first)).toMatchObject({ status: 'succeeded' })
    expect(await me.comeBack(second)).toMatchObject({ status: 'replaced', url: null })
    await kassa.pay(second.remote)
    expect(await me.comeBack(second)).toMatchObject({ status: 'review', reason: 'discount_spent' })
    expect(await me.user()).toMatchObject({ bonuses: 0, idTariffDescription: 6 })
  })

  test('are taken again when an order that was replaced gets paid after all', async () => {
    const me = await shop.withBonuses()
    const first = await me.order(BASIC, { use_bonuses: true })
    await me.order(PREMIUM)
    expect((await me.user()).bonuses).toBe(200)
    await kassa.pay(first.remote)
    await me.comeBack(first)
    expect(await me.user()).toMatchObject({ bonuses: 0, idTariffDescription: 6 })
  })
})

test('my data has my payments, bonuses and renewal, and not the key to my card', async () => {
  const me = await shop.withBonuses()
  const { id, remote } = await me.buy(BASIC, { renew: true, use_bonuses: true })
  const reply = await (await me.caller()).fetch(downloadAccount, {})
  const text = strFromU8(unzipSync(new Uint8Array(await reply.arrayBuffer()))['payments.json'])
  expect(JSON.parse(text)).toMatchObject({
    plan: { id_tariff: 6 },
    renewal: { amount: 490_00 },
    payments: [{ id, amount: 290_00, email: me.email }],
    bonuses: [{ amount: 200 }, { amount: -200 }],
  })
  expect(text).not.toContain(kassa.payments.get(remote).payment_method.id)
})

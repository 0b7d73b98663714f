import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { afterAll, afterEach, beforeAll, vi } from 'vitest'
import { reconcilePayments } from '#api-server/billing/reconcile.ts'
import { tendRenewals } from '#api-server/billing/renewals.ts'
import { setPassword, signIn, signUp } from '#schema/api/auth.ts'
import {
  checkOut,
  getBilling,
  getPayment,
  getReferrals,
  listPayments,
  paymentWebhook,
} from '#schema/api/billing.ts'
import { listNotifications } from '#schema/api/notifications.ts'
import { createPromoCode } from '#schema/api/operator.ts'
import { users } from '#schema/db/accounts.ts'
import { subscriptions } from '#schema/db/billing.ts'
import { startYooKassaFake } from '../fakes/yookassa.ts'
import { Caller, newEmail, PASSWORD } from './api.ts'
import { testServer } from './test-server.ts'

export const HOUR = 3_600_000
export const DAY = 24 * HOUR
export const BASIC = { kind: 'plan', tariffId: 6, months: 1 }
export const PREMIUM = { kind: 'plan', tariffId: 7, months: 1 }
export const tokens = (count: number) => ({ kind: 'tokens', tokens: count })
/** Tokens are sold only where there is a model. These tests never call it. */
export const SOME_MODEL = { AI_BASE_URL: 'http://127.0.0.1:9/v1', AI_MODEL: 'unused', AI_MONTHLY_TOKENS: '0' }

/** A server that sells through a YooKassa fake, for the tests of one file. */
export async function testShop(settings = {}, smtp = undefined) {
  const kassa = await startYooKassaFake()
  // The server's own timers would race with `pass`, so it starts without them.
  beforeAll(() => void vi.useFakeTimers({ toFake: ['setInterval'] }))
  const server = await testServer({
    ...kassa.settings,
    ...SOME_MODEL,
    ...settings,
    ...(smtp && { SMTP_URL: smtp.url }),
  })
  beforeAll(() => {
    vi.useRealTimers()
    const post = setInterval(() => server.services.jobs.hurry('notification'), 200)
    return () => clearInterval(post)
  })
  kassa.now = () => server.services.clock.now()
  afterAll(kassa.close)
  afterEach(async () => {
    kassa.mend()
    // A later test that travels must not renew the plans of this one.
    await server.services.db.update(subscriptions).set({ dueAt: null })
  })

  /** An account that stays signed in however far the clock travels. */
  async function customer({ email = newEmail(), ref = undefined, device = undefined, language = 'en' } = {}) {
    const { activateToken } = await server.guest.call(signUp, {
      body: { name: 'Customer', email, ref, language },
    })
    const query = { activate_token: activateToken ?? smtp.to(email).link.replace(/.*\//, '') }
    const activation = { query, body: { password: PASSWORD } }
    let granted = await (
      await server.guest.fetch(setPassword, activation, device && { fingerprint: device })
    ).json()
    async function caller() {
      if (granted.expiresIn * 1000 < kassa.now() + 60_000)
        granted = await server.guest.call(signIn, { body: { email, password: PASSWORD } })
      return new Caller(server.origin, granted.accessToken)
    }
    const call = async (contract, input = {}) => (await caller()).call(contract, input)
    const me = {
      id: granted.user.id,
      email,
      call,
      caller,
      billing: () => call(getBilling),
      user: async () => (await me.billing()).user,
      history: async () => (await call(listPayments, { query: { limit: 100 } })).payments,
      news: async () =>
        (await call(listNotifications, { query: { limit: 100 } })).notifications
          .map(({ kind }) => kind)
          .reverse(),
      refCode: async () => new URL((await call(getReferrals, { query: {} })).link).searchParams.get('ref'),
      /** Up to the provider's page. `remote` is the provider's id. */
      async order(goods, more = {}) {
        const payment = await call(checkOut, { body: { goods, ...more } })
        return { ...payment, remote: kassa.madeFor(payment.id)[0]?.id }
      },
      comeBack: ({ id }) => call(getPayment, { params: { id } }),
      async buy(goods, more = {}, how = {}) {
        const order = await me.order(goods, more)
        await kassa.pay(order.remote, how)
        return { ...order, ...(await me.comeBack(order)) }
      },
    }
    return me
  }

  const shop = {
    server,
    kassa,
    customer,
    operator: undefined,
    webhook: async (body) => (await server.guest.fetch(paymentWebhook, { body })).status,
    /** Moves the clock on, and does what the server's timers would. */
    async pass(ms: number) {
      server.travel(ms)
      await tendRenewals(server.services)
      await reconcilePayments(server.services)
    },
    async promo(terms) {
      const code = `P${randomUUID().slice(0, 8)}`.toUpperCase()
      const body = { code, kind: 'percent', value: 10, ...terms }
      return { ...body, ...(await shop.operator.call(createPromoCode, { body })) }
    },
    /** Someone who has earned the inviter's 200 bonuses. */
    async withBonuses() {
      const inviter = await customer()
      await (await customer({ ref: await inviter.refCode() })).buy(tokens(50))
      return inviter
    },
  }
  beforeAll(async () => {
    shop.operator = await customer()
    await server.services.db.update(users).set({ operator: true }).where(eq(users.id, shop.operator.id))
  })
  return shop
}

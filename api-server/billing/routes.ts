import { and, desc, eq } from 'drizzle-orm'
import { RateLimit } from '#collab-server/rate-limit.ts'
import * as calls from '#schema/api/billing.ts'
import { DONE } from '#schema/api/contract.ts'
import { ApiError, hasCode } from '#schema/api/errors.ts'
import { payments } from '#schema/db/billing.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { deviceOf } from '../auth/grant.ts'
import type { Route } from '../http/route.ts'
import { offsetOf } from '../platform/paging.ts'
import type { Services } from '../services.ts'
import { readTokens } from '../tokens/history.ts'
import { checkQuietly } from './check-payment.ts'
import { checkOut } from './checkout.ts'
import { shownPayment } from './describe.ts'
import { readBilling } from './overview.ts'
import { quote } from './quote.ts'
import { readReferrals } from './referrals.ts'
import { cancelRenewal } from './subscription.ts'
import { createWebhook } from './webhook.ts'

const READS_A_MINUTE = 30

export function billingRoutes(route: Route, services: Services): void {
  const { db } = services
  const receive = createWebhook(services)
  const checkouts = new RateLimit(services, 'checkouts', LIMITS.checkoutsPerHour, 60)
  const guesses = new RateLimit(services, 'promo-codes', LIMITS.wrongPromoCodesPerHour, 60)
  const reads = new RateLimit(services, 'payment-reads', READS_A_MINUTE, 1)

  /** An attempt is counted before the code is looked up, or parallel guesses would all pass. */
  async function countingGuesses<Result>(userId: number, order: calls.Order, task: () => Promise<Result>) {
    if (!order.promo_code) return task()
    await guesses.takeOrRefuse(userId)
    let isWrong = false
    try {
      return await task()
    } catch (error) {
      isWrong = hasCode(error, 'promo_invalid')
      throw error
    } finally {
      if (!isWrong) await guesses.refund(String(userId))
    }
  }

  route(calls.getBilling, ({ me }) => readBilling(services, me.userId))

  route(calls.quoteOrder, async ({ body, me: { userId } }) => {
    const { sums, ...rest } = await countingGuesses(userId, body, () => quote(services, db, userId, body))
    return { ...sums, ...rest }
  })

  route(calls.checkOut, async ({ body, me: { userId } }) => {
    await checkouts.takeOrRefuse(userId)
    return shownPayment(await countingGuesses(userId, body, () => checkOut(services, userId, body)))
  })

  route(calls.listPayments, async ({ query, me }) => {
    const isMine = eq(payments.userId, me.userId)
    const rows = await db
      .select()
      .from(payments)
      .where(isMine)
      .orderBy(desc(payments.createdAt), payments.id)
      .limit(query.limit)
      .offset(offsetOf(query))
    return { payments: rows.map(shownPayment), totalCount: await db.$count(payments, isMine) }
  })

  route(calls.getPayment, async ({ params, me }) => {
    const [payment] = await db
      .select()
      .from(payments)
      .where(and(eq(payments.id, params.id), eq(payments.userId, me.userId)))
    if (!payment) throw new ApiError('payment_not_found')
    const isWorthReading = payment.status === 'pending' && (await reads.take(String(me.userId)))
    return shownPayment(isWorthReading ? await checkQuietly(services, payment) : payment)
  })

  route(calls.cancelRenewal, async ({ me }) => {
    await cancelRenewal(services, me.userId)
    return DONE
  })

  route(calls.getTokens, ({ query, me }) => readTokens(services, me.userId, query))

  route(calls.getReferrals, ({ query, me, request }) =>
    readReferrals(services, me.userId, query, deviceOf(request)),
  )

  route(calls.paymentWebhook, async ({ body }) => {
    await receive(body)
    return DONE
  })
}

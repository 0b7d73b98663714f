import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { eq } from 'drizzle-orm'
import type { z } from 'zod'
import type { checkOut as checkOutCall } from '#schema/api/billing.ts'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { type Payment, payments } from '#schema/db/billing.ts'
import { type Database, only } from '#schema/db/database.ts'
import type { Services } from '../services.ts'
import { lockBalance } from '../tokens/ledger.ts'
import { holdBonuses } from './bonuses.ts'
import { chargeOf, checkQuietly, timesOfNew } from './check-payment.ts'
import { credit } from './credit.ts'
import { openPayment, replacePayment } from './open-payment.ts'
import { Refusal } from './provider.ts'
import { quote } from './quote.ts'
import { giveUp, settle } from './settle.ts'

type Form = z.output<typeof checkOutCall.body>

/** The provider's page stays open for an hour. */
const REUSE_MS = 45 * 60_000
const REFUSALS = { email: 'receipt_email', saving: 'renewal_refused', request: 'payment_rejected' } as const

async function placeOrder(services: Services, tx: Database, userId: number, form: Form): Promise<Payment> {
  await lockBalance(tx, userId)
  const { sums, promoId } = await quote(services, tx, userId, form)
  if ((form.amount ?? sums.amount) !== sums.amount) throw new ApiError('price_changed')
  if (sums.amount > 0 && !services.provider) throw new ApiError('payments_off')
  const renews = form.renew && form.goods.kind === 'plan' && sums.amount > 0
  if (renews && !services.config.billing.renewals) throw new ApiError('renewal_refused')

  const now = services.clock.now()
  const { email, language } = only(await tx.select().from(users).where(eq(users.id, userId)))
  const order = { ...sums, promoId, renews, goods: form.goods, email: form.email ?? email }
  const open = await openPayment(tx, userId)
  if (open && now - open.createdAt.getTime() < REUSE_MS && isDeepStrictEqual({ ...open, ...order }, open))
    return open
  if (open) await replacePayment(tx, userId, open.id)

  const id = randomUUID()
  const page = form.goods.kind === 'plan' ? 'info' : 'tokens'
  const returnUrl = `${services.addresses().public}/payments/${page}?payment=${id}`
  const payment = only(
    await tx
      .insert(payments)
      .values({ id, userId, language, returnUrl, savesMethod: renews, ...order, ...timesOfNew(now) })
      .returning(),
  )
  await holdBonuses(tx, userId, id, sums.bonuses)
  return sums.amount === 0 ? credit(services, tx, { ...payment, userId }, undefined) : payment
}

export async function checkOut(services: Services, userId: number, form: Form): Promise<Payment> {
  const { db, provider, log } = services
  // It may have been paid or declined a moment ago, and then it is neither given again nor replaced.
  const earlier = await openPayment(db, userId)
  if (earlier?.providerId) await checkQuietly(services, earlier)

  const payment = await db.transaction((tx) => placeOrder(services, tx, userId, form))
  if (!provider || payment.status !== 'pending' || payment.providerId) return payment
  const answer = await provider.charge(chargeOf(payment)).catch((err: Error) => err)
  if (!(answer instanceof Error)) return settle(services, payment, answer)

  log.error({ err: answer, payment: payment.id }, 'A payment could not be started')
  // Even if the provider did make it, nobody has its address, so nobody can pay it.
  const left = await giveUp(services, payment, 'not_started')
  if (left.providerId) return left
  throw new ApiError(answer instanceof Refusal ? REFUSALS[answer.of] : 'payment_unavailable')
}

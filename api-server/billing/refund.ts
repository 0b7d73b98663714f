import { eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { type Payment, payments } from '#schema/db/billing.ts'
import { LEAST_PAYMENT } from '#schema/plans/price-list.ts'
import type { Services } from '../services.ts'
import { checkQuietly } from './check-payment.ts'
import { changePayment } from './credit.ts'
import { describeGoods } from './describe.ts'
import { Refusal } from './provider.ts'

interface Request {
  amount: number
  /** What the operator saw as refunded so far. It is part of the key, so a second click refunds nothing more. */
  refunded: number
}

/** Only asks the provider. The goods are taken back when the payment is read, as after a refund made there. */
export async function refundPayment(
  services: Services,
  id: string,
  { amount, refunded }: Request,
): Promise<Payment> {
  const { db, provider, log, config } = services
  if (!provider) throw new ApiError('payments_off')
  const [found] = await db.select().from(payments).where(eq(payments.id, id))
  if (!found?.providerId) throw new ApiError('payment_not_found')
  const payment = await checkQuietly(services, found)
  if (payment.refunded !== refunded) throw new ApiError('payment_changed')
  const left = payment.paid - refunded - amount
  if (amount < LEAST_PAYMENT || (left !== 0 && left < LEAST_PAYMENT)) throw new ApiError('refund_amount')
  const { email, declinedRefunds } = payment
  const whole = amount === payment.paid
  if (!whole && !email && config.billing.yookassa?.vatCode) throw new ApiError('refund_whole')

  const key = [id, refunded, amount, declinedRefunds].join(':')
  const description = describeGoods(payment.goods, payment.language)
  const outcome = await provider
    .refund({ key, paymentId: found.providerId, whole, amount, description, email })
    .catch((err: unknown) => {
      log.error({ err, payment: id }, 'A refund could not be made')
      if (err instanceof Refusal) return 'refused'
      throw new ApiError('refund_unknown')
    })
  if (outcome === 'pending' || outcome === 'succeeded') return checkQuietly(services, payment)
  await changePayment(db, payment, { declinedRefunds: declinedRefunds + 1 })
  throw new ApiError(outcome === 'refused' ? 'payment_rejected' : 'refund_declined')
}

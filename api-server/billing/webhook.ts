import { eq, or } from 'drizzle-orm'
import { RateLimit } from '#collab-server/rate-limit.ts'
import { ApiError } from '#schema/api/errors.ts'
import { payments } from '#schema/db/billing.ts'
import type { Services } from '../services.ts'
import { isGivenUp, settle } from './settle.ts'

const READS_A_MINUTE = 20

/**
 * A notification has no signature, so only its ids are used, and only to read a payment of ours from the provider.
 * An error makes the provider send it again.
 */
export function createWebhook(services: Services) {
  const { db, provider, log } = services
  const reads = new RateLimit(services, 'webhooks', READS_A_MINUTE, 1)
  return async (notification: unknown): Promise<void> => {
    const subject = provider?.subjectOf(notification)
    if (!provider || !subject) return
    // It can come before the answer that tells us the provider's id.
    const [payment] = await db
      .select()
      .from(payments)
      .where(
        or(eq(payments.providerId, subject.id), subject.ourId ? eq(payments.id, subject.ourId) : undefined),
      )
    if (!payment) return
    const mayChange = payment.status === 'pending' || isGivenUp(payment) || payment.refunded < payment.paid
    if (!mayChange) return
    await reads.takeOrRefuse(payment.id)
    const remote = await provider.read(payment.providerId ?? subject.id).catch((err: unknown) => {
      log.warn({ err, payment: payment.id }, 'A payment could not be checked')
      throw new ApiError('unavailable')
    })
    if (remote) await settle(services, payment, remote)
  }
}

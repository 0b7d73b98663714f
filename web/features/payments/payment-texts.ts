import i18next from 'i18next'
import type { ShownPayment } from '#schema/api/billing.ts'

const REASONS = [
  'insufficient_funds',
  'card_expired',
  '3d_secure_failed',
  'expired_on_confirmation',
  'permission_revoked',
  'payment_method_limit_exceeded',
  'not_started',
  'not_found',
  'wrong_amount',
  'no_account',
  'discount_spent',
] as const

/** YooKassa has more reasons than a payer can act on. */
export const reasonOf = ({ reason }: ShownPayment): string =>
  i18next.t(`payments.reasons.${REASONS.find((each) => each === reason) ?? 'general_decline'}`)

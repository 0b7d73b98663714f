// Plans, tokens and payments. Money is in kopecks.

import { z } from 'zod'
import { LIMITS } from '../plans/limits.ts'
import { priceList } from '../plans/price-list.ts'
import { PERIODS, SOLD_TARIFFS, TARIFFS } from '../plans/tariffs.ts'
import { user } from './auth.ts'
import { type Contract, done, email, fails, paging } from './contract.ts'

const moment = z.iso.datetime()
export const kopecks = z.int().min(0).describe('In kopecks')

const goods = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('plan'), tariffId: z.literal(SOLD_TARIFFS), months: z.literal(PERIODS) }),
  z.object({ kind: z.literal('tokens'), tokens: z.int(fails('tokens_range')) }),
])

/** Case and spaces do not count. */
export const promoText = (error: 'promo_invalid' | 'promo_form') =>
  z
    .string()
    .overwrite((text) => text.replace(/[\s\p{C}]/gu, '').toUpperCase())
    .max(LIMITS.promoCodeLength, fails(error))

const order = z.object({
  goods,
  promo_code: promoText('promo_invalid').default(''),
  use_bonuses: z.boolean().default(false),
})

export type Order = z.output<typeof order>

const sums = {
  price: kopecks,
  discount: kopecks,
  bonuses: z.int().describe('Spent on it'),
  amount: kopecks.describe('To be paid in money, in kopecks'),
}

export const payment = z.object({
  id: z.uuid(),
  date: moment,
  goods,
  ...sums,
  refunded: kopecks,
  renewal: z.boolean().describe('Whether it was charged by the schedule'),
  status: z
    .enum(['pending', 'replaced', 'succeeded', 'canceled', 'review'])
    .describe('`replaced`: left unpaid for a later one. `review`: paid, but not credited'),
  reason: z.string().nullable().describe('Why it was canceled, or is under review'),
  url: z.string().nullable().describe('Where a pending one is paid'),
})

export type ShownPayment = z.output<typeof payment>

export const getBilling = {
  method: 'GET',
  path: '/billing',
  summary: 'The price list, my plan, and how much of it I use',
  reply: z.object({
    user,
    on: z.boolean().describe('Whether this server has plans'),
    sells: z.boolean().describe('Whether it takes payments'),
    renews: z.boolean().describe('Whether a purchase can ask for automatic renewal'),
    receipts: z.boolean(),
    hasAi: z.boolean(),
    termsUrl: z.string().nullable(),
    priceList,
    baseTokens: z.int().describe('What every account gets each month'),
    granted: z.boolean().describe('Whether the plan in force is the operator’s gift'),
    paid: z.object({ id_tariff: z.literal(SOLD_TARIFFS), from: moment, until: moment }).nullable(),
    expired: z
      .object({ id_tariff: z.literal(TARIFFS), until: moment })
      .nullable()
      .describe('The last plan, while the free one is in force'),
    renewal: z
      .object({
        date: moment.nullable().describe('Null while a charge is under way'),
        amount: kopecks,
        months: z.literal(PERIODS),
        method: z.string(),
        failures: z.int(),
      })
      .nullable(),
    renewalStopped: z.enum(['cancelled', 'failed']).nullable(),
    usage: z.object({
      count_presentations: z.int(),
      count_groups: z.int(),
      count_excel_report: z.int(),
      count_pdf_report: z.int(),
    }),
    unfinished: payment.nullable().describe('A payment that waits for me'),
  }),
} as const satisfies Contract

export const quoteOrder = {
  method: 'POST',
  path: '/billing/quote',
  summary: 'What an order would cost, and until when a plan would run',
  body: order,
  reply: z.object({
    ...sums,
    usableBonuses: z.int().describe('How many it could take'),
    validUntil: moment.nullable(),
    carriedDays: z.int().describe('Bought by the unused time of another plan'),
  }),
} as const satisfies Contract

export const checkOut = {
  method: 'POST',
  path: '/billing/payments',
  summary: 'Start a payment. The same order again gives the same payment, while that is open',
  slow: true,
  body: order.extend({
    renew: z.boolean().default(false).describe('Save the card, and renew the plan with it'),
    email: email.optional().describe('For the receipt; the account’s by default'),
    amount: kopecks.optional().describe('What the payer was shown. Any other amount is refused'),
  }),
  reply: payment,
} as const satisfies Contract

export const listPayments = {
  method: 'GET',
  path: '/billing/payments',
  summary: 'My payments, the latest first',
  query: z.object(paging),
  reply: z.object({ payments: z.array(payment), totalCount: z.int() }),
} as const satisfies Contract

export const paymentId = z.object({ id: z.uuid(fails('payment_not_found')) })

export const getPayment = {
  method: 'GET',
  path: '/billing/payments/:id',
  summary: 'One payment. A pending one is first read from the provider',
  slow: true,
  params: paymentId,
  reply: payment,
} as const satisfies Contract

export const cancelRenewal = {
  method: 'DELETE',
  path: '/billing/renewal',
  summary: 'Stop renewing my plan, and forget the card. The plan runs to its end',
  reply: done,
} as const satisfies Contract

export const TOKEN_USES = ['deck', 'art', 'questions', 'material', 'text', 'report'] as const
const TOKEN_CHANGES = ['allowance', 'expiry', 'purchase', 'grant', 'reversal', ...TOKEN_USES] as const

export const getTokens = {
  method: 'GET',
  path: '/billing/tokens',
  summary: 'My AI tokens, and what they went on, the latest first',
  query: z.object(paging),
  reply: z.object({
    aiTokens: z.int(),
    lasting: z.int().describe('Those of them that never expire'),
    monthly: z.int().describe('What each month brings'),
    spentThisMonth: z.int(),
    changes: z.array(z.object({ id: z.int(), date: moment, kind: z.enum(TOKEN_CHANGES), amount: z.int() })),
    totalCount: z.int(),
  }),
} as const satisfies Contract

export const getReferrals = {
  method: 'GET',
  path: '/billing/referrals',
  summary: 'My referral link, and those who signed up by it, the latest first',
  query: z.object(paging),
  reply: z.object({
    link: z.string(),
    earned: z.int().describe('Bonuses, from all invitees'),
    invitees: z.array(
      z.object({ id: z.int(), date: moment, status: z.enum(['awaiting', 'credited']), bonuses: z.int() }),
    ),
    totalCount: z.int(),
  }),
} as const satisfies Contract

export const paymentWebhook = {
  method: 'POST',
  path: '/billing/yookassa',
  summary: 'YooKassa’s notifications. One only makes the server read the payment that it names',
  guest: true,
  body: z.record(z.string(), z.unknown()),
  reply: done,
} as const satisfies Contract

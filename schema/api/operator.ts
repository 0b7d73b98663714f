import { z } from 'zod'
import type { Scene } from '../elements/scene.ts'
import { LIMITS } from '../plans/limits.ts'
import { LEAST_PAYMENT, MOST_PAYMENT } from '../plans/price-list.ts'
import { FREE_TARIFF, TARIFFS } from '../plans/tariffs.ts'
import { kopecks, payment, paymentId, promoText } from './billing.ts'
import { type Contract, done, fails, id, paging, search } from './contract.ts'

const moment = z.iso.datetime()
const listing = z.object({ ...paging, search })
const byId = z.object({ id })
const held = z.object({ id_tariff: z.literal(TARIFFS), until: moment }).nullable()

export const GRANTED_TARIFFS = TARIFFS.filter((tariffId) => tariffId !== FREE_TARIFF)

export const listedAccount = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  emailVerified: z.boolean(),
  activated: z.boolean(),
  operator: z.boolean(),
  blocked: z.boolean(),
  aiTokens: z.int(),
  bonuses: z.int(),
  presentations: z.int(),
  id_tariff: z.literal(TARIFFS).describe('The plan that is in force while billing is on'),
  paid: held,
  grant: held,
  date_creation: moment,
})

export type ListedAccount = z.output<typeof listedAccount>

export const findUsers = {
  method: 'GET',
  path: '/operator/users',
  summary: 'Find accounts by name or e-mail, the latest first',
  operator: true,
  query: listing,
  reply: z.object({ users: z.array(listedAccount), totalCount: z.int() }),
} as const satisfies Contract

export const grantPlan = {
  method: 'PATCH',
  path: '/operator/users/:id/plan',
  summary: 'Give an account a plan, in place of any that was given before',
  operator: true,
  params: byId,
  body: z.object({
    id_tariff: z.literal(GRANTED_TARIFFS),
    until: z.iso.datetime({ offset: true, ...fails('grant_date') }),
  }),
  reply: done,
} as const satisfies Contract

export const revokePlan = {
  method: 'DELETE',
  path: '/operator/users/:id/plan',
  summary: 'Take back a plan that was given. Paid time stays',
  operator: true,
  params: byId,
  reply: done,
} as const satisfies Contract

const tokenError = fails('grant_tokens')

export const grantTokens = {
  method: 'POST',
  path: '/operator/users/:id/tokens',
  summary: 'Give an account AI tokens that never expire',
  operator: true,
  params: byId,
  body: z.object({ tokens: z.int(tokenError).min(1, tokenError).max(LIMITS.grantedTokens, tokenError) }),
  reply: done,
} as const satisfies Contract

export const blockUser = {
  method: 'PATCH',
  path: '/operator/users/:id/blocked',
  summary: 'Block an account, which signs it out everywhere, or unblock it',
  operator: true,
  params: byId,
  body: z.object({ blocked: z.boolean() }),
  reply: done,
} as const satisfies Contract

export const makeRecoveryLink = {
  method: 'POST',
  path: '/operator/users/:id/recovery-link',
  summary: 'Make a link with which an account’s password can be set, once',
  operator: true,
  params: byId,
  reply: z.object({ link: z.string() }),
} as const satisfies Contract

const usesError = fails('promo_uses')
const uses = z.int(usesError).min(1, usesError).max(1_000_000, usesError)

const promoFields = z.object({
  code: promoText('promo_form').regex(/^[\p{L}\d-]{3,}$/u, fails('promo_form')),
  kind: z.enum(['percent', 'sum']),
  value: z.int(fails('promo_value')).describe('A percentage, or kopecks'),
  goods: z.enum(['plan', 'tokens']).nullable().default(null).describe('Null for both'),
  expiresAt: z.iso
    .datetime({ offset: true, ...fails('date_invalid') })
    .nullable()
    .default(null),
  maxUses: uses.nullable().default(null),
  usesPerUser: uses.default(1),
  active: z.boolean().default(true),
})

export const promoForm = promoFields.refine(
  ({ kind, value }) =>
    kind === 'percent' ? value >= 1 && value <= 100 : value >= LEAST_PAYMENT && value <= MOST_PAYMENT,
  { ...fails('promo_value'), path: ['value'] },
)

const promoCode = promoFields.extend({ id: z.int(), uses: z.int() })
export type PromoCode = z.output<typeof promoCode>

export const listPromoCodes = {
  method: 'GET',
  path: '/operator/promo-codes',
  summary: 'Promo codes, the latest first',
  operator: true,
  query: listing,
  reply: z.object({ promoCodes: z.array(promoCode), totalCount: z.int() }),
} as const satisfies Contract

export const createPromoCode = {
  method: 'POST',
  path: '/operator/promo-codes',
  summary: 'Make a promo code',
  operator: true,
  body: promoForm,
  reply: z.object({ id: z.int() }),
} as const satisfies Contract

export const changePromoCode = {
  method: 'PATCH',
  path: '/operator/promo-codes/:id',
  summary: 'Replace a promo code’s terms. Payments that have started keep theirs',
  operator: true,
  params: byId,
  body: promoForm,
  reply: done,
} as const satisfies Contract

export const deletePromoCode = {
  method: 'DELETE',
  path: '/operator/promo-codes/:id',
  summary: 'Delete a promo code that no payment has named',
  operator: true,
  params: byId,
  reply: done,
} as const satisfies Contract

const publishedDeck = z.object({
  id: z.int(),
  name: z.string(),
  cover: z.custom<Scene>(),
  ownerEmail: z.string(),
  visible: z.boolean(),
  link: z.string().nullable().describe('The path of its link for viewing, or of its embed'),
  barred: z.boolean(),
})

export type PublishedDeck = z.output<typeof publishedDeck>

export const findPublished = {
  method: 'GET',
  path: '/operator/presentations',
  summary:
    'Find presentations that are public, have a link or were unpublished: by text, owner’s e-mail or link',
  operator: true,
  query: listing,
  reply: z.object({ presentations: z.array(publishedDeck), totalCount: z.int() }),
} as const satisfies Contract

export const barDeck = {
  method: 'PATCH',
  path: '/operator/presentations/:id/barred',
  summary: 'Unpublish a presentation and end its link, or let its owner publish it again',
  operator: true,
  params: byId,
  body: z.object({ barred: z.boolean() }),
  reply: done,
} as const satisfies Contract

const anyPayment = payment.extend({
  paid: kopecks,
  email: z.string().nullable().describe('Null once the account is deleted'),
  providerId: z.string().nullable(),
})

export type AnyPayment = z.output<typeof anyPayment>

export const findPayments = {
  method: 'GET',
  path: '/operator/payments',
  summary: 'Find payments by e-mail or id. Those that await a refund come first, then the latest',
  operator: true,
  query: listing,
  reply: z.object({ payments: z.array(anyPayment), totalCount: z.int() }),
} as const satisfies Contract

export const refundPayment = {
  method: 'POST',
  path: '/operator/payments/:id/refund',
  summary: 'Refund a payment or a part of it, and take back that share of what it bought',
  operator: true,
  slow: true,
  params: paymentId,
  body: z.object({
    amount: z.int(fails('refund_amount')).describe('In kopecks'),
    refunded: kopecks.default(0).describe('What had been refunded before. It makes a repeat harmless'),
  }),
  reply: payment,
} as const satisfies Contract

/** Each with the settings that turn it on. */
export const OUTSIDE_SERVICES = {
  postgres: 'DATABASE_URL',
  redis: 'REDIS_URL',
  s3: 'S3_BUCKET',
  folder: 'DATA_DIR',
  mail: 'SMTP_URL',
  billing: 'BILLING=on',
  yookassa: 'YOOKASSA_SHOP_ID, YOOKASSA_SECRET_KEY',
  text: 'AI_BASE_URL, AI_MODEL',
  image: 'AI_IMAGE_MODEL',
  pexels: 'PEXELS_API_KEY',
  searxng: 'SEARXNG_URL',
  openverse: 'OPENVERSE=on',
  vk: 'VK_CLIENT_ID',
  yandex: 'YANDEX_CLIENT_ID',
} as const

export type OutsideService = keyof typeof OUTSIDE_SERVICES

export const listServices = {
  method: 'GET',
  path: '/operator/services',
  summary: 'Which outside services are set up. No secret is shown',
  operator: true,
  reply: z.object({
    services: z.array(
      z.object({
        name: z.enum(Object.keys(OUTSIDE_SERVICES) as OutsideService[]),
        on: z.boolean(),
        detail: z.string().nullable().describe('A host, a model or a shop'),
      }),
    ),
    webhookUrl: z.string().nullable().describe('To be entered in the YooKassa shop’s settings'),
  }),
} as const satisfies Contract

export const CHECKED_SERVICES = [
  'mail',
  'text',
  's3',
  'folder',
  'yookassa',
] as const satisfies OutsideService[]
export type CheckedService = (typeof CHECKED_SERVICES)[number]

const checkCause = z.enum([
  'unreachable',
  'tls',
  'timeout',
  'key',
  'not_found',
  'busy',
  'letter',
  'disk',
  'context',
  'bad_reply',
  'other',
])
export type CheckCause = z.output<typeof checkCause>

export const checkService = {
  method: 'POST',
  path: '/operator/services/:name/check',
  summary: 'Try a service: mail the operator, ask the model, store a file or list a payment',
  operator: true,
  params: z.object({ name: z.enum(CHECKED_SERVICES) }),
  reply: z.object({
    seconds: z.number(),
    failure: z
      .object({ cause: checkCause, said: z.string().describe('In the service’s or the system’s own words') })
      .nullable(),
  }),
} as const satisfies Contract

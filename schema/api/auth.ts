import { z } from 'zod'
import { LANGUAGES } from '../language.ts'
import { LIMITS } from '../plans/limits.ts'
import { planLimits, SOLD_TARIFFS, TARIFFS } from '../plans/tariffs.ts'
import { cleanLine } from '../text.ts'
import { type Contract, done, email, fails, line } from './contract.ts'

export const USAGE_FORMATS = ['school', 'university', 'business'] as const

const tariffDescription = z
  .object({ id: z.literal(TARIFFS), name: z.string(), limits: planLimits })
  .describe('The plan in force. With billing off it is 4, which has no limits')

export const user = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  emailVerified: z.boolean(),
  language: z.enum(LANGUAGES),
  usageFormat: z.enum(USAGE_FORMATS).nullable(),
  operator: z.boolean(),
  aiTokens: z.int(),
  bonuses: z.int().describe('One is worth a rouble'),
  activePayments: z.boolean().describe('Whether the plan in force is better than the free one'),
  idTariffDescription: z.literal(TARIFFS),
  tariffDescription,
  validUntil: z.iso.datetime().nullable().describe('Of the plan'),
  storageKey: z.string().describe("Names this user's copies in a browser's storage"),
})

export type User = z.output<typeof user>

export const signedIn = z.object({
  accessToken: z.string(),
  expiresIn: z.int().describe('When the access token expires, in seconds since the epoch'),
  user,
  tariffDescription,
})

export type SignedIn = z.output<typeof signedIn>

export const token = z.string(fails('link_invalid')).max(200, fails('link_invalid'))
const tariffId = z.int().min(0).max(1000).nullish().describe('Preselects an offer, and grants nothing')
const tag = z.string().overwrite((text) => cleanLine(text, 255))

export const campaign = {
  utm: z
    .union([z.record(tag, tag), z.string().max(4096)])
    .nullish()
    .describe('An object, or its JSON'),
  ref: tag.nullish(),
}

export const personName = line(LIMITS.nameLength, 'name_required', 'name_long')
export const anyPassword = z
  .string(fails('password_required'))
  .max(LIMITS.passwordMax, fails('password_long'))
export const newPassword = z
  .string(fails('password_short'))
  .min(LIMITS.passwordMin, fails('password_short'))
  .max(LIMITS.passwordMax, fails('password_long'))

export const signUp = {
  method: 'POST',
  path: '/sign-up',
  summary: 'Start an account, and mail its activation link',
  guest: true,
  body: z.object({
    email,
    name: personName,
    language: z.enum(LANGUAGES).optional(),
    id_tariff: tariffId,
    ...campaign,
    operator_token: token.optional().describe("From the operator's link; admits even when sign-up is closed"),
  }),
  reply: z.object({ activateToken: z.string().optional().describe('Only when the server sends no mail') }),
} as const satisfies Contract

export const checkActivateToken = {
  method: 'GET',
  path: '/check-activate-token/:token',
  summary: 'Check an activation link',
  guest: true,
  params: z.object({ token }),
  reply: z.object({ email: z.string() }),
} as const satisfies Contract

export const setPassword = {
  method: 'POST',
  path: '/set-password',
  summary: 'Activate an account and sign in',
  guest: true,
  query: z.object({ activate_token: token }),
  body: z.object({
    password: newPassword,
    id_tariff: tariffId,
  }),
  reply: signedIn.extend({
    offer: z.literal(SOLD_TARIFFS).optional().describe('The plan that the sign-up asked about'),
  }),
} as const satisfies Contract

export const signIn = {
  method: 'POST',
  path: '/sign-in',
  summary: 'Sign in with an e-mail and a password',
  guest: true,
  body: z.object({
    email,
    password: anyPassword.min(1, fails('password_required')),
  }),
  reply: signedIn,
} as const satisfies Contract

export const refreshToken = {
  method: 'GET',
  path: '/refresh_token',
  summary: 'Trade the refresh cookie for an access token and a new cookie',
  guest: true,
  reply: signedIn,
} as const satisfies Contract

export const signOut = {
  method: 'GET',
  path: '/logout',
  summary: "End this browser's sign-in",
  guest: true,
  reply: done,
} as const satisfies Contract

export const claimOperator = {
  method: 'POST',
  path: '/operator/claim',
  summary: "Become the server's operator, with the link that its terminal shows",
  body: z.object({ token }),
  reply: user,
} as const satisfies Contract

// Sign-in with VK ID and Yandex ID: an authorization code with PKCE. A token from the browser is never taken.
import { z } from 'zod'
import { LANGUAGES } from '../language.ts'
import { anyPassword, campaign, signedIn } from './auth.ts'
import { type Contract, done, fails } from './contract.ts'

export const PROVIDERS = ['vk', 'yandex'] as const
export type Provider = (typeof PROVIDERS)[number]

const provider = z.enum(PROVIDERS)
const returned = z.string(fails('social_expired')).min(1, fails('social_expired')).max(4096)
const callback = z.object({
  code: returned,
  state: returned,
  device_id: returned.optional().describe("VK's only"),
})
const departure = {
  method: 'POST',
  body: z.object({ provider, language: z.enum(LANGUAGES).optional() }),
  reply: z.object({ url: z.string().describe('Send the browser here. It comes back to /login/{provider}') }),
} as const

export type Callback = z.output<typeof callback>

export const startSocialSignIn = {
  ...departure,
  path: '/social/start',
  summary: 'Start signing in through a provider. A cookie ties the attempt to this browser',
  guest: true,
} as const satisfies Contract

const arrival = {
  method: 'POST',
  guest: true,
  body: callback.extend({ ...campaign, language: z.enum(LANGUAGES).optional() }),
  reply: signedIn,
} as const

export const SOCIAL_SIGN_INS = {
  vk: { ...arrival, path: '/vk_user_info', summary: 'Sign in or up with the code that VK ID sent back' },
  yandex: {
    ...arrival,
    path: '/yandex_user_info',
    summary: 'Sign in or up with the code that Yandex ID sent back',
  },
} as const satisfies Record<Provider, Contract>

export const startSocialLink = {
  ...departure,
  path: '/account/social/start',
  summary: 'Start joining a social identity to my account',
  body: departure.body.extend({
    password: anyPassword.default('').describe('Required, if the account has one'),
  }),
} as const satisfies Contract

export const linkSocial = {
  method: 'POST',
  path: '/account/social',
  summary: 'Join it, with the code that the provider sent back',
  body: callback.extend({ provider }),
  reply: done,
} as const satisfies Contract

export const unlinkSocial = {
  method: 'DELETE',
  path: '/account/social',
  summary: 'Take a social identity off my account',
  query: z.object({ provider }),
  reply: done,
} as const satisfies Contract

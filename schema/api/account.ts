import { z } from 'zod'
import { LANGUAGES } from '../language.ts'
import { LIMITS } from '../plans/limits.ts'
import { anyPassword, newPassword, personName, signedIn, token, USAGE_FORMATS, user } from './auth.ts'
import { type Contract, done, download, email, fails } from './contract.ts'
import { notificationSettings } from './notifications.ts'
import { PROVIDERS } from './social.ts'

export const getAccount = {
  method: 'GET',
  path: '/account',
  summary: 'My account, and the ways in which I can sign in',
  reply: z.object({
    user,
    hasPassword: z.boolean(),
    providers: z.array(z.enum(PROVIDERS)),
    notifications: notificationSettings,
  }),
} as const satisfies Contract

export const updateAccount = {
  method: 'PATCH',
  path: '/account',
  summary: 'Change any of my name, language, usage format and notification settings',
  body: z.object({
    name: personName.optional(),
    language: z.enum(LANGUAGES).optional(),
    usageFormat: z.enum(USAGE_FORMATS).nullish(),
    notifications: notificationSettings.optional(),
  }),
  reply: user,
} as const satisfies Contract

export const changePassword = {
  method: 'POST',
  path: '/account/password',
  summary: 'Change my password, and end my other sign-ins',
  body: z
    .object({
      old_password: anyPassword.default('').describe('Required, if the account has a password'),
      password: z
        .string(fails('new_password_required'))
        .min(1, fails('new_password_required'))
        .pipe(newPassword),
    })
    .refine((body) => body.password !== body.old_password, { ...fails('password_same'), path: ['password'] }),
  reply: done,
} as const satisfies Contract

export const changeEmail = {
  method: 'POST',
  path: '/account/email',
  summary: 'Mail a link that gives my account this address, or verifies the one that it has',
  body: z.object({ email, password: anyPassword.default('').describe('Required for another address') }),
  reply: z.object({
    mailed: z.boolean().describe('Without SMTP the address changes at once, unverified'),
    user,
  }),
} as const satisfies Contract

export const confirmEmail = {
  method: 'POST',
  path: '/account/email/confirm',
  summary: 'Use that link',
  body: z.object({ token }),
  reply: user,
} as const satisfies Contract

export const downloadAccount = {
  method: 'GET',
  path: '/account/data',
  summary: 'A ZIP archive of all my data',
  ...download,
} as const satisfies Contract

export const deleteAccount = {
  method: 'DELETE',
  path: '/account',
  summary: 'Delete my account and all that it owns, for good',
  body: z.object({
    password: anyPassword.default(''),
    email: z
      .string()
      .max(LIMITS.emailLength)
      .default('')
      .describe('In place of a password, if there is none'),
  }),
  reply: done,
} as const satisfies Contract

export const requestRecovery = {
  method: 'POST',
  path: '/password_recovery',
  summary: 'Mail a link for choosing a new password',
  guest: true,
  body: z.object({
    email,
    redirect: z.unknown().optional().describe("Ignored: the link carries the server's own address"),
  }),
  reply: z.object({
    mailed: z.boolean().describe("Without SMTP the letter is a file in the server's outbox"),
  }),
} as const satisfies Contract

export const checkRecoveryToken = {
  method: 'GET',
  path: '/check-recovery-token/:token',
  summary: 'Check a recovery link',
  guest: true,
  params: z.object({ token }),
  reply: z.object({ email: z.string() }),
} as const satisfies Contract

export const recoverPassword = {
  method: 'POST',
  path: '/recovery-password',
  summary: 'Use a recovery link: set the password, end all sign-ins and start a new one',
  guest: true,
  query: z.object({ recovery_token: token }),
  body: z.object({ password: newPassword }),
  reply: signedIn,
} as const satisfies Contract

import { resolve } from 'node:path'
import { z } from 'zod'
import { LIMITS } from '#schema/plans/limits.ts'
import { isAllowance } from './address-rule.ts'
import { aiConfigOf, aiFaults, aiSettings } from './ai-config.ts'
import { billingConfigOf, billingFaults, billingSettings, billingWarnings } from './billing-config.ts'
import { trustIn } from './client-address.ts'
import { clusterConfigOf, clusterFaults, clusterSettings, clusterWarnings } from './cluster-config.ts'
import { secretsIn } from './logging.ts'
import { entriesOf, host, number, oneOf, service, url } from './setting-types.ts'

/** A fault that the operator can mend. It is printed as a message, without a stack. */
export class StartError extends Error {}

function areProxies(entries: string[]): boolean {
  try {
    trustIn(entries)
  } catch {
    return false
  }
  // Other programs take a count of proxies here. The library would read it as an address.
  return !entries.some((entry) => /^\d+$/.test(entry))
}

const settings = z.object({
  PORT: number(0, 65_535).default(3000),
  HOST: host.default('0.0.0.0'),
  DATA_DIR: z.string().default('./data'),
  PUBLIC_URL: url(/^https?$/, 'https://quiz.example.org')
    .transform((text) => new URL(text))
    .refine(({ href, origin }) => href === `${origin}/`, 'must have no path, query or credentials')
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://user:password@host/rostra')
    .optional(),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@smtp.example.org').optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, 'must be an e-mail address')
    .optional(),
  SIGNUP: oneOf('open', 'closed').default('open'),
  SIGNUP_DOMAINS: z
    .string()
    .transform((text) => entriesOf(text.toLowerCase()).map((domain) => domain.replace(/^@/, '')))
    .refine(
      (domains) => domains.every((domain) => /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u.test(domain)),
      'must be a list of domains such as school.example.org,example.org',
    )
    .default([]),
  TRUSTED_PROXIES: z
    .string()
    .transform(entriesOf)
    .refine(areProxies, 'must be a list of addresses or ranges such as 127.0.0.1,10.0.0.0/8')
    .default([]),
  FETCH_ALLOW: z
    .string()
    .transform((text) => entriesOf(text.toLowerCase()))
    .refine(
      (entries) => entries.every(isAllowance),
      'must be a list of host names, addresses or ranges such as moodle.school.lan,10.0.0.0/8',
    )
    .default([]),
  SOCIAL_LINKS: z
    .string()
    .transform(entriesOf)
    .refine(
      (links) => links.every((link) => /^https?:/.test(link) && URL.canParse(link)),
      'must be a list of URLs such as https://t.me/example',
    )
    .default([]),
  VK_CLIENT_ID: z.string().optional(),
  VK_SERVICE_TOKEN: z.string().optional(),
  VK_ID_URL: service('https://id.vk.ru'),
  YANDEX_CLIENT_ID: z.string().optional(),
  YANDEX_CLIENT_SECRET: z.string().optional(),
  YANDEX_OAUTH_URL: service('https://oauth.yandex.ru'),
  YANDEX_LOGIN_URL: service('https://login.yandex.ru'),
  IMPORT_SLIDES: number(1, LIMITS.slidesPerDeck).default(15),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('warn'),
  BANNER: oneOf('on', 'off').default('on'),
  ...clusterSettings.shape,
  ...aiSettings.shape,
  ...billingSettings.shape,
})

export type Config = ReturnType<typeof readConfig>

/** Validates the settings. An empty one counts as unset. */
export function readConfig(environment: Record<string, string | undefined>) {
  const given = Object.fromEntries(
    Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])),
  )
  const parsed = settings.safeParse(given)
  const faults = parsed.error?.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`) ?? []
  for (const name of ['VK_CLIENT_ID', 'YANDEX_CLIENT_ID'].filter(
    (setting) => setting in given && !given.PUBLIC_URL,
  ))
    faults.push(`${name} needs PUBLIC_URL, the address to which people come back after signing in`)
  faults.push(...clusterFaults(given), ...aiFaults(given), ...billingFaults(given))
  if (!parsed.success || faults.length > 0) throw new StartError(faults.join('\n'))

  const { data } = parsed
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    publicUrl: data.PUBLIC_URL?.origin,
    databaseUrl: data.DATABASE_URL,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    signUpOpen: data.SIGNUP === 'open',
    signUpDomains: data.SIGNUP_DOMAINS,
    trustedProxies: data.TRUSTED_PROXIES,
    fetchAllow: data.FETCH_ALLOW,
    socialLinks: data.SOCIAL_LINKS,
    vk: data.VK_CLIENT_ID
      ? { clientId: data.VK_CLIENT_ID, serviceToken: data.VK_SERVICE_TOKEN, url: data.VK_ID_URL }
      : undefined,
    yandex: data.YANDEX_CLIENT_ID
      ? {
          clientId: data.YANDEX_CLIENT_ID,
          clientSecret: data.YANDEX_CLIENT_SECRET,
          oauthUrl: data.YANDEX_OAUTH_URL,
          loginUrl: data.YANDEX_LOGIN_URL,
        }
      : undefined,
    ai: aiConfigOf(data),
    billing: billingConfigOf(data),
    importSlides: data.IMPORT_SLIDES,
    ...clusterConfigOf(data),
    logLevel: data.LOG_LEVEL,
    banner: data.BANNER === 'on',
    secrets: secretsIn(given),
    warnings: [...clusterWarnings(given), ...billingWarnings(given)],
  }
}

import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { DEFAULT_PRICE_LIST, priceList } from '#schema/plans/price-list.ts'
import { key, number, oneOf, service, serviceUrl } from './setting-types.ts'

const isObject = (value: unknown): value is Record<string, unknown> => value?.constructor === Object

function overlay(base: unknown, changes: unknown): unknown {
  if (!isObject(base) || !isObject(changes)) return changes
  const changed = Object.entries(changes).map(([key, value]) => [key, overlay(base[key], value)])
  return { ...base, ...Object.fromEntries(changed) }
}

/** Windows editors write a byte order mark, and PowerShell writes UTF-16. */
function readText(path: string): string {
  const bytes = readFileSync(path)
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes)
}

const priceListSetting = z
  .string()
  .transform((text, context): unknown => {
    try {
      return overlay(DEFAULT_PRICE_LIST, JSON.parse(text.startsWith('{') ? text : readText(text)))
    } catch (error) {
      context.addIssue(`must be a JSON object, or the path of a file with one: ${(error as Error).message}`)
      return z.NEVER
    }
  })
  .pipe(priceList)
  .default(DEFAULT_PRICE_LIST)

export const billingSettings = z.object({
  BILLING: oneOf('on', 'off').default('off'),
  PRICE_LIST: priceListSetting,
  TERMS_URL: serviceUrl('https://example.org/terms').optional(),
  YOOKASSA_SHOP_ID: z.string().regex(/^\d+$/, 'must be the number of the shop').optional(),
  YOOKASSA_SECRET_KEY: key.optional(),
  YOOKASSA_URL: service('https://api.yookassa.ru/v3'),
  YOOKASSA_RECEIPTS: oneOf('on', 'off').default('on'),
  YOOKASSA_VAT_CODE: number(1, 12).default(1),
  YOOKASSA_RENEWALS: oneOf('on', 'off').default('on'),
})

const KEYS = ['YOOKASSA_SHOP_ID', 'YOOKASSA_SECRET_KEY']

export function billingFaults(given: Record<string, string>): string[] {
  const [has, lacks] = [KEYS.find((name) => name in given), KEYS.find((name) => !(name in given))]
  return has && lacks ? [`${has} needs ${lacks}`] : []
}

export function billingWarnings(given: Record<string, string>): string[] {
  if (given.BILLING !== 'on') return []
  const sells = 'YOOKASSA_SHOP_ID' in given
  const lacks = {
    DATABASE_URL: 'PGlite can lose its last writes, payments among them, in a power cut',
    YOOKASSA_SHOP_ID: 'nobody can pay, and only the operator can give a plan',
    PUBLIC_URL: sells && 'payers come back to this machine’s local address',
    SMTP_URL: sells && 'nobody gets a letter before a renewal',
  }
  return Object.entries(lacks).flatMap(([name, effect]) =>
    effect && !(name in given) ? `BILLING=on without ${name}: ${effect}` : [],
  )
}

export function billingConfigOf(data: z.output<typeof billingSettings>) {
  const { YOOKASSA_SHOP_ID: shopId, YOOKASSA_SECRET_KEY: secretKey, YOOKASSA_URL: url } = data
  const vatCode = data.YOOKASSA_RECEIPTS === 'on' ? data.YOOKASSA_VAT_CODE : undefined
  return {
    on: data.BILLING === 'on',
    priceList: data.PRICE_LIST,
    termsUrl: data.TERMS_URL,
    renewals: data.YOOKASSA_RENEWALS === 'on',
    yookassa: shopId && secretKey ? { url, shopId, secretKey, vatCode } : undefined,
  }
}

export type BillingConfig = ReturnType<typeof billingConfigOf>

import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { DEFAULT_PRICE_LIST } from '#schema/plans/price-list.ts'
import { addressesOf } from './addresses.ts'
import { readConfig } from './config.ts'

test('no settings, or empty ones, give a server on port 3000 with PGlite', () => {
  expect(readConfig({ DATABASE_URL: '', PORT: ' ' })).toMatchObject({
    port: 3000,
    host: '0.0.0.0',
    databaseUrl: undefined,
    signUpOpen: true,
    warnings: [],
  })
})

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['IMPORT_SLIDES', '0'],
  ['IMPORT_SLIDES', '501'],
  ['HOST', 'http://0.0.0.0'],
  ['PUBLIC_URL', 'quiz.example.org'],
  ['PUBLIC_URL', 'https://example.org/quiz'],
  ['DATABASE_URL', 'mysql://db'],
  ['SMTP_URL', 'smtp.example.org:25'],
  ['SIGNUP', 'no'],
  ['SIGNUP_DOMAINS', 'a@b'],
  ['BILLING', 'yes'],
  ['PRICE_LIST', '{"plans":'],
  ['PRICE_LIST', 'no-such-file.json'],
  ['YOOKASSA_SHOP_ID', '123456'],
  ['YOOKASSA_SECRET_KEY', 'test_key'],
  ['YOOKASSA_VAT_CODE', '20'],
  ['AI_BASE_URL', 'ollama'],
  ['AI_BASE_URL', 'http://localhost:11434/v1'],
  ['AI_MODEL', 'qwen3'],
  ['AI_EXTRA_BODY', '[1'],
  ['AI_DAILY_CAP', '-1'],
  ['OPENVERSE_CLIENT_ID', 'rostra'],
  ['ROLES', 'api'],
  ['ROLES', 'web'],
  ['S3_BUCKET', 'files'],
  ['METRICS_PORT', '3000'],
  ['REDIS_URL', 'redis://cache'],
])('a bad %s is named', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} `))
})

test('the text model’s key goes to the image model only at the same address', () => {
  const settings = {
    AI_BASE_URL: 'https://a.example/v1/chat/completions',
    AI_API_KEY: 'k',
    AI_MODEL: 'm',
    AI_IMAGE_MODEL: 'i',
  }
  expect(readConfig(settings).ai.image).toMatchObject({ url: 'https://a.example/v1', key: 'k' })
  expect(readConfig({ ...settings, AI_IMAGE_BASE_URL: 'https://b.example/v1' }).ai.image.key).toBeUndefined()
})

test('a setting that does nothing gives a warning', () => {
  expect(readConfig({ S3_BUKET: 'files' }).warnings).toEqual(['S3_BUKET is no setting, and has no effect'])
})

test('billing warns of what it lacks, PostgreSQL first', () => {
  const lacking = (settings) =>
    readConfig({ BILLING: 'on', ...settings }).warnings.map((warning) => /without (\w+)/.exec(warning)[1])
  expect(lacking({})).toEqual(['DATABASE_URL', 'YOOKASSA_SHOP_ID'])
  const shop = { DATABASE_URL: 'postgres://db/rostra', YOOKASSA_SHOP_ID: '1', YOOKASSA_SECRET_KEY: 'k' }
  expect(lacking(shop)).toEqual(['PUBLIC_URL', 'SMTP_URL'])
})

test.each([
  ['utf8', ''],
  ['utf8', '\uFEFF'],
  ['utf16le', '\uFEFF'],
])('a price list in %s changes only what it names', async (encoding, mark) => {
  const folder = await mkdtemp(join(tmpdir(), 'rostra-prices-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const PRICE_LIST = join(folder, 'prices.json')
  const changes = { plans: { 6: { prices: { 12: 100_00 }, limits: { count_slides: null } } } }
  await writeFile(PRICE_LIST, mark + JSON.stringify(changes), encoding)
  const expected = structuredClone(DEFAULT_PRICE_LIST)
  expected.plans[6].prices[12] = 100_00
  expected.plans[6].limits.count_slides = null
  expect(readConfig({ PRICE_LIST }).billing.priceList).toEqual(expected)
})

test.each([
  [{ plans: { 6: { prices: { 1: 490.5 } } } }, /^PRICE_LIST\.plans\.6\.prices\.1 /],
  [{ plans: { 5: { limits: { count_slide: 3 } } } }, /^PRICE_LIST\.plans\.5\.limits .*count_slide/],
  [{ tokens: { min: 9000 } }, /^PRICE_LIST\.tokens min is above max/],
])('a fault in the price list is named with its place: %j', (changes, message) => {
  expect(() => readConfig({ PRICE_LIST: JSON.stringify(changes) })).toThrow(message)
})

const ipv4 = (address, internal = false) => [{ address, internal, family: 'IPv4' }]
const laptop = {
  lo: ipv4('127.0.0.1', true),
  docker0: ipv4('172.17.0.1'),
  eth0: ipv4('169.254.3.3'),
  vboxnet0: ipv4('192.168.56.1'),
  wlan0: ipv4('10.0.4.20'),
}

test.each([
  ['the Wi-Fi address rather than a virtual one', {}, laptop, 'http://10.0.4.20:3000'],
  [
    'PUBLIC_URL when it is set',
    { PUBLIC_URL: 'https://quiz.example.org/' },
    laptop,
    'https://quiz.example.org',
  ],
  [
    'the one address that the server listens on',
    { HOST: '192.168.56.1' },
    laptop,
    'http://192.168.56.1:3000',
  ],
  ['localhost only when there is no network', {}, { lo: laptop.lo }, 'http://localhost:3000'],
])('links carry %s', (_, settings, interfaces, expected) => {
  expect(addressesOf(readConfig(settings), 3000, interfaces).public).toBe(expected)
})

test('a share of the roles needs Redis, and a bucket is addressed by path or by host', () => {
  expect(() => readConfig({ DATABASE_URL: 'postgres://db/rostra', ROLES: 'api, jobs' })).toThrow(
    /^ROLES needs REDIS_URL/,
  )
  const keys = { S3_BUCKET: 'files', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' }
  expect(readConfig({ ...keys, S3_ENDPOINT: 'http://store:8333/', S3_PREFIX: '/quiz' }).s3).toMatchObject({
    url: 'http://store:8333/files',
    prefix: 'quiz/',
  })
  expect(readConfig({ ...keys, S3_REGION: 'eu-west-1', S3_ADDRESSING: 'host' }).s3.url).toBe(
    'https://files.s3.eu-west-1.amazonaws.com',
  )
})

import { once } from 'node:events'
import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import { SMTPServer } from 'smtp-server'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { serve } from '#e2e/fakes/loopback.ts'
import { startModelFake } from '#e2e/fakes/model.ts'
import { startYooKassaFake } from '#e2e/fakes/yookassa.ts'
import { createMailedAccount } from '#e2e/harness/api.ts'
import { startSmtp } from '#e2e/harness/smtp.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { checkService as checkCall } from '#schema/api/operator.ts'
import { users } from '#schema/db/accounts.ts'
import { createYooKassa } from '../billing/yookassa.ts'
import { readConfig } from '../platform/config.ts'
import { createFileStore } from '../platform/files.ts'
import { createMailer } from '../platform/mail.ts'
import { checkService } from './check-service.ts'

const SECRET = 'not-the-right-key'
const [smtp, model, kassa] = [await startSmtp(), await startModelFake(), await startYooKassaFake()]
const settings = { ...model.settings, ...kassa.settings, SMTP_URL: smtp.url }
const server = await testServer(settings)
/** Answers with the status that its path starts with, and quotes the key. */
const stranger = await serve(({ url, response }) =>
  response.writeHead(Number(url.pathname.split('/')[1])).end(`<Code>No luck with ${SECRET}</Code>`),
)
for (const each of [smtp, model, kassa, stranger]) afterAll(each.close)

let operator = server.guest
beforeAll(async () => {
  operator = await createMailedAccount(server.origin, smtp, 'Ольга', 'ru')
  await server.services.db.update(users).set({ operator: true }).where(eq(users.id, operator.user.id))
})

/** As on a server that was started with these settings. */
async function failureWith(name, changes) {
  const config = readConfig({ ...settings, ...changes })
  const services = {
    ...{ ...server.services, config, fileStore: createFileStore(config) },
    mailer: createMailer(config, () => {}),
    provider: createYooKassa(config.billing.yookassa),
  }
  const { failure } = await checkService(services, operator.user.id, name)
  expect(failure.said).not.toContain(SECRET)
  return failure
}

const s3At = (S3_ENDPOINT) => ({
  S3_ENDPOINT,
  S3_BUCKET: 'files',
  S3_ACCESS_KEY_ID: 'id',
  S3_SECRET_ACCESS_KEY: SECRET,
})

test('each service that works is really tried, and nothing is left behind', async () => {
  const check = (name) => operator.call(checkCall, { params: { name } })
  for (const name of ['mail', 'text', 'folder', 'yookassa']) expect((await check(name)).failure).toBeNull()
  expect(smtp.to(operator.user.email).letters.at(-1).subject).toBe('Проверка почты в Ростре')
  expect([model.requests.length, model.faults, kassa.reads, kassa.payments.size]).toEqual([1, [], 1, 0])
  for await (const key of server.services.fileStore.keys()) expect(key).not.toMatch(/^probe/)
  await expect(check('s3')).rejects.toMatchObject({ code: 'service_off' })
})

test.each([
  ['text', 'key', { AI_API_KEY: SECRET }],
  ['text', 'not_found', { AI_BASE_URL: `${stranger.url}/404`, AI_API_KEY: SECRET }],
  ['yookassa', 'key', { YOOKASSA_SECRET_KEY: SECRET }],
  ['yookassa', 'not_found', { YOOKASSA_URL: `${stranger.url}/200` }],
  ['s3', 'key', s3At(`${stranger.url}/403`)],
  ['s3', 'not_found', s3At(`${stranger.url}/404`)],
  ['mail', 'key', { SMTP_URL: smtp.url.replace('//', `//olga:${SECRET}@`) }],
  ['mail', 'tls', { SMTP_URL: smtp.url.replace('smtp', 'smtps') }],
])('a check of %s names the cause: %s', async (name, cause, changes) => {
  expect(await failureWith(name, changes)).toMatchObject({ cause })
})

test('a service that has stopped is out of reach', async () => {
  const stopped = await serve(() => {})
  stopped.close()
  const { url } = stopped
  const changes = { ...s3At(url), AI_BASE_URL: url, YOOKASSA_URL: url, SMTP_URL: url.replace('http', 'smtp') }
  const failures = await Promise.all(
    ['mail', 'text', 's3', 'yookassa'].map((name) => failureWith(name, changes)),
  )
  expect(failures).toEqual(
    Array(4).fill({ cause: 'unreachable', said: expect.stringContaining('ECONNREFUSED') }),
  )
})

test('a mail server that takes the connection and refuses the sender fails the check', async () => {
  const picky = new SMTPServer({
    ...{ authOptional: true, disabledCommands: ['STARTTLS'], disableReverseLookup: true },
    onMailFrom: (_from, _session, done) => done(new Error('Not your address')),
  })
  const listener = picky.listen(0, '127.0.0.1')
  await once(listener, 'listening')
  onTestFinished(() => picky.close())
  const failure = await failureWith('mail', { SMTP_URL: `smtp://127.0.0.1:${listener.address().port}` })
  expect(failure).toEqual({ cause: 'letter', said: expect.stringContaining('Not your address') })
})

test('a folder that cannot be written to is named', async () => {
  const DATA_DIR = join(server.services.config.dataDir, 'a-file')
  await writeFile(DATA_DIR, '')
  onTestFinished(() => rm(DATA_DIR))
  expect(await failureWith('folder', { DATA_DIR })).toMatchObject({ cause: 'disk' })
})

import { once } from 'node:events'
import { afterAll, expect, test } from 'vitest'
import { startYooKassaFake } from '#e2e/fakes/yookassa.ts'
import { createAccount } from '#e2e/harness/api.ts'
import { SOME_MODEL, tokens } from '#e2e/harness/shop.ts'
import { testProcess } from '#e2e/harness/test-server.ts'
import { checkOut, getTokens } from '#schema/api/billing.ts'

const kassa = await startYooKassaFake()
afterAll(kassa.close)
const { server } = await testProcess({ ...kassa.settings, ...SOME_MODEL })

test('a payment whose server is killed between the charge and the credit is credited once after the restart', async () => {
  const me = await createAccount(server.origin)
  const { id } = await me.call(checkOut, { body: { goods: tokens(100) } })
  kassa.webhookUrl = `${server.origin}/api/billing/yookassa`
  const exited = once(server.child, 'exit')
  kassa.onRead = () => server.stop('SIGKILL')
  await kassa.pay(kassa.madeFor(id)[0].id)
  expect(await exited).toEqual([null, 'SIGKILL'])

  kassa.onRead = () => {}
  await server.start()
  const ledger = () => me.call(getTokens, { query: {} })
  await expect.poll(ledger, { timeout: 40_000, interval: 250 }).toMatchObject({ aiTokens: 100 })
  await fetch(kassa.webhookUrl, {
    ...{ method: 'POST', headers: { 'content-type': 'application/json' } },
    body: JSON.stringify(kassa.notifications.at(-1)),
  })
  expect(await ledger()).toMatchObject({ aiTokens: 100, totalCount: 1 })
})

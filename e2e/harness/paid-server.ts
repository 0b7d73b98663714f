import { claimOperator } from '#schema/api/auth.ts'
import { startModelFake } from '../fakes/model.ts'
import { startYooKassaFake } from '../fakes/yookassa.ts'
import { createAccount, createMailedAccount, PASSWORD } from './api.ts'
import { test as base } from './browser.ts'
import { MOVABLE_CLOCK } from './server-process.ts'

export async function becomeOperator(server, account) {
  await account.call(claimOperator, { body: { token: /\/operator\/(\S+)/.exec(server.output)[1] } })
  return account
}

/** `startShop` starts a server that sells through a YooKassa fake. */
export const test = base.extend({
  async startShop({ startServer, device }, use) {
    const [kassa, model] = [await startYooKassaFake(), await startModelFake()]
    await use(async (settings = {}, smtp = undefined) => {
      const all = { ...kassa.settings, ...model.settings, ...settings, ...(smtp && { SMTP_URL: smtp.url }) }
      const server = await startServer(all, MOVABLE_CLOCK)
      kassa.webhookUrl = `${server.origin}/api/billing/yookassa`
      const baseURL = server.origin.replace('127.0.0.1', 'classroom.test')
      const account = (name = 'Анна Белова', language = 'ru') =>
        smtp
          ? createMailedAccount(server.origin, smtp, name, language)
          : createAccount(server.origin, name, language)
      /** Signed in at the public address, to which payers come back. */
      async function open({ user }, path, options = {}, { reminds = false } = {}) {
        const page = await device({ baseURL, ...options })
        await page.goto('/api/health')
        await page.evaluate(
          async ([body, reminds]) => {
            if (!reminds) localStorage['rostra.tariff-modal'] = 'false'
            await fetch('/api/sign-in', {
              method: 'POST',
              headers: { 'content-type': 'application/json' },
              body,
            })
          },
          [JSON.stringify({ email: user.email, password: PASSWORD }), reminds],
        )
        await page.goto(path)
        return page
      }
      return { server, kassa, baseURL, account, open }
    })
    kassa.close()
    model.close()
  },
})

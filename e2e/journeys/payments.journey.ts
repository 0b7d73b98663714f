import { expect } from 'playwright/test'
import { checkOut, getBilling, getPayment } from '#schema/api/billing.ts'
import { createPromoCode } from '#schema/api/operator.ts'
import { newEmail, PASSWORD } from '../harness/api.ts'
import { button, field, heading, inspect, PHONE } from '../harness/browser.ts'
import { link } from '../harness/lists.ts'
import { becomeOperator, test } from '../harness/paid-server.ts'
import { startSmtp } from '../harness/smtp.ts'

const DAY = 86_400_000
const region = (page, name) => page.getByRole('region', { name, exact: true })
const figure = (page, name) => page.getByText(name, { exact: true }).locator('+ dd')

test('a plan is declined, left unpaid, bought with a promo code, and changed for a better one', async ({
  startShop,
}) => {
  const { server, kassa, account, open } = await startShop({ TERMS_URL: 'https://school.example/terms' })
  const operator = await becomeOperator(server, await account())
  await operator.call(createPromoCode, { body: { code: 'ОСЕНЬ', kind: 'percent', value: 25 } })
  const page = await open(await account(), '/')
  await link(page, 'Тарифы и токены').click()
  await expect(page).toHaveURL('/payments/info')
  await expect(heading(page, 'Тариф «Бесплатный»')).toBeVisible()
  await inspect(page, 'pay-info-free')
  await link(page, 'Выбрать тариф').click()
  for (const [period, price] of [
    ['Год', /4\s440\s₽/],
    ['6 месяцев', /2\s490\s₽/],
    ['3 месяца', /1\s320\s₽/],
  ]) {
    await page.getByText(period, { exact: true }).click()
    await expect(region(page, 'Базовый')).toContainText(price)
  }
  await inspect(page, 'pay-plans')

  await region(page, 'Базовый').getByRole('button').click()
  await button(page, /Оплатить 1\s320\s₽/).click()
  await button(page, 'Decline').click()
  await expect(page.getByRole('alert')).toContainText('На карте не хватило денег')
  await expect(heading(page, 'Тариф «Бесплатный»')).toBeVisible()
  await inspect(page, 'pay-declined')

  await link(page, 'Тарифы').click()
  await region(page, 'Базовый').getByRole('button').click()
  await field(page, 'Промокод').fill('зима')
  await button(page, /Оплатить 490\s₽/).click()
  await expect(page.getByText('Неверный промокод')).toBeVisible()
  await field(page, 'Промокод').fill('осень')
  await button(page, 'Применить').click()
  await expect(button(page, /Оплатить 367,50\s₽/)).toBeEnabled()
  await inspect(page, 'pay-checkout')
  kassa.isDown = true
  await button(page, /Оплатить/).click()
  await expect(page.getByRole('alert')).toContainText('Платёжный сервис не отвечает')
  kassa.mend()
  await button(page, /Оплатить/).click()
  await button(page, 'Back to the shop').click()
  await expect(page.getByText('Оплата не завершена')).toBeVisible()
  await inspect(page, 'pay-unfinished')
  await link(page, 'Продолжить оплату').click()
  await button(page, 'Pay').click()
  await expect(page.getByText('Оплата прошла. Спасибо!')).toBeVisible()
  await expect(region(page, 'Тариф «Базовый»')).toContainText('Действует до')
  await expect(region(page, 'История платежей').getByRole('listitem').first()).toContainText(
    /скидка 122,50\s₽ по промокодуОплачен367,50/,
  )
  await inspect(page, 'pay-paid')

  // No webhook this time: the return alone makes the server ask.
  kassa.webhookUrl = ''
  await page.goto('/library?id_tariff=7')
  await expect(page).toHaveURL('/')
  await expect(page.getByRole('dialog', { name: 'Тариф «Премиум»' })).toBeVisible()
  await inspect(page, 'pay-offer')
  await button(page, 'Перейти к оплате').click()
  await expect(page.getByRole('dialog')).toContainText(/Остаток вашего тарифа добавит 1[45] дней/)
  await button(page, /Оплатить 990\s₽/).click()
  await button(page, 'Pay').click()
  await expect(region(page, 'Тариф «Премиум»')).toBeVisible()
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('on a phone, a renewal outlives a kill, a later one fails, and renewal is cancelled', async ({
  startShop,
}) => {
  const smtp = await startSmtp()
  const { server, kassa, account, open } = await startShop({}, smtp)
  const me = await account()
  const page = await open(me, '/payments/plans', PHONE)
  await region(page, 'Базовый').scrollIntoViewIfNeeded()
  await inspect(page, 'pay-plans-phone')
  await region(page, 'Базовый').getByRole('button').click()
  await field(page, 'Продлевать автоматически').check()
  await inspect(page, 'pay-checkout-phone')
  await button(page, /Оплатить/).click()
  await button(page, 'Pay').click()
  await expect(region(page, 'Автопродление включено')).toContainText(/спишем 490\s₽ за месяц/)
  const end = Date.parse((await me.call(getBilling, {})).user.validUntil)

  const lettersAbout = (subject) => () =>
    smtp.to(me.user.email).letters.filter((letter) => letter.subject.includes(subject)).length
  const goTo = (time) => server.setAhead(time - Date.now())
  const expectLetters = (subject, count) =>
    expect.poll(lettersAbout(subject), { timeout: 40_000 }).toBe(count)
  await goTo(end - 3 * DAY)
  await expectLetters('Скоро продлим', 1)
  // A sign-in lasts 30 days unused.
  await page.goto('/payments/info')
  await expect(region(page, 'Автопродление включено')).toBeVisible()
  Object.assign(kassa, { webhookUrl: '', faults: ['hang'] })
  await goTo(end - DAY / 2)
  await expect.poll(() => kassa.payments.size).toBe(2)
  await server.stop('SIGKILL')
  await server.start()
  await goTo(end - DAY / 4)
  await expectLetters('продлён', 1)
  await page.reload()
  const history = region(page, 'История платежей').getByRole('listitem')
  await expect(history).toHaveText([/автопродлениеОплачен/, /Оплачен/])
  expect(kassa.payments.size).toBe(2)

  kassa.declinesRenewals = 'insufficient_funds'
  const knownEnd = () =>
    page.evaluate(() => Date.parse(JSON.parse(localStorage['rostra.sign-in']).user.validUntil))
  await expect.poll(knownEnd).toBeGreaterThanOrEqual(end + 28 * DAY)
  const nextEnd = await knownEnd()
  await goTo(nextEnd - 3 * DAY)
  await expectLetters('Скоро продлим', 2)
  await page.reload()
  await expect(history).toHaveCount(2)
  await goTo(nextEnd - DAY / 2)
  await expectLetters('Не удалось продлить', 1)
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('Последнее списание не прошло')
  await history.first().scrollIntoViewIfNeeded()
  await inspect(page, 'pay-renewal-failed-phone')

  await page.route('**/api/billing/renewal', (route) => route.abort(), { times: 1 })
  for (const outcome of ['Не удалось отключить автопродление', 'Карта отвязана']) {
    await button(page, 'Отключить автопродление').click()
    await button(page, 'Отключить').click()
    await expect(page.getByText(outcome)).toBeVisible()
  }
  await goTo(nextEnd + DAY)
  await page.reload()
  await expect(region(page, 'Тариф «Бесплатный»')).toContainText('Тариф «Базовый» закончился')
  await inspect(page, 'pay-expired-phone')
  await page.goto('/')
  await expect(page.getByText(/Не удалось продлить тариф «Базовый». Попробуем снова \d+/)).toBeVisible()
  expect(kassa.payments.size).toBe(3)
  await smtp.close()
})

test('in English, an invitee tops up tokens, and the inviter spends the bonus', async ({
  startShop,
  device,
}) => {
  const { account, open } = await startShop({ AI_MONTHLY_TOKENS: '0' })
  const inviter = await open(await account('Ann', 'en'), '/payments/referral')
  const invitation = await field(inviter, 'Your link').inputValue()

  const page = await device({ ...PHONE, colorScheme: 'dark' })
  await page.goto(`${invitation}&id_tariff=6`)
  await button(page, 'English').click()
  await link(page, 'Sign up').click()
  await field(page, 'Name').fill('Boris')
  await field(page, 'E-mail').fill(newEmail())
  await button(page, 'Sign up').click()
  for (const name of ['Password', 'Repeat the password']) await field(page, name).fill(PASSWORD)
  await button(page, 'Save and sign in').click()
  await expect(page.getByRole('dialog', { name: 'Basic plan' })).toBeVisible()
  await inspect(page, 'pay-offer-phone-en')
  await page.evaluate(() => localStorage.setItem('rostra.tariff-modal', 'false'))
  await button(page, 'Close').click()
  await inviter.reload()
  await expect(region(inviter, 'Invitees')).toContainText('Awaiting purchase')

  await button(page, /Create with AI/).click()
  await page.goto(new URL(await link(page, 'Buy tokens').getAttribute('href'), invitation).href)
  await expect(page.getByText('10 tokens cost ₽20.')).toBeVisible()
  await field(page, 'Number of tokens').fill('49')
  await expect(button(page, 'Buy')).toBeDisabled()
  await field(page, 'Number of tokens').fill('250')
  await button(page, 'Buy for ₽500').click()
  await button(page, 'Pay ₽500').click()
  await button(page, 'Pay').click()
  await expect(figure(page, 'Token balance')).toHaveText('250')
  await inspect(page, 'pay-tokens-phone-en')

  await inviter.reload()
  await expect(region(inviter, 'Invitees')).toContainText('Bonus credited+200')
  await inspect(inviter, 'pay-referral-en')
  await link(inviter, 'AI tokens').click()
  await button(inviter, 'Buy for ₽200').click()
  await field(inviter, 'Spend 100 bonuses').check()
  await button(inviter, 'Pay ₽100').click()
  await button(inviter, 'Pay').click()
  await expect(region(inviter, 'Token history')).toContainText('+100')
  await inspect(inviter, 'pay-tokens-en')
  await link(inviter, 'Bonuses').click()
  await expect(figure(inviter, 'Bonus balance')).toHaveText('100')
})

test('when the day’s free AI is used up, the refusal leads to buying tokens, which are not held back', async ({
  startShop,
}) => {
  const { kassa, account, open } = await startShop({ AI_DAILY_CAP: '0' })
  const me = await account()
  const page = await open(me, '/')
  await button(page, /^Создать с помощью ИИ/).click()
  await field(page, 'Тема').fill('Круговорот воды')
  await button(page, 'Сгенерировать').click()
  await expect(page.getByText('Дневной лимит бесплатного ИИ')).toBeVisible()
  await expect(link(page, 'Купить токены')).toHaveAttribute('href', '/payments/tokens')
  await inspect(page, 'pay-free-cap')
  const { id } = await me.call(checkOut, { body: { goods: { kind: 'tokens', tokens: 50 } } })
  await kassa.pay(kassa.madeFor(id)[0].id)
  await button(page, 'Сгенерировать').click()
  await expect(page.getByText('Презентация готова')).toBeVisible()
})

test('a card can be forgotten after the server has stopped charging', async ({ startShop }) => {
  const { server, kassa, account, open } = await startShop()
  const me = await account()
  const { id } = await me.call(checkOut, {
    body: { goods: { kind: 'plan', tariffId: 6, months: 1 }, renew: true },
  })
  await kassa.pay(kassa.madeFor(id)[0].id)
  await me.call(getPayment, { params: { id } })
  await server.stop()
  await server.start({ BILLING: 'off' })
  const page = await open(me, '/payments')
  await expect(region(page, 'Автопродление включено')).toContainText('списаний нет')
  await inspect(page, 'pay-off-renewal')
  await button(page, 'Отключить автопродление').click()
  await button(page, 'Отключить').click()
  await expect(region(page, 'Автопродление включено')).toBeHidden()
  expect((await me.call(getBilling, {})).renewal).toBeNull()
})

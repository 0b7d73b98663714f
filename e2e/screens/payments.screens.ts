import { expect } from 'playwright/test'
import { checkOut, getPayment } from '#schema/api/billing.ts'
import { createPromoCode, grantPlan, revokePlan } from '#schema/api/operator.ts'
import { createSession } from '#schema/api/sessions.ts'
import { question } from '../harness/api.ts'
import { button, joinAs, PHONE } from '../harness/browser.ts'
import { link } from '../harness/lists.ts'
import { becomeOperator, test } from '../harness/paid-server.ts'
import { look, lookAtAction, lookAtDialog, lookAtPath } from './look.ts'

const quiz = (count) => Array.from({ length: count }, (_, at) => question(`Вопрос ${at + 1}`, ['=Да', 'Нет']))

async function subscribe(account, kassa) {
  const goods = { kind: 'plan', tariffId: 6, months: 1 }
  const { id } = await account.call(checkOut, { body: { goods, renew: true } })
  await kassa.pay(kassa.madeFor(id)[0].id)
  await account.call(getPayment, { params: { id } })
}

test('plans and limits', async ({ startShop, device }) => {
  const limits = { count_members: 1, count_questions: 2 }
  const { kassa, account, open } = await startShop({
    PRICE_LIST: JSON.stringify({ plans: { 5: { limits } } }),
    TERMS_URL: 'https://school.example/terms',
  })
  const me = await account()
  const page = await open(me, '/')
  for (const tab of ['info', 'tokens', 'referral', 'plans'])
    await lookAtPath(page, `payments-${tab}`, `/payments/${tab}`)
  await lookAtDialog(page, 'checkout', () =>
    page.getByRole('region', { name: 'Базовый' }).getByRole('button').click(),
  )
  await lookAtDialog(page, 'plan-offer', () => page.goto('/library?id_tariff=7'))
  await lookAtDialog(page, 'create-public', () => button(page, 'Создать').click())

  await lookAtPath(page, 'editor-past-limit', `/editor/${await me.createDeck(quiz(3), 'Большая')}`)
  await lookAtDialog(page, 'limit', () => button(page, 'Запустить').click())
  await lookAtDialog(page, 'export-locked', () => button(page, 'Экспорт').click())
  const session = await me.call(createSession, {
    body: { id_presentation: await me.createDeck(quiz(1), 'Разминка') },
  })
  await page.goto(`/room/${session.code}`)
  const [, late] = [await joinAs(await device(PHONE), session.link, 'Аня'), await device(PHONE)]
  await lookAtPath(late, 'phone-room-full', session.link)
  await expect(link(page, 'Улучшить тариф')).toBeVisible()
  await look(page, 'room-full')

  const reminded = await open(me, '/library', {}, { reminds: true })
  await reminded.clock.install()
  await reminded.reload()
  await expect(link(reminded, 'Помощь')).toBeVisible()
  await lookAtDialog(reminded, 'plan-reminder', () => reminded.clock.fastForward(41_000))

  await subscribe(me, kassa)
  await lookAtPath(page, 'payments-paid', '/payments/info')
  await lookAtDialog(page, 'renewal-cancel', () => button(page, 'Отключить автопродление').click())
})

test("the operator's page", async ({ startShop }) => {
  const { server, kassa, account, open } = await startShop()
  const [operator, teacher] = [await becomeOperator(server, await account('Ольга')), await account()]
  await teacher.createDeck(quiz(1), 'Реклама')
  await subscribe(teacher, kassa)
  const page = await open(operator, '/')

  await lookAtPath(page, 'operator-users', '/operator')
  for (const [name, action] of Object.entries({
    plan: 'Выдать тариф',
    tokens: 'Начислить токены',
    recovery: 'Ссылка для смены пароля',
    block: 'Заблокировать',
  }))
    await lookAtAction(page, `operator-${name}`, teacher.user.email, action)
  await operator.call(createPromoCode, { body: { code: 'ОСЕНЬ', kind: 'percent', value: 25 } })
  await lookAtPath(page, 'operator-promo', '/operator/promo')
  await lookAtDialog(page, 'operator-promo-new', () => button(page, 'Новый промокод').click())
  await lookAtAction(page, 'operator-promo-delete', 'ОСЕНЬ', 'Удалить')
  await lookAtPath(page, 'operator-decks', '/operator/presentations')
  await lookAtDialog(page, 'operator-deck', () => button(page, 'Посмотреть').click())
  await lookAtDialog(page, 'operator-unpublish', () => button(page, 'Снять с публикации').click())
  await lookAtPath(page, 'operator-payments', '/operator/payments')
  await lookAtDialog(page, 'operator-refund', () => button(page, 'Оформить возврат').click())
  await lookAtPath(page, 'operator-services', '/operator/services')

  // A private deck that has outlived its owner's plan.
  const params = { id: operator.user.id }
  await operator.call(grantPlan, {
    params,
    body: { id_tariff: 3, until: new Date(Date.now() + 86_400_000).toISOString() },
  })
  const kept = await operator.createDeck(quiz(1))
  await operator.call(revokePlan, { params })
  await page.goto(`/editor/${kept}`)
  await button(page, 'Настройки презентации').click()
  await lookAtDialog(page, 'publish', () => page.getByRole('switch', { name: /^Видна всем/ }).click())
})

import { expect } from 'playwright/test'
import { grantPlan } from '#schema/api/operator.ts'
import { getPresentation } from '#schema/api/presentations.ts'
import { createSession } from '#schema/api/sessions.ts'
import { createAccount, question } from '../harness/api.ts'
import { button, field, heading, inspect, joinAs, openAs, PHONE, resize } from '../harness/browser.ts'
import { link } from '../harness/lists.ts'
import { becomeOperator, test } from '../harness/paid-server.ts'

const limits = { count_members: 1, count_presentations: 3, count_slides: 6, count_questions: 2 }
const SMALL = { PRICE_LIST: JSON.stringify({ plans: { 5: { limits } } }) }
const quiz = (count) => Array.from({ length: count }, (_, at) => question(`Вопрос ${at + 1}`, ['=Да', 'Нет']))
const limitDialog = (page) => page.getByRole('dialog', { name: 'Необходимо улучшить тариф' })

async function meetLimit(page, text) {
  await expect(limitDialog(page)).toContainText(text)
  await expect(page.getByRole('alert')).toHaveCount(0)
  await button(page, 'Не сейчас').click()
}

test('the free plan says what will be public, and explains each limit that is met', async ({ startShop }) => {
  const { account, open } = await startShop(SMALL)
  const me = await account()
  const large = await me.createDeck(quiz(3), 'Большая')
  const page = await open(me, '/')
  const note = page.getByRole('dialog').getByText('презентация будет публичной')
  for (const [name, way] of Object.entries({ ai: /Создать с помощью ИИ/, import: /Импорт/ })) {
    await button(page, way).first().click()
    await expect(note).toBeVisible()
    await inspect(page, `limit-public-${name}`)
    await page.keyboard.press('Escape')
  }
  await button(page, 'Создать').click()
  await field(page, 'Название').fill('Дроби')
  await expect(note).toBeVisible()
  await inspect(page, 'limit-public-create')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/editor/)
  expect(
    (await me.call(getPresentation, { query: { presentation_id: page.url().split('/').at(-1) } })).visible,
  ).toBe(true)

  const slides = page.getByRole('button', { name: /^Слайд \d/ })
  await slides.first().click()
  for (const _ of [1, 2]) await page.keyboard.press('Control+m')
  await expect(limitDialog(page)).toBeVisible()
  await inspect(page, 'limit-dialog')
  await meetLimit(page, 'Превышен лимит вопросов в этой презентации')
  await expect(slides).toHaveCount(2)
  await page.getByRole('tab', { name: 'Дизайн' }).click()
  await button(page, /На платном тарифе/).click()
  await meetLimit(page, 'Загрузка фона доступна на платном тарифе')
  await button(page, 'Настройки презентации').click()
  await page.getByRole('switch', { name: /^Видна всем/ }).click()
  await meetLimit(page, 'Приватные презентации доступны на платном тарифе')
  await page.keyboard.press('Escape')
  await button(page, 'Экспорт').click()
  await expect(page.getByRole('img', { name: 'На платном тарифе' }).filter({ visible: true })).toHaveCount(3)
  await inspect(page, 'limit-export')
  await button(page, 'Выбрать тариф').click()
  await expect(page).toHaveURL('/payments/plans')

  await page.goto(`/editor/${large}`)
  const past = page.getByText('Вопросов: 3, а тариф позволяет 2')
  await expect(past).toBeVisible()
  await inspect(page, 'limit-past')
  await button(page, 'Запустить').click()
  await meetLimit(page, 'Превышен лимит вопросов')
  await page.getByRole('switch', { name: 'Пропускать при показе' }).click()
  await expect(past).toBeHidden()
  await page.getByRole('switch', { name: 'Пропускать при показе' }).click()
  await meetLimit(page, 'Превышен лимит вопросов')

  const full = await me.createDeck([
    ...quiz(1),
    ...Array(5).fill({ type: 'content', title: '', options: [] }),
  ])
  await page.goto(`/editor/${full}`)
  await slides.last().click()
  await page.keyboard.press('Control+d')
  await meetLimit(page, 'Превышен лимит слайдов')
  await expect(slides).toHaveCount(6)

  const session = await me.call(createSession, { body: { id_presentation: full } })
  await page.goto(`/reports/${session.id_presentation}/${session.id}`)
  for (const format of ['Excel', 'PDF']) {
    await button(page, new RegExp(format)).click()
    await meetLimit(page, `Превышен лимит экспорта в ${format}`)
  }
  await me.createGroup([])
  await link(page, 'Группы').click()
  await button(page, 'Новая группа').click()
  await field(page, 'Название').fill('8 А')
  await page.keyboard.press('Enter')
  await meetLimit(page, 'Превышен лимит групп')
  await expect(field(page, 'Название')).toHaveValue('8 А')
  await page.keyboard.press('Escape')
  await button(page, 'Создать').click()
  await field(page, 'Название').fill('Лишняя')
  await page.keyboard.press('Enter')
  await expect(limitDialog(page)).toContainText('Превышен лимит презентаций')
  await page.keyboard.press('Escape')
  await expect(limitDialog(page)).toBeHidden()
  await field(page, 'Название').press('End')
  await inspect(page, 'limit-create-kept')
  await expect(field(page, 'Название')).toHaveValue('Лишняя')
  await resize(page, PHONE.viewport)
  await page.goto('/library')
  await button(page, /Действия.*Дроби/).click()
  await page.getByRole('menuitem', { name: 'Создать копию' }).click()
  await expect(limitDialog(page)).toContainText('Превышен лимит презентаций')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await inspect(page, 'limit-dialog-phone')
  await link(page, 'Выбрать тариф').click()
  await expect(page).toHaveURL('/payments/plans')
})

test('a full room turns a phone away kindly, and lets it in once the presenter has paid', async ({
  startShop,
  device,
}) => {
  const { account, open } = await startShop(SMALL)
  const me = await account()
  const session = await me.call(createSession, { body: { id_presentation: await me.createDeck(quiz(1)) } })
  const room = await open(me, `/room/${session.code}`)
  await joinAs(await device(PHONE), session.link, 'Аня')
  const late = await device(PHONE)
  await late.goto(session.link)
  await expect(heading(late, 'Все места заняты')).toBeVisible()
  await inspect(late, 'limit-full-phone')
  await expect(room.getByRole('alert')).toContainText('Ваш тариф рассчитан на 1 участника')
  await inspect(room, 'limit-full-room')

  const [shop] = await Promise.all([
    room.context().waitForEvent('page'),
    link(room, 'Улучшить тариф').click(),
  ])
  await shop.getByRole('region', { name: 'Базовый' }).getByRole('button').click()
  await button(shop, /Оплатить/).click()
  await button(shop, 'Pay').click()
  await field(late, 'Ваше имя').fill('Боря')
  await button(late, 'Присоединиться').click()
  await expect(room.getByText('Боря')).toBeVisible()
  await expect(room.getByRole('alert')).toHaveCount(0)
})

test('the reminder comes after 40 seconds, unless it is turned off or the plan is exempt', async ({
  startShop,
  device,
  server: unpaid,
}) => {
  const { server, account, open } = await startShop()
  const [me, school] = [await account(), await becomeOperator(server, await account())]
  const until = new Date(Date.now() + 86_400_000).toISOString()
  await school.call(grantPlan, { params: { id: school.user.id }, body: { id_tariff: 3, until } })

  /** Opens the library anew, and moves its clock on. */
  async function waitIn(page, seconds) {
    await page.clock.install()
    await page.reload()
    await expect(heading(page, 'Библиотека')).toBeVisible()
    await page.clock.fastForward(seconds * 1000)
    return page.getByRole('dialog')
  }
  const page = await open(me, '/library', {}, { reminds: true })
  const reminder = await waitIn(page, 25)
  await expect(reminder).toHaveCount(0)
  await page.clock.fastForward(15_000)
  await expect(reminder).toContainText('С тарифом «Базовый» можно больше')
  await inspect(page, 'limit-reminder')
  await field(page, 'Больше не показывать').check()
  await page.keyboard.press('Escape')

  const free = await openAs(await device(), await createAccount(unpaid.origin), '/library')
  for (const quiet of [page, await open(school, '/library', {}, { reminds: true }), free]) {
    // A reminder asks for the price list before it shows.
    const asked = []
    quiet.on('request', (request) => request.url().endsWith('/api/billing') && asked.push(request))
    await expect(await waitIn(quiet, 60)).toHaveCount(0)
    await link(quiet, 'Помощь').click()
    await expect(heading(quiet, 'Помощь')).toBeVisible()
    expect(asked).toEqual([])
  }

  for (const path of ['/payments/plans', '/payments/referral', '/payments']) {
    await free.goto(path)
    await expect(free.getByText('Этот сервер не берёт плату')).toBeVisible()
    await expect(free.getByText('Баланс токенов')).toBeVisible()
  }
  await inspect(free, 'pay-off')
})

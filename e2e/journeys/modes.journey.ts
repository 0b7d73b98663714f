import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect } from 'playwright/test'
import { createSession } from '#schema/api/sessions.ts'
import { question } from '../harness/api.ts'
import { button, field, heading, inspect, joinAs, PHONE, resize, test } from '../harness/browser.ts'
import { joinCrowd, openClassroom, option } from '../harness/classroom.ts'
import { alone, choose } from '../harness/editor.ts'
import { draft, EVERY_TYPE } from '../harness/every-type.ts'
import { press } from '../harness/lists.ts'
import { until } from '../harness/live.ts'
import { content, words } from '../harness/slides.ts'

const QUIZ = [
  question('Дважды два?', ['=4', '5'], { timer: false }),
  question('Трижды три?', ['6', '=9'], { timeLimit: 600 }),
]
const codeOf = (page) => new URL(page.url()).pathname.split('/')[2]

test('timed: each goes at their own pace while the presenter watches, and keys wait for the end', async ({
  device,
  server,
}) => {
  const cover = content(words('К вопросам', { role: 'title', size: 64, link: { slide: 'first' } }))
  const slides = [cover, EVERY_TYPE.wheel, { ...QUIZ[0], id: 'first' }, QUIZ[1], question('', ['', ''])]
  const { page, account } = await alone({ device, server }, slides)
  await button(page, 'Выбрать режим запуска').click()
  await inspect(page, 'modes-menu')
  await page.getByRole('menuitem', { name: 'В своём темпе' }).click()
  await expect(page.getByRole('dialog')).toContainText(/Не все вопросы готовы.*Слайд 5/)
  await button(page, 'Всё равно запустить').click()
  await button(page, 'Открыть сессию').click()
  await expect(heading(page, 'Ждём участников…')).toBeVisible()

  const code = codeOf(page)
  const phone = await joinAs(await device(PHONE), `/presentation/${code}`, 'Аня')
  const slow = await joinAs(await device(PHONE), `/presentation/${code}`, 'Борис')
  const [other] = await joinCrowd({ host: account, code, projector: page }, ['Вера'])
  await expect(heading(phone, 'Вы в игре!')).toBeVisible()
  await button(page, 'Начать').click()
  await until(other.store, ({ stage }) => stage?.phase === 'paced')
  for (const step of [0, 1]) await other.go(step)

  await button(slow, 'Далее').click()
  await button(slow, 'Крутить колесо').click()
  await button(phone, 'К вопросам').click()
  await inspect(phone, 'paced-question')
  await option(phone, '4').click()
  await expect(heading(phone, 'Ответ принят')).toBeVisible()
  await button(phone, 'Далее').click()
  await expect(phone.getByRole('timer')).toBeVisible()
  await button(phone, 'Предыдущий слайд').click()
  await expect(heading(phone, 'Вы уже ответили')).toBeVisible()
  await button(phone, 'Далее').click()
  await option(phone, '6').click()
  await expect(heading(phone, 'Ответ принят')).toBeVisible()
  await button(phone, 'Завершить').click()
  await expect(heading(phone, 'Готово!')).toBeVisible()
  await expect(phone.getByRole('banner')).not.toContainText('балл')
  await expect(slow.getByText('Выпало')).toBeVisible()
  await inspect(slow, 'paced-wheel')

  await expect(heading(page, 'Закончили: 1 из 3')).toBeVisible()
  await expect(page.getByRole('listitem')).toHaveText(['Аня', 'Борис1/4', 'Вера1/4'])
  await inspect(page, 'paced-progress')
  for (const [index, step] of ['Ответы по слайдам', 'Далее', 'Далее'].entries()) {
    await button(page, step).click()
    await expect(page.getByRole('banner')).toContainText(`${index + 1} / 4`)
  }
  await expect(page.getByRole('listitem')).toHaveText(['A41', 'B50'])
  await expect(page.getByRole('img', { name: 'Верный ответ' })).toBeHidden()

  await choose(page, 'Ещё', 'Завершить')
  await press(page, 'Завершить')
  await expect(heading(slow, 'Ведущий остановил сессию')).toBeVisible()
  await expect(heading(phone, 'Вы на 1-м месте')).toBeVisible()
  await button(phone, 'Мои ответы').click()
  await expect(phone.getByRole('listitem')).toHaveText([/^Верно!/, /^Неверно.*Верный ответB9$/])
})

test('delayed: its dates show in each zone, it is taken up again after a restart, and it opens and ends by itself', async ({
  device,
  startServer,
}) => {
  const server = await startServer({})
  const { page, account, id } = await alone({ device, server }, QUIZ, { timezoneId: 'Europe/Moscow' })
  const inMoscow = (ms) => new Date(ms + 3 * 3_600_000).toISOString().slice(0, 16)
  const day = inMoscow(Date.now() + 48 * 3_600_000).slice(0, 10)
  await choose(page, 'Выбрать режим запуска', 'Отложенный запуск')
  await field(page, 'Начало').fill(`${day}T10:00`)
  await field(page, 'Окончание').fill(`${day}T09:00`)
  await button(page, 'Получить ссылку').click()
  await expect(page.getByText('Окончание должно быть позже начала')).toBeVisible()
  await inspect(page, 'delayed-setup')
  await field(page, 'Окончание').fill('')
  await button(page, 'Получить ссылку').click()
  const planned = await field(page, 'Ссылка для участников').inputValue()
  await inspect(page, 'delayed-links')

  const phone = await device({ ...PHONE, timezoneId: 'Asia/Novosibirsk' })
  await phone.goto(planned)
  await expect(heading(phone, 'Ещё не началось')).toBeVisible()
  await expect(phone.getByText(/14:00 по вашему времени/)).toBeVisible()
  await inspect(phone, 'phone-too-early')

  await page.keyboard.press('Escape')
  await button(page, 'Выйти (сессия продолжится)').click()
  await expect(page.getByText('Запланирована')).toBeVisible()
  await page.getByRole('link', { name: 'Отчёты', exact: true }).click()
  await expect(page.getByRole('listitem').filter({ hasText: 'Точность' })).toContainText('Запланирована')
  await page.goBack()
  await choose(page, 'Выбрать режим запуска «Урок»', 'Отложенный запуск')
  await field(page, 'Окончание').fill(`${day}T18:00`)
  await page.getByRole('switch', { name: 'Ограничивать время на вопросы' }).uncheck()
  await page.getByRole('switch', { name: 'Показывать верный ответ после каждого вопроса' }).check()
  await button(page, 'Получить ссылку').click()
  const link = await field(page, 'Ссылка для участников').inputValue()
  await page.close()

  await phone.goto(link)
  await expect(phone.getByText(/Окончание: .*22:00/)).toBeVisible()
  await joinAs(phone, link, 'Аня')
  await option(phone, '4').click()
  await expect(heading(phone, 'Верно!')).toBeVisible()
  await button(phone, 'Далее').click()
  await expect(heading(phone, 'Трижды три?')).toBeVisible()
  await expect(phone.getByRole('timer')).toBeHidden()
  await phone.goto('about:blank')
  await server.stop()
  await server.start()
  await phone.goto(link)
  await option(phone, '9').click()
  await expect(phone.getByRole('banner')).toContainText('2 балла')
  await expect(phone.getByText('Ведущий отключился')).toBeHidden()

  // Two sessions, so that a slow page cannot miss the time between a start and an end.
  async function visitJustBefore(date: 'date_start' | 'date_end') {
    const body = { id_presentation: id, mode: 'delayed', [date]: new Date(Date.now() + 4000).toISOString() }
    await phone.goto((await account.call(createSession, { body })).link)
  }
  await visitJustBefore('date_start')
  await expect(field(phone, 'Ваше имя')).toBeVisible()
  await visitJustBefore('date_end')
  await expect(heading(phone, 'Время вышло')).toBeVisible()
  await inspect(phone, 'phone-too-late')
})

test('embed: the snippet plays on another site that blocks storage, and no other page can be framed', async ({
  device,
  server,
  browser,
}) => {
  const { page } = await alone({ device, server }, [EVERY_TYPE.content, QUIZ[0]], { language: 'en' })
  await choose(page, 'Choose how to start', 'Embed in a site')
  await page.getByRole('switch', { name: 'Show the right answer after each question' }).check()
  await page.getByRole('switch', { name: 'Do not ask for a name' }).check()
  await button(page, 'Get the code').click()
  await field(page, 'Width, pixels').fill('900')
  await field(page, 'Height, pixels').fill('560')
  const snippet = await field(page, 'Code for your site').inputValue()
  await inspect(page, 'embed-links-en')

  await expect(page.getByRole('dialog').getByRole('img', { name: /^QR code for/ })).toHaveAccessibleName(
    /presentation/,
  )

  const others = [`/presentation/${codeOf(page)}`, '/login', '/join'].map(
    (path) => `<iframe class="other" src="${server.origin}${path}"></iframe>`,
  )
  const site = createServer((_, response) =>
    response.setHeader('content-type', 'text/html; charset=utf-8').end(`${snippet}<p>${others.join('')}`),
  )
  await once(site.listen(0, '127.0.0.1'), 'listening')
  // Not a `device`: Chromium reports each refused frame as an error.
  const visitor = await browser.newPage()
  const refusals = []
  visitor.on('console', (message) => /frame-ancestors/.test(message.text()) && refusals.push(message))
  await visitor.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    })
  })
  try {
    await visitor.goto(`http://localhost:${site.address().port}`)
    const frame = visitor.frameLocator('iframe[title="Урок"]')
    expect(await frame.owner().boundingBox()).toMatchObject({ width: 900, height: 560 })
    await button(frame, 'Join').click()
    await expect(heading(frame, 'Солнечная система')).toBeAttached()
    await expect(button(frame, 'Next')).toBeInViewport({ ratio: 1 })
    if (process.env.SCREENSHOT_DIR)
      await visitor.screenshot({ path: `${process.env.SCREENSHOT_DIR}/embed.png` })
    await button(frame, 'Next').click()
    await option(frame, '4').click()
    await expect(heading(frame, 'Correct!')).toBeVisible()
    expect(await visitor.context().cookies()).toEqual([])
    await expect.poll(() => refusals.length).toBe(others.length)
  } finally {
    await visitor.close()
    site.close()
  }
})

test('on a 320 px phone nothing covers the way to answer, and what is unsent outlives a skip and a reload', async ({
  device,
  server,
}) => {
  const events = [
    'Крещение Руси князем Владимиром Святославичем',
    'Стояние на реке Угре',
    'Отмена крепостного права',
  ]
  const pairs = events.map((text, n) => [text, { pair: `Главное последствие события номер ${n + 1}` }])
  const slides = [
    EVERY_TYPE.order,
    draft('match', 'Соотнесите', pairs),
    EVERY_TYPE.open,
    draft('cloud', 'Одним словом', [], { resultsNext: true }),
  ]
  const settings = { chat: true, raiseHand: true, reactions: true, music: true }
  const { link } = await openClassroom({ device, server }, slides, {
    settings,
    setup: { mode: 'delayed', show_correct: true },
  })
  const phone = await joinAs(await device({ ...PHONE, viewport: { width: 320, height: 568 } }), link, 'Аня')
  const [send, dock] = [
    await button(phone, 'Ответить').boundingBox(),
    await phone.getByRole('contentinfo').boundingBox(),
  ]
  expect(send.y + send.height).toBeLessThanOrEqual(dock.y)
  await inspect(phone, 'small-order')
  await button(phone, 'Ещё').click()
  await button(phone, 'Выключить музыку').click()
  await expect(button(phone, 'Включить музыку')).toBeVisible()

  await button(phone, 'Пропустить').click()
  await button(phone, /номер 1$/).click()
  await inspect(phone, 'small-match')
  await button(phone, 'Пропустить').click()
  await field(phone, 'Ваш ответ').fill('Ёлка')
  await phone.reload()
  await expect(field(phone, 'Ваш ответ')).toHaveValue('Ёлка')
  await button(phone, 'Предыдущий слайд').click()
  for (const name of [/номер 2$/, /номер 3$/, 'Ответить']) await button(phone, name).click()
  await expect(heading(phone, 'Верно!')).toBeVisible()

  for (const step of ['Далее', 'Пропустить']) await button(phone, step).click()
  await expect(heading(phone, 'Одним словом')).toBeVisible()
  await field(phone, 'Ваш ответ').fill('тишина')
  await button(phone, 'Отправить').click()
  await expect(button(phone, 'Результаты')).toBeEnabled()
  await expect(phone.getByRole('img', { name: 'тишина: 1' })).toBeHidden()
  await button(phone, 'Результаты').click()
  await expect(phone.getByRole('img', { name: 'тишина: 1' })).toBeVisible()
  await button(phone, 'Завершить').click()
  await expect(heading(phone, 'Завершить?')).toBeFocused()
  await button(phone, 'Завершить').click()
  await expect(heading(phone, /Готово!|месте/)).toBeVisible()
})

test('a guest looks through a shared deck, until its link is deactivated', async ({ device, server }) => {
  const { page } = await alone({ device, server }, Object.values(EVERY_TYPE))
  await button(page, 'Поделиться').click()
  await button(page, 'Создать ссылку').click()
  const link = await field(page, 'Ссылка для просмотра').inputValue()
  await inspect(page, 'share-link')

  const guest = await device({ viewport: { width: 1280, height: 1150 } })
  await guest.goto(link)
  await expect(heading(guest, 'Солнечная система')).toBeAttached()
  await guest.keyboard.press('ArrowRight')
  await expect(guest.getByRole('status')).toHaveText('2 / 12')
  await button(guest, 'Слайд 5: Чей это спутник?').click()
  await expect(guest.getByRole('status')).toHaveText('5 / 12')
  await inspect(guest, 'shared')
  await resize(guest, PHONE.viewport)
  await inspect(guest, 'shared-phone')

  await button(page, 'Отключить ссылку').click()
  await expect(page.getByText('Ссылка больше не работает')).toBeVisible()
  await guest.reload()
  await expect(heading(guest, 'Такой ссылки нет, или её отключили')).toBeVisible()
})

import { expect } from 'playwright/test'
import { createAccount, newEmail, PASSWORD, question } from '#e2e/harness/api.ts'
import {
  button,
  field,
  heading,
  inspect,
  joinAs,
  openAs,
  PHONE,
  slowDown,
  test,
} from '#e2e/harness/browser.ts'
import { act, dialog, inspectBoth, items, link, press, tick } from '#e2e/harness/lists.ts'
import { listPublic } from '#schema/api/explore.ts'
import { copyPresentation } from '#schema/api/library.ts'
import { createSession, restartSession } from '#schema/api/sessions.ts'
import { setVisible } from '#schema/api/settings.ts'
import { shareWith } from '#schema/api/sharing.ts'

const QUIZ = [question('Где зимуют выхухоли?', ['=В норах', 'В дуплах'])]

test('a newcomer gets from sign-up to a running session in two clicks, and a phone answers', async ({
  device,
}) => {
  const page = await device()
  await page.goto('/signup')
  await field(page, 'Имя').fill('Мария')
  await field(page, 'Email').fill(newEmail())
  await page.keyboard.press('Enter')
  await expect(field(page, 'Пароль')).toBeFocused()
  await field(page, 'Пароль').fill(PASSWORD)
  await field(page, 'Повторите пароль').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await expect(items(page)).toHaveCount(4)
  await inspectBoth(page, 'home-new')

  await items(page)
    .first()
    .getByRole('button', { name: /^Запустить/ })
    .click()
  await page.waitForURL(/\/room\/\d+$/)
  const phone = await joinAs(await device(PHONE), page.url().replace('/room/', '/presentation/'), 'Аня')
  await button(page, 'Начать').click()
  await expect(phone.locator('canvas').first()).toBeVisible()
})

test('explore finds decks by category and word form, previews and copies them, in both languages', async ({
  device,
  server,
}) => {
  const [me, author] = [
    await createAccount(server.origin),
    await createAccount(server.origin, 'Ольга Орлова'),
  ]
  await author.call(setVisible, {
    body: { id: await author.createDeck(QUIZ, 'Редкие зверьки'), visible: true },
  })
  const page = await openAs(await device(), me, '/')
  await button(page, /^Создать с помощью ИИ Не настроено/).click()
  await expect(dialog(page)).toContainText('AI_BASE_URL')
  await link(page, 'Выбрать готовую').click()
  await expect(heading(page, 'Обзор')).toBeVisible()
  await expect(items(page).nth(16)).toBeAttached()
  await inspectBoth(page, 'explore')

  await link(page, 'Праздники').click()
  await expect(items(page)).toHaveCount(1)
  expect(new URL(page.url()).pathname).toBe('/overview/8')
  await page.getByRole('searchbox').fill('выхухолями')
  await link(page, 'Искать во всех категориях').click()
  await expect(items(page)).toHaveText([/Редкие зверьки.*Ольга Орлова/])
  await button(page, 'Редкие зверьки').click()
  await expect(dialog(page)).toContainText('Автор не открыл верные ответы')
  await page.keyboard.press('Escape')

  await page.getByRole('searchbox').fill('солнечную систему')
  await button(page, /^Солнечная система/).click()
  await button(page, 'Следующий слайд').click()
  await expect(dialog(page).getByRole('status')).toHaveText(/^2 \//)
  await inspectBoth(page, 'explore-preview')
  await press(page, /^Выбрать режим запуска/)
  await page.getByRole('menuitem', { name: 'Отложенный запуск' }).click()
  await expect(dialog(page)).toHaveCount(2)
  await page.keyboard.press('Escape')
  await expect(dialog(page)).toHaveCount(1)
  await page.goBack()
  await expect(dialog(page)).toHaveCount(0)
  await page.goForward()
  await press(page, 'Скопировать и изменить')
  await expect(field(page, 'Название презентации')).toHaveValue(/^Солнечная система/)

  await page.goto('/overview/7')
  await button(page, 'English').click()
  await expect(heading(page, 'Explore')).toBeVisible()
  await expect(items(page).first()).toContainText('Solar System')
  await inspect(page, 'explore-en')
  await page.goto('/overview/99')
  await expect(heading(page, 'Page not found')).toBeVisible()
})

test('the library pages, sorts, searches and selects, and remembers its order', async ({
  device,
  server,
}) => {
  const me = await createAccount(server.origin)
  for (let number = 1; number <= 10; number++)
    await me.createDeck(number === 7 ? QUIZ : undefined, `Урок ${number}`)
  await me.call(createSession, {
    body: {
      id_presentation: await me.createDeck(
        QUIZ.map((slide) => ({ ...slide, title: 'Кто?' })),
        'Урок 11',
      ),
    },
  })
  const page = await openAs(await device(), me, '/library')
  await expect(items(page)).toHaveCount(10)
  await expect(items(page).first()).toContainText('Урок 11')
  await field(page, 'Сортировка').selectOption('По названию, А–Я')
  await page.reload()
  await expect(items(page).nth(1)).toContainText('Урок 2')

  await field(page, 'Выбрать все на странице').check()
  await tick(page, 'Урок 3').uncheck()
  await expect(page.getByText('Выбрано: 9')).toBeVisible()
  await button(page, 'Следующая страница').click()
  await expect(items(page)).toHaveCount(1)
  await button(page, 'Предыдущая страница').click()
  await expect(items(page)).toHaveCount(10)
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0)

  await button(page, '2').click()
  await act(page, 'Урок 11', 'Удалить')
  await expect(dialog(page)).toContainText('Сейчас идёт сессия')
  await press(page, 'Удалить')
  await expect(items(page)).toHaveCount(10)

  await page.getByRole('searchbox').fill('выхухоль')
  await expect(items(page)).toHaveText([/Урок 7/])
  await page.getByRole('searchbox').fill('нет такого')
  await button(page, 'Показать всё').click()
  await expect(page.getByRole('searchbox')).toHaveValue('')
  await page.evaluate(() => localStorage.setItem('rostra.sort.presentations', '"nonsense"'))
  await page.reload()
  await expect(field(page, 'Сортировка')).toHaveValue('last_modified')
})

test('decks are renamed, copied, filed, deleted and restored', async ({ device, server }) => {
  const me = await createAccount(server.origin)
  const { presentations } = await me.call(listPublic, { query: { limit: 5 } })
  for (const { id } of presentations) await me.call(copyPresentation, { params: { id }, query: {} })
  const [first, second, third] = presentations.map(({ name }) => name)
  const page = await openAs(await device(), me, '/library')

  await act(page, first, 'Переименовать')
  await field(page, 'Название').fill(' ')
  await press(page, 'Сохранить')
  await expect(dialog(page)).toContainText('Пожалуйста, укажите название презентации')
  await field(page, 'Название').fill('<i>Знакомство</i>')
  await press(page, 'Сохранить')
  await act(page, '<i>Знакомство</i>', 'Создать копию')
  await expect(link(page, '<i>Знакомство</i> (копия)')).toBeVisible()

  await button(page, 'Новая папка').click()
  await press(page, 'Создать')
  await expect(dialog(page)).toContainText('Пожалуйста, укажите название папки')
  await field(page, 'Название').fill('5 класс')
  const internal = { status: 500, json: { code: 'internal', detail: '' } }
  await page.route('**/api/folder/add', (route) => route.fulfill(internal), { times: 1 })
  await press(page, 'Создать')
  await expect(dialog(page).getByRole('alert')).toContainText(/Не удалось создать папку.*Попробуйте ещё раз/)
  await press(page, 'Создать')
  await expect(link(page, '5 класс')).toBeVisible()
  for (const name of [second, third]) await tick(page, name).check()
  await button(page, 'Переместить в папку').click()
  await expect(field(page, 'Куда')).toContainText('5 класс')
  await press(page, 'Переместить')
  await expect(items(page).first()).toContainText('2 презентации')
  await expect(link(page, '5 класс')).toBeFocused()
  await tick(page, '5 класс').check()
  await inspectBoth(page, 'library-full')

  await link(page, '5 класс').click()
  await act(page, third, 'Убрать из папки')
  await expect(items(page)).toHaveCount(1)
  await expect(link(page, second)).toBeFocused()
  await button(page, 'Добавить из библиотеки').click()
  await tick(page, '<i>Знакомство</i>').check()
  await inspectBoth(page, 'deck-picker')
  await press(page, 'Добавить (1)')
  await expect(items(page)).toHaveCount(2)
  await inspectBoth(page, 'folder')
  const folder = page.url()
  await act(page, '5 класс', 'Удалить')
  await page.getByRole('radio', { name: 'Удалить вместе с папкой' }).check()
  await inspect(page, 'folder-delete')
  await press(page, 'Удалить')
  await expect(heading(page, 'Библиотека')).toBeVisible()
  await expect(items(page)).toHaveCount(4)

  await act(page, third, 'Переместить в папку')
  await field(page, 'Название папки').fill('Временная')
  await press(page, 'Переместить')
  await expect(link(page, third)).toBeHidden()
  await act(page, 'Временная', 'Удалить')
  await press(page, 'Удалить')
  await expect(link(page, third)).toBeVisible()
  await expect(items(page).first().getByRole('link')).toBeFocused()

  await link(page, 'Корзина').click()
  await expect(items(page)).toHaveCount(2)
  await inspectBoth(page, 'bin')
  await button(page, `Восстановить «${second}»`).click()
  await expect(items(page)).toHaveCount(1)
  await button(page, 'Очистить корзину').click()
  await press(page, 'Удалить навсегда')
  await expect(heading(page, 'Корзина пуста')).toBeVisible()
  await page.goto(folder)
  await expect(heading(page, 'Папка не найдена')).toBeVisible()
  await page.getByRole('main').getByRole('link', { name: 'Библиотека' }).click()
  await expect(link(page, second)).toBeVisible()
})

test('a shared deck is announced at home, has a launch history, and can be given up', async ({
  device,
  startServer,
}) => {
  const server = await startServer({ SOCIAL_LINKS: 'https://t.me/rostra https://school.example.org/news' })
  const [me, colleague] = [
    await createAccount(server.origin, 'Мария'),
    await createAccount(server.origin, 'Ольга Орлова'),
  ]
  const id = await colleague.createDeck(QUIZ, 'Редкие зверьки')
  await colleague.call(shareWith, { body: { presentation_id: id, email: me.user.email, role: 'editor' } })
  const session = await colleague.call(createSession, { body: { id_presentation: id } })
  await colleague.call(restartSession, { query: { session_id: session.id } })
  await me.createDeck(QUIZ, 'Моя викторина')

  const page = await openAs(await device({ colorScheme: 'dark' }), me, '/')
  const news = page.getByRole('region', { name: 'Уведомления' })
  await expect(news.getByRole('link')).toHaveText('Ольга Орлова делится с вами презентацией «Редкие зверьки»')
  await expect(link(page, 'Telegram')).toHaveAttribute('href', 'https://t.me/rostra')
  await expect(link(page, 'school.example.org')).toBeVisible()
  await inspectBoth(page, 'home-dark')
  await button(page, 'Отметить все прочитанными').click()
  await expect(news).not.toContainText('Новое')

  await link(page, 'Вся библиотека').click()
  await page.getByText('Доступные мне').click()
  await expect(items(page)).toHaveText([/Редкие зверьки.*Ольга Орлова/])
  await act(page, 'Редкие зверьки', 'История запусков')
  await expect(link(page, 'Отчёт')).toHaveCount(2)
  await inspectBoth(page, 'history')
  await link(page, 'Отчёт').last().click()
  await expect(page.getByRole('combobox')).toHaveValue('1')
  await page.goBack()
  await page.goBack()
  await act(page, 'Редкие зверьки', 'Убрать из библиотеки')
  await press(page, 'Убрать из библиотеки')
  await expect(heading(page, 'С вами пока ничем не поделились')).toBeVisible()

  await link(page, 'Помощь').click()
  await button(page, 'Как провести первую викторину?').click()
  await inspectBoth(page, 'help')
  await page.getByRole('searchbox').fill('домашнего задания')
  await expect(page.getByRole('heading', { level: 3 })).toHaveText([/Какой режим выбрать/])
  const opening = page.waitForEvent('popup')
  await link(page, 'Лицензии шрифтов и библиотек').click()
  await expect((await opening).locator('body')).toContainText('SIL Open Font License')
})

test('on a slow computer, a dialog opened right after a change of page stays open', async ({
  device,
  server,
}) => {
  const page = await openAs(await device(), await createAccount(server.origin), '/')
  await expect(heading(page, /^Здравствуйте/)).toBeVisible()
  await slowDown(page, 6)
  await link(page, 'Библиотека').click()
  await button(page, 'Создать').click()
  await expect(page.locator('h1')).toHaveText('Библиотека')
  await press(page, 'Создать с помощью ИИ')
  await expect(dialog(page)).toHaveAccessibleName('Создать с помощью ИИ')
})

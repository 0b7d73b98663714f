import { expect } from 'playwright/test'
import { createAccount, question } from '../harness/api.ts'
import { button, controlSockets, field, heading, inspect, openAs, PHONE, test } from '../harness/browser.ts'
import { choose, saveState, storedSlides, strip, stripLabels, together } from '../harness/editor.ts'

test('a quiz is written from scratch: all four slide types, their order, and their settings', async ({
  device,
  server,
}) => {
  const account = await createAccount(server.origin)
  const page = await openAs(await device(), account, '/')
  await button(page, 'Создать').click()
  await button(page, 'Создать презентацию').click()
  await expect(page.getByText('Пожалуйста, укажите название презентации')).toBeVisible()
  await inspect(page, 'create')
  await field(page, 'Название').fill('Дроби')
  await field(page, 'Категория').selectOption({ label: 'Уроки' })
  await button(page, 'Создать презентацию').click()
  await expect(page).toHaveTitle('Дроби · Ростра')
  await inspect(page, 'editor-new')

  await field(page, 'Вопрос').fill('Половина')
  await button(page, '+ Добавить вариант').click()
  for (const [letter, text] of [
    ['A', '1/2'],
    ['B', 'лишний'],
    ['C', '1/3'],
    ['E', '2/4'],
  ])
    await field(page, `Вариант ${letter}`).fill(text)
  await field(page, 'Верный ответ: A').check()
  await field(page, 'Верный ответ: E').check()
  await button(page, 'Удалить вариант D').click()
  await button(page, 'Удалить вариант B').click()
  await page.getByRole('switch', { name: 'Несколько ответов' }).check()
  await field(page, 'Время на ответ, секунд').fill('2')
  await expect(page.getByText('Целое число от 5 до 3600')).toBeVisible()
  await page.getByRole('switch', { name: 'Чем быстрее, тем больше баллов' }).check()
  await expect(field(page, 'Время на ответ, секунд')).toHaveValue('5')
  await field(page, 'Баллы: до').fill('800')

  await choose(page, 'Добавить слайд', 'Верно или неверно')
  await expect(field(page, 'Вопрос')).toBeFocused()
  await page.keyboard.type('Ноль чётный\n')
  await expect(field(page, 'Вариант A')).toBeFocused()
  await field(page, 'Баллы').clear()
  await page.keyboard.type('0,5')
  await expect(page.getByText('Целое число от 0 до 10000')).toBeVisible()
  await page.keyboard.press('Tab')
  await expect(field(page, 'Баллы')).toHaveValue('1')
  await expect(saveState(page)).toHaveText('Сохранено')
  await page.reload()
  await expect(field(page, 'Вопрос')).toHaveValue('Ноль чётный')
  await choose(page, 'Добавить слайд', 'Рейтинг')
  await choose(page, 'Добавить слайд', 'QR-код')
  await inspect(page, 'editor-qr')
  const [from, to] = [await strip(page).nth(3).boundingBox(), await strip(page).nth(0).boundingBox()]
  await page.mouse.move(from.x + 40, from.y + 40)
  await page.mouse.down()
  await page.mouse.move(to.x + 40, to.y + 30, { steps: 12 })
  await page.mouse.up()
  await expect
    .poll(() => stripLabels(page))
    .toEqual(['Присоединяйтесь!', 'Половина', 'Ноль чётный', 'Рейтинг участников'])
  await expect(strip(page).first()).toHaveAttribute('aria-current', 'true')
  await inspect(page, 'editor-reordered')
  await choose(page, 'Действия со слайдом 2', 'Дублировать')
  await choose(page, 'Действия со слайдом 3', 'Переместить ниже')
  await choose(page, 'Действия со слайдом 2', 'Удалить')
  await choose(page, 'Действия со слайдом 1', 'Удалить')
  await page.keyboard.press('ControlOrMeta+z')
  await expect
    .poll(() => stripLabels(page))
    .toEqual(['Присоединяйтесь!', 'Ноль чётный', 'Половина', 'Рейтинг участников'])

  await button(page, 'Запустить').click()
  await expect(button(page, 'Всё равно запустить')).toBeVisible()
  await inspect(page, 'editor-unfinished')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Ноль чётный.*Отметьте верный ответ/ })
    .click()
  await field(page, 'Верный ответ: B').check()
  await field(page, 'Верный ответ: A').check()
  await expect(saveState(page)).toHaveText('Сохранено')
  expect(await storedSlides(account, Number(/editor\/(\d+)/.exec(page.url())[1]))).toMatchObject([
    { idSlideType: 7 },
    { idSlideType: 5, survey: [{ options: [{ value: 1 }, { value: 0 }] }] },
    {
      idSlideType: 1,
      survey: [
        {
          options: [
            { content: '1/2', value: 1 },
            { content: '1/3', value: 0 },
            { content: '2/4', value: 1 },
          ],
        },
      ],
      settings: { multiple: true, timeLimit: 5, speed: true, speedPoints: { min: 500, max: 800 } },
    },
    { idSlideType: 6 },
  ])
})

test("two people type in one text at once, and neither's caret jumps", async ({ device, server }) => {
  const { mine, theirs } = await together({ device, server })
  await field(mine, 'Вопрос').press('Home')
  await field(theirs, 'Вопрос').press('End')
  await Promise.all([
    mine.keyboard.type('Самый главный ', { delay: 25 }),
    theirs.keyboard.type(' нашего урока', { delay: 25 }),
  ])
  for (const page of [mine, theirs])
    await expect(field(page, 'Вопрос')).toHaveValue('Самый главный Вопрос нашего урока')
})

test('edits made with the socket cut outlive a reload and an expired token, and sync on return', async ({
  device,
  server,
}) => {
  const { owner, id, mine, theirs, sockets } = await together({ device, server })
  sockets.cut()
  await theirs.route('**/api/**', (route) => route.abort())
  await expect(saveState(theirs)).toHaveText('Нет связи')
  await field(theirs, 'Вопрос').fill('Вопрос без сети')
  await choose(theirs, 'Добавить слайд', 'Рейтинг')
  await field(mine, 'Вопрос').fill('Новый Вопрос')
  await theirs.evaluate(() => {
    localStorage['rostra.sign-in'] = JSON.stringify({
      ...JSON.parse(localStorage['rostra.sign-in']),
      accessToken: 'expired',
      expiresIn: 0,
    })
  })
  await theirs.reload()
  await button(theirs, /^Слайд 1:/).click()
  await expect(field(theirs, 'Вопрос')).toHaveValue('Вопрос без сети')
  await expect(saveState(theirs)).toHaveText('Нет связи')
  await field(theirs, 'Вариант B').fill('нет и нет')
  await inspect(theirs, 'editor-offline')

  await theirs.unrouteAll()
  sockets.restore()
  await expect(saveState(theirs)).toHaveText('Сохранено')
  expect(await storedSlides(owner, id)).toMatchObject([
    { survey: [{ options: [{}, { content: 'нет и нет' }] }] },
    { idSlideType: 6 },
  ])
  for (const page of [mine, theirs]) await expect(field(page, 'Вопрос')).toHaveValue('Новый Вопрос без сети')
})

test('"Saved" waits for the server, and signing out warns of unsent work before it clears the copies', async ({
  device,
  server,
}) => {
  const { theirs, sockets } = await together({ device, server })
  sockets.silence()
  await field(theirs, 'Вопрос').fill('Не дошло')
  await expect(saveState(theirs)).toHaveText('Сохраняем…')
  sockets.cut()
  await button(theirs, 'В библиотеку').click()
  await expect(theirs.getByText('Правки не отправлены')).toBeVisible()
  await expect(button(theirs, 'Запустить «Урок»')).toBeDisabled()
  const databases = () => theirs.evaluate(async () => (await indexedDB.databases()).length)
  expect(await databases()).toBe(1)
  await button(theirs, 'Выйти').click()
  await button(theirs, 'Всё равно выйти').click()
  await expect(heading(theirs, 'Вход')).toBeVisible()
  await expect.poll(databases).toBe(0)
})

test('an open tab obeys a change of role at once, and unsent work is offered as a copy', async ({
  device,
  server,
}) => {
  const { mine, theirs, sockets } = await together({ device, server })
  const editorUrl = theirs.url()
  await button(mine, 'Поделиться').click()
  await field(mine, 'Роль: Олег').selectOption('reader')
  await expect(saveState(theirs)).toHaveText('Только просмотр')
  await expect(field(theirs, 'Вопрос')).not.toBeEditable()
  await expect(button(theirs, 'Добавить слайд')).toBeHidden()
  await inspect(theirs, 'editor-reader')
  await field(mine, 'Роль: Олег').selectOption('editor')
  await expect(saveState(theirs)).toHaveText('Сохранено')

  sockets.cut()
  await field(theirs, 'Вопрос').fill('Моя версия')
  const demoted = mine.waitForResponse((response) => response.request().method() === 'POST')
  await field(mine, 'Роль: Олег').selectOption('reader')
  await demoted
  sockets.restore()
  await expect(heading(theirs, 'Последние правки не сохранены')).toBeVisible()
  await inspect(theirs, 'editor-rejected')
  await button(theirs, 'Сохранить как копию').click()
  await expect(field(theirs, 'Название презентации')).toHaveValue('Урок (копия)')
  await expect(field(theirs, 'Вопрос')).toHaveValue('Моя версия')

  await theirs.goto(editorUrl)
  await expect(field(theirs, 'Вопрос')).toHaveValue('Вопрос')
  await button(mine, 'Закрыть доступ: Олег').click()
  await expect(heading(theirs, 'Презентация не найдена')).toBeVisible()
})

test('unsent work on a deck that was taken away is pointed out in the library, and can be discarded', async ({
  device,
  server,
}) => {
  const { mine, theirs, sockets } = await together({ device, server })
  sockets.cut()
  await field(theirs, 'Вопрос').fill('Моя версия')
  await button(theirs, 'В библиотеку').click()
  await button(mine, 'Поделиться').click()
  await button(mine, 'Закрыть доступ: Олег').click()
  await expect(button(mine, 'Закрыть доступ: Олег')).toBeHidden()
  sockets.restore()

  const notice = theirs.getByRole('alert').getByRole('link', { name: 'Урок' })
  await expect(notice).toBeVisible()
  await inspect(theirs, 'library-rejected')
  await notice.click()
  await button(theirs, 'Отказаться от правок').click()
  await button(theirs, 'Удалить').click()
  await expect(heading(theirs, 'Презентация не найдена')).toBeVisible()
  await theirs.getByRole('link', { name: 'На главную' }).click()
  await button(theirs, 'Выйти').click()
  await expect(heading(theirs, 'Вход')).toBeVisible()
})

test('offline edits reach the server from the library, and from a tab that was closed', async ({
  device,
  server,
}) => {
  const { mine, theirs, sockets } = await together({ device, server })
  sockets.cut()
  await field(theirs, 'Вопрос').fill('Из библиотеки')
  await button(theirs, 'В библиотеку').click()
  await expect(theirs.getByText('Правки не отправлены')).toBeVisible()
  sockets.restore()
  await expect(field(mine, 'Вопрос')).toHaveValue('Из библиотеки')
  await expect(button(theirs, 'Запустить «Урок»')).toBeEnabled()

  await theirs.goto(mine.url())
  await expect(saveState(theirs)).toHaveText('Сохранено')
  const otherTab = await theirs.context().newPage()
  ;(await controlSockets(otherTab)).cut()
  await otherTab.goto(mine.url())
  await field(otherTab, 'Вариант A').fill('из закрытой вкладки')
  await otherTab.reload()
  await expect(field(otherTab, 'Вариант A')).toHaveValue('из закрытой вкладки')
  await otherTab.close()
  await field(theirs, 'Вариант B').fill('из открытой')
  await expect(field(mine, 'Вариант A')).toHaveValue('из закрытой вкладки')
})

test('when the browser drops its IndexedDB under an open editor, edits are still saved', async ({
  device,
  server,
}) => {
  const { mine, theirs } = await together({ device, server })
  await theirs.evaluate(async () => {
    const [{ name }] = await indexedDB.databases()
    await new Promise((resolve) => indexedDB.deleteDatabase(name).addEventListener('success', resolve))
  })
  await field(theirs, 'Вопрос').fill('После очистки')
  await expect(field(mine, 'Вопрос')).toHaveValue('После очистки')
  await expect(theirs.getByText('Браузер не может хранить копию')).toBeVisible()
})

test('when IndexedDB hangs or is broken the editor opens online, with a warning', async ({
  device,
  server,
}) => {
  const account = await createAccount(server.origin)
  const id = await account.createDeck()
  const page = await device()
  await page.addInitScript(() => {
    indexedDB.open = () => ({})
  })
  await openAs(page, account, `/editor/${id}`)
  await expect(page.getByText('Браузер не может хранить копию')).toBeVisible()
  await field(page, 'Вопрос').fill('Всё равно работает')
  await expect(saveState(page)).toHaveText('Сохранено')
  expect(await storedSlides(account, id)).toMatchObject([
    { contentSlide: [{ content: 'Всё равно работает' }] },
  ])

  const broken = await device()
  await broken.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError')
    }
    // y-indexeddb leaves one promise of its own unhandled.
    addEventListener(
      'unhandledrejection',
      (event) => event.reason.message === 'Blocked' && event.preventDefault(),
    )
  })
  await openAs(broken, account, `/editor/${id}`)
  await expect(broken.getByText('Браузер не может хранить копию')).toBeVisible()
  await field(broken, 'Вопрос').fill('И так тоже')
  await expect(field(page, 'Вопрос')).toHaveValue('И так тоже')
})

test('in English on a phone, 200 slides take few canvases, and a file is appended after a wrong one', async ({
  device,
  server,
}) => {
  const account = await createAccount(server.origin, 'Teacher', 'en')
  const id = await account.createDeck(
    Array.from({ length: 200 }, (_, n) =>
      question(`What is ${n} + 1?`, [`=${n + 1}`, `${n + 2}`, `${n + 3}`]),
    ),
    'Arithmetic',
  )
  const page = await openAs(await device(PHONE), account, `/editor/${id}`)
  await expect(page.getByRole('listitem').first()).toHaveAttribute('aria-setsize', '200')
  await expect(page.locator('canvas').first()).toBeVisible()
  expect(await page.locator('canvas').count()).toBeLessThan(20)
  await inspect(page, 'editor-phone-en')
  // The strip stays where it was scrolled to while it is pressed.
  const far = page.getByRole('button', { name: /^Slide 5:/ })
  await far.click({ delay: 100 })
  await expect(far).toHaveAttribute('aria-current', 'true')

  const upload = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'more.txt', mimeType: 'text/plain', buffer: Buffer.from(text) })
  await choose(page, 'Add a slide', 'Import from a file')
  await upload('Just a letter.')
  await expect(page.getByRole('alert').filter({ hasText: 'No questions were found' })).toBeVisible()
  await upload('Zero is even. {T}\n\nHow many? {#few}')
  await expect(page.getByRole('heading', { name: 'Imported 1 slide' })).toBeVisible()
  await inspect(page, 'import-phone-en')
  await button(page, 'Done').click()
  await strip(page).last().press('Home')
  await expect(page.getByRole('button', { name: /^Slide 1:/ })).toBeInViewport()
  await page.keyboard.press('End')
  await expect(strip(page).last()).toBeInViewport()
  await expect(strip(page).last()).toHaveAccessibleName('Slide 201: Zero is even.')
})

import { expect } from 'playwright/test'
import { plainText } from '#schema/elements/text/plain-text.ts'
import { createAccount, newEmail, PASSWORD, question } from '../harness/api.ts'
import { button, field, heading, inspect, openAs, test } from '../harness/browser.ts'
import {
  alone,
  choose,
  clickAt,
  colorAt,
  drag,
  onScreen,
  saveState,
  slideText,
  strip,
  stripLabels,
  together,
  upload,
} from '../harness/editor.ts'
import { box, content, twoColorPicture, words } from '../harness/slides.ts'

const SLIDE = content(words('Middle'), box(100, 300), box(600, 300, { fill: '#00ff00' }))

async function startTyping(page, at) {
  await clickAt(page, [at === 'start' ? 112 : 800, 130])
  await expect(slideText(page)).toBeFocused()
}

test("colleagues see each other's slide, cursor, selection, drag and caret", async ({ device, server }) => {
  const { mine, theirs, elements } = await together({ device, server }, [
    SLIDE,
    question('Вопрос', ['=да', 'нет']),
  ])
  await expect(mine.getByRole('listitem').first().getByRole('img', { name: 'Олег' })).toBeVisible()
  await drag(theirs, [150, 350], [350, 550], async () => {
    await expect(mine.locator('[data-selected-by=Олег]')).toBeVisible()
    const [x] = await onScreen(mine, [350, 550])
    await expect
      .poll(async () => (await mine.locator('[data-cursor=Олег]').boundingBox()).x)
      .toBeCloseTo(x, -1.3)
    await expect.poll(async () => (await colorAt(mine, [320, 520]))[0]).toBeGreaterThan(140)
    expect((await elements())[1].frame.x).toBe(100)
    await inspect(mine, 'together-drag')
  })
  await expect.poll(() => colorAt(mine, [320, 520])).toEqual([255, 0, 0])

  await startTyping(theirs, 'start')
  const caretX = async () => (await mine.locator('[data-caret=Олег]').boundingBox())?.x
  await expect.poll(caretX).toBeCloseTo((await onScreen(mine, [110, 0]))[0], -0.5)
  await theirs.keyboard.press('Shift+End')
  await expect.poll(caretX).toBeGreaterThan((await onScreen(mine, [190, 0]))[0])
  await inspect(mine, 'together-caret')

  await strip(theirs).nth(1).click()
  await field(theirs, 'Вопрос').click()
  await expect(mine.getByRole('listitem').nth(1).getByRole('img', { name: 'Олег' })).toBeVisible()
  await button(mine, 'Перейти к слайду, где сейчас Олег').click()
  await expect(mine.locator('[data-caret=Олег]')).toBeVisible()
  await inspect(mine, 'together-question')
  await theirs.close()
  await expect(button(mine, 'Перейти к слайду, где сейчас Олег')).toBeHidden()
})

test('two people type in one rich text, and one goes offline, edits, reloads and returns', async ({
  device,
  server,
}) => {
  const { mine, theirs, sockets } = await together({ device, server }, [SLIDE])
  await startTyping(mine, 'start')
  await startTyping(theirs, 'end')
  await Promise.all([
    mine.keyboard.type('From the left ', { delay: 25 }),
    theirs.keyboard.type(' to the right', { delay: 25 }),
  ])
  for (const page of [mine, theirs])
    await expect(slideText(page)).toHaveText('From the left Middle to the right')

  sockets.cut()
  await theirs.keyboard.insertText(' 🙂🙃')
  await theirs.keyboard.press('Backspace')
  await button(mine, 'Маркированный список').click()
  await mine.keyboard.type('and ')
  await theirs.reload()
  await expect(saveState(theirs)).toHaveText('Нет связи')
  sockets.restore()
  for (const page of [mine, theirs])
    await expect(strip(page)).toHaveAccessibleName('Слайд 1: From the left and Middle to the right 🙂')
})

test("typing and a move are undone, and nothing of a colleague's", async ({ device, server }) => {
  const { mine, theirs, elements } = await together({ device, server }, [SLIDE])
  await startTyping(mine, 'end')
  await mine.keyboard.insertText(' mine')
  await startTyping(theirs, 'start')
  await theirs.keyboard.type('Theirs ')
  await drag(mine, [150, 350], [150, 550])
  await drag(theirs, [650, 350], [950, 350])
  await expect.poll(() => colorAt(mine, [950, 350])).toEqual([0, 255, 0])
  await mine.keyboard.press('ControlOrMeta+z')
  await mine.keyboard.press('ControlOrMeta+z')
  await expect(button(mine, 'Отменить')).toBeDisabled()
  const [text, red, green] = await elements()
  expect([plainText(text.body), red.frame.y, green.frame.x]).toEqual([
    'Theirs Middle',
    300,
    expect.closeTo(900, -1),
  ])
})

test('a slide that both move exists once, and undoing a deletion brings back what the other typed', async ({
  device,
  server,
}) => {
  const { mine, theirs, sockets } = await together({ device, server }, [
    SLIDE,
    content(words('Б')),
    content(words('В')),
  ])
  sockets.cut()
  await startTyping(theirs, 'end')
  await theirs.keyboard.type(' typed')
  for (const page of [mine, theirs]) await choose(page, 'Действия со слайдом 1', 'Переместить ниже')
  await choose(theirs, 'Действия со слайдом 2', 'Переместить ниже')
  await clickAt(mine, [700, 103])
  await mine.keyboard.press('Delete')
  sockets.restore()
  await expect(saveState(theirs)).toHaveText('Сохранено')
  await button(mine, 'Отменить').click()
  await expect.poll(async () => (await stripLabels(mine)).toSorted()).toEqual(['Middle typed', 'Б', 'В'])
  await expect.poll(() => stripLabels(theirs)).toEqual(await stripLabels(mine))
})

test('an invited newcomer signs up by the link, watches as a reader, and can change nothing', async ({
  device,
  server,
}) => {
  const { page: mine, elements } = await alone({ device, server }, [SLIDE])
  const email = newEmail()
  await button(mine, 'Поделиться').click()
  await field(mine, 'Email коллеги').fill(email)
  await field(mine, 'Роль').selectOption('reader')
  await button(mine, 'Открыть доступ').click()
  const link = await field(mine, `Ссылка-приглашение для ${email}`).inputValue()
  await button(mine, 'Скопировать ссылку').click()
  await expect(mine.getByText('Ссылка скопирована')).toBeVisible()
  await inspect(mine, 'invitation')
  await mine.keyboard.press('Escape')

  const reader = await device()
  await reader.goto(link)
  await expect(reader.getByText('Вас пригласили в презентацию')).toBeVisible()
  await inspect(reader, 'invited-sign-in')
  await reader.getByRole('link', { name: 'Зарегистрироваться' }).click()
  await field(reader, 'Имя').fill('Нина')
  await field(reader, 'Email').fill(email)
  await reader.keyboard.press('Enter')
  for (const name of ['Повторите пароль', 'Пароль']) await field(reader, name).fill(PASSWORD)
  await reader.keyboard.press('Enter')
  await expect(saveState(reader)).toHaveText('Только просмотр')

  const before = await elements()
  await drag(reader, [150, 350], [400, 600])
  for (const key of ['Delete', 'ArrowLeft', 'ControlOrMeta+d', 'Enter', 'x']) await reader.keyboard.press(key)
  await clickAt(reader, [700, 130], { clickCount: 2 })
  await expect(field(reader, 'Ширина')).toBeDisabled()
  await expect(slideText(reader)).toBeHidden()
  await inspect(reader, 'reader')
  await drag(mine, [650, 350], [950, 350])
  await expect.poll(() => colorAt(reader, [950, 350])).toEqual([0, 255, 0])
  expect([await colorAt(reader, [150, 350]), (await elements()).slice(0, 2)]).toEqual([
    [255, 0, 0],
    before.slice(0, 2),
  ])

  const late = await openAs(await device(), await createAccount(server.origin), new URL(link).pathname)
  await expect(late.getByText('Её уже использовали')).toBeVisible()
})

test('a named version is previewed and restored for everyone, and the restore is undone', async ({
  device,
  server,
}) => {
  const { mine, theirs } = await together({ device, server }, [SLIDE])
  await startTyping(theirs, 'end')
  await theirs.keyboard.type(' one')
  await expect(saveState(theirs)).toHaveText('Сохранено')
  await button(mine, 'История версий').click()
  await button(mine, 'Сохранить').click()
  await expect(mine.getByText('Пожалуйста, укажите название версии')).toBeVisible()
  await field(mine, 'Назовите текущую версию').fill('Черновик')
  await button(mine, 'Сохранить').click()
  await expect(button(mine, /^Черновик.*Олег/)).toBeVisible()
  await mine.keyboard.press('Escape')

  await theirs.keyboard.type(' two')
  await choose(theirs, 'Добавить слайд', 'Рейтинг')
  await expect(strip(mine)).toHaveCount(2)
  await button(mine, 'История версий').click()
  await expect(mine.getByRole('list', { name: 'Слайды этой версии' })).toHaveText('1. Middle one')
  await inspect(mine, 'history')
  await button(mine, 'Восстановить эту версию').click()
  await expect.poll(() => stripLabels(theirs)).toEqual(['Middle one'])
  await button(mine, 'Отменить').click()
  await expect.poll(() => stripLabels(theirs)).toEqual(['Middle one two', 'Рейтинг участников'])
  await button(theirs, 'История версий').click()
  await expect(button(theirs, /^Перед восстановлением.*2 слайда/)).toBeVisible()
})

test('with no server at all, a deck opens with its pictures, and one added then is uploaded on return', async ({
  device,
  startServer,
}) => {
  const server = await startServer({})
  const {
    page: elsewhere,
    account,
    id,
    elements,
  } = await alone({ device, server }, [content(words('Первый')), content()])
  await strip(elsewhere).nth(1).click()
  await upload(elsewhere, 'Изображение', await twoColorPicture().toBuffer())
  await expect.poll(async () => (await elements(1)).length).toBe(1)

  const page = await openAs(await device({ serviceWorkers: 'allow' }), account, `/editor/${id}`)
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  const keptPictures = () =>
    page.evaluate(async () => {
      const { name } = (await indexedDB.databases()).find((each) => each.name.endsWith('.pictures')) ?? {}
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
      const database = name && (await done(indexedDB.open(name)))
      const count = database
        ? await done(database.transaction('pictures').objectStore('pictures').count())
        : 0
      database?.close()
      return count
    })
  await expect.poll(keptPictures).toBe(1)
  await server.stop()
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')

  await page.goto(`${server.origin}/library`)
  await expect(heading(page, 'Доступны без связи')).toBeVisible()
  await inspect(page, 'library-offline')
  await page.getByRole('link', { name: 'Урок' }).click()
  await strip(page).nth(1).click()
  await expect.poll(() => colorAt(page, [500, 360])).toEqual([255, 0, 0])
  await strip(page).nth(0).click()
  await upload(page, 'Изображение', await twoColorPicture(200, 100).toBuffer())
  await expect.poll(() => colorAt(page, [700, 360])).toEqual([0, 0, 255])
  await page.reload()
  await expect.poll(() => colorAt(page, [700, 360])).toEqual([0, 0, 255])
  await expect(saveState(page)).toHaveText('Нет связи')

  await server.start()
  await expect(saveState(page)).toHaveText('Сохранено')
  const [, { file }] = await elements(0)
  expect((await fetch(`${server.origin}/files/${file}`)).status).toBe(200)
  await strip(elsewhere).nth(0).click()
  await expect.poll(() => colorAt(elsewhere, [700, 360])).toEqual([0, 0, 255])

  await button(page, 'В библиотеку').click()
  await button(page, 'Выйти').click()
  await expect(heading(page, 'Вход')).toBeVisible()
  await expect
    .poll(() =>
      page.evaluate(async () =>
        (await indexedDB.databases()).filter(({ name }) => name.startsWith('rostra')),
      ),
    )
    .toEqual([])
})

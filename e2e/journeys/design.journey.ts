import { expect } from 'playwright/test'
import { getPresentation } from '#schema/api/presentations.ts'
import { offerAsTemplate, SETTING_CALLS } from '#schema/api/settings.ts'
import { layoutElements } from '#schema/design/layouts.ts'
import { question } from '../harness/api.ts'
import { button, field, heading, inspect, joinAs, PHONE, test } from '../harness/browser.ts'
import { alone, choose, colorAt, saveState, strip, stripLabels, tab, upload } from '../harness/editor.ts'
import { box, content, twoColorPicture, words } from '../harness/slides.ts'

const titled = (...titles) => titles.map((title) => content(words(title, { role: 'title', size: 90 })))

test('a theme restyles the deck, and backgrounds, answer colours and the logo reach the room', async ({
  device,
  server,
}) => {
  const { page, slides } = await alone({ device, server }, [
    content(box(100, 300, { fill: 'accent1' }), box(300, 300)),
    question('Столица Франции?', ['=Париж', 'Лион', 'Ницца', 'Лилль']),
    { type: 'leaderboard', title: 'Рейтинг', options: [] },
  ])
  const colors = async () => [
    await colorAt(page, [150, 350]),
    await colorAt(page, [350, 350]),
    await colorAt(page, [640, 360]),
  ]
  await tab(page, 'Дизайн').click()
  await button(page, 'Светлая').click()
  await expect.poll(colors).toEqual([
    [0x51, 0x45, 0xe0],
    [255, 0, 0],
    [255, 255, 255],
  ])
  const picture = await twoColorPicture().toBuffer()
  await upload(page, 'Загрузить', picture)
  await expect.poll(() => colorAt(page, [1240, 40])).toEqual([0, 0, 255])
  await upload(page, 'Загрузить изображение', picture)
  await field(page, 'Цвет поверх изображения, %').fill('0')
  await expect.poll(() => colorAt(page, [100, 600])).toEqual([255, 0, 0])
  await inspect(page, 'design')

  await strip(page).nth(1).click()
  await button(page, 'Зелёные').click()
  await page.getByRole('group', { name: 'Цвет фона' }).getByText('Цвет', { exact: true }).click()
  await button(page, 'Цвет фона').click()
  await button(page, '#000000').click()
  await expect(field(page, 'Вопрос')).toHaveCSS('color', 'rgb(255, 255, 255)')
  await button(page, 'К рейтингам').click()
  expect(
    (await slides()).map(({ background, colorProfile }) => [background.fill, colorProfile.name]),
  ).toEqual([
    ['background', 'default'],
    ['#000000', 'green'],
    ['#000000', 'green'],
  ])
  await page.getByText('Из темы').click()

  await button(page, 'Запустить').click()
  await page.waitForURL(/room\/\d+/)
  const phone = await joinAs(await device(PHONE), page.url().replace('/room/', '/presentation/'), 'Аня')
  await inspect(page, 'light-lobby')
  await button(page, 'Начать').click()
  await button(page, 'Далее').click()
  await expect(button(phone, /Париж/)).toHaveCSS('background-color', 'rgb(46, 125, 50)')
  for (const screen of [page, phone])
    await expect(screen.locator('header img')).toHaveJSProperty('naturalWidth', 400)
  await inspect(page, 'light-question')
  await inspect(phone, 'light-phone')
  await button(phone, /Париж/).click()
  await expect(heading(phone, /Верно/)).toBeVisible()
  await inspect(page, 'light-reveal')
  await inspect(phone, 'light-phone-right')
  await button(page, 'Далее').click()
  await expect(heading(page, 'Рейтинг')).toBeVisible()
  await button(page, 'Подвести итоги').click()
  await expect(page.getByText('Аня')).toBeVisible()
  await inspect(page, 'light-podium')
})

test('in English: layouts are added and changed, slides come from a template, and notes are kept', async ({
  device,
  server,
}) => {
  const filled = layoutElements('bullets', (role) => (role === 'title' ? 'Cells' : 'Nucleus\nMembrane'))
  const { page, account, slides } = await alone({ device, server }, [content(...filled)], {
    language: 'en',
    colorScheme: 'dark',
  })
  await button(page, 'Picture and text').click()
  await field(page, 'Speaker notes').fill('Ask first\nThen show')
  const [changed] = await slides()
  expect(changed).toMatchObject({
    notes: 'Ask first\nThen show',
    contentSlide: [
      { element: { kind: 'image', file: null } },
      { content: 'Cells', element: { frame: { x: 610 } } },
      { content: 'Nucleus\nMembrane' },
    ],
  })

  const presentation_id = await account.createDeck(
    [...titled('Agenda'), question('Ready?', ['=yes', 'no'])],
    'House style',
  )
  await account.call(offerAsTemplate, { query: { presentation_id, template: 'true' } })
  await choose(page, 'Add a slide', 'From a template')
  await button(page, 'Timeline').click()
  await inspect(page, 'templates-dark-en')
  await button(page, 'House style').click()
  await button(page, 'Ready?').click()
  await expect.poll(() => stripLabels(page)).toEqual(['Cells', 'Text and pictures', 'Ready?'])
  await expect(field(page, 'Right answer: A')).toBeChecked()
})

test('slides are multi-selected, moved by mouse and keys, hidden, and kept in sections', async ({
  device,
  server,
}) => {
  const { page, slides } = await alone({ device, server }, titled('А', 'Б', 'В', 'Г', 'Д'))
  const order = (expected) => expect.poll(async () => (await stripLabels(page)).join('')).toBe(expected)
  await strip(page).nth(0).click()
  await strip(page)
    .nth(2)
    .click({ modifiers: ['ControlOrMeta'] })
  const [from, to] = [await strip(page).nth(2).boundingBox(), await strip(page).nth(3).boundingBox()]
  await page.mouse.move(from.x + 40, from.y + 40)
  await page.mouse.down()
  await page.mouse.move(to.x + 40, to.y + 50, { steps: 8 })
  await page.mouse.up()
  await order('БГАВД')
  await page.keyboard.press('ControlOrMeta+ArrowUp')
  await order('БАВГД')
  await page.keyboard.press('End')
  await page.keyboard.press('Shift+ArrowUp')
  await page.keyboard.press('Delete')
  await order('БАВ')
  await expect(strip(page).nth(2)).toBeFocused()
  await page.keyboard.press('ControlOrMeta+z')
  await order('БАВГД')

  for (const [number, name] of [
    [1, 'Вступление'],
    [4, 'Итоги'],
  ]) {
    await choose(page, `Действия со слайдом ${number}`, 'Начать раздел отсюда')
    await expect(field(page, 'Название раздела').last()).toBeFocused()
    await page.keyboard.insertText(name)
  }
  await button(page, 'Поднять раздел «Итоги»').click()
  await order('ГДБАВ')
  await page.getByRole('navigation').getByRole('button', { name: 'Итоги' }).click()
  await strip(page).first().click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Пропускать при показе' }).click()
  await inspect(page, 'sections')
  expect((await slides()).map(({ hidden }) => hidden)).toEqual([true, true, false, false, false])
  await button(page, 'Убрать раздел «Вступление», оставив слайды').click()
  await expect(button(page, 'Слайды 1–5')).toBeVisible()
})

test("the presentation's settings are changed in their dialog, and by their calls", async ({
  device,
  server,
}) => {
  const { page, account, id } = await alone({ device, server }, titled('А'))
  await button(page, 'Настройки презентации').click()
  const dialog = page.getByRole('dialog')
  await field(page, 'Категория').selectOption({ label: 'Уроки' })
  await field(page, 'Описание').fill('Для 5 класса')
  await expect(dialog.getByRole('switch', { name: /^Видна всем/ })).toBeEnabled()
  await dialog.getByRole('switch', { name: /^Вопросы ведущему/ }).click()
  for (const toggle of await dialog.getByRole('switch', { name: /^(?!Вопросы ведущему)/ }).all())
    await toggle.click()
  await field(page, 'Команды').selectOption({ label: 'Делить поровну' })
  await button(page, 'Добавить команду').click()
  await field(page, 'Команда 1').fill('7 «А»')
  await button(page, 'Убрать команду: Совы').click()
  await field(page, 'Мелодия').selectOption({ label: 'Весёлая' })
  await button(page, 'Послушать').click()
  await expect(button(page, 'Послушать')).toHaveAttribute('aria-pressed', 'true')
  await inspect(page, 'settings')
  await expect(saveState(page)).toHaveText('Сохранено')
  const on = [
    'visible',
    'copy_keys',
    'template',
    'emoji',
    'chat',
    'raise_hand',
    'music',
    'timer',
    'connection_moderation',
    'random_slide',
    'single_ip',
    'anonymous_enter',
    'qa',
    'qa_approval',
    'nicknames',
    'by_accuracy',
  ]
  expect(await account.call(getPresentation, { query: { presentation_id: id } })).toMatchObject({
    ...Object.fromEntries(on.map((name) => [name, true])),
    show_rating: false,
    profanity_filter: false,
    teams: 'assigned',
    team_names: ['7 «А»', 'Медведи'],
    consider_timer: false,
    id_music: 2,
    id_category: 7,
    description: 'Для 5 класса',
  })
  await account.call(
    SETTING_CALLS.find((call) => call.field === 'chat'),
    { body: { id, chat: false } },
  )
  await expect(dialog.getByRole('switch', { name: /^Чат/ })).not.toBeChecked()
})

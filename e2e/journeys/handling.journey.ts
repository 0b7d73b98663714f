import { expect } from 'playwright/test'
import { newElement } from '#schema/elements/registry.ts'
import { PASSWORD } from '../harness/api.ts'
import { button, field, heading, inspect, PHONE, test } from '../harness/browser.ts'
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
} from '../harness/editor.ts'
import { box, content, frame, words } from '../harness/slides.ts'

const near = (value) => expect.closeTo(value, -0.7)
const placesOf = (elements) => elements.map(({ frame: { x, y } }) => [x, y])
const THREE = [content(box(100, 100), box(300, 230, { fill: '#00ff00' }), box(800, 420, { fill: '#0000ff' }))]

async function fromMenu(page, spot, ...items) {
  await clickAt(page, spot, { button: 'right' })
  for (const name of items.slice(0, -1)) await page.getByRole('menuitem', { name }).hover()
  await page.getByRole('menuitem', { name: items.at(-1), exact: true }).click()
}

test('an element is dragged with snapping, resized, turned and nudged, and each is one step to undo', async ({
  device,
  server,
}) => {
  const { page, elements } = await alone({ device, server }, THREE)
  const first = async () => (await elements())[0].frame
  await drag(page, [150, 150], [644, 284], async () => {
    const [[onGuide], [beside]] = [await colorAt(page, [640, 600]), await colorAt(page, [660, 600])]
    expect(onGuide).toBeGreaterThan(beside + 80)
    expect(await colorAt(page, [620, 260])).toEqual([255, 0, 0])
    expect(await first()).toMatchObject({ x: 100, y: 100 })
    await inspect(page, 'dragging')
  })
  expect(await first()).toEqual(frame(590, 230, 100, 100))
  await drag(page, [640, 280], [900, 100], () => page.keyboard.press('Escape'))
  await drag(page, [690, 330], [797, 380])
  expect(await first()).toEqual(frame(590, 230, near(210), near(150)))

  const [[, top], [, lower]] = [await onScreen(page, [0, 0]), await onScreen(page, [0, 100])]
  await drag(page, [695, 230 - 2400 / (lower - top)], [950, 303])
  expect((await first()).rotation).toBe(90)
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Shift+ArrowUp')
  expect(await first()).toMatchObject({ x: near(591), y: near(220) })

  for (const _ of [1, 2, 3]) await page.keyboard.press('ControlOrMeta+z')
  expect(await first()).toEqual(frame(590, 230, 100, 100))
  await page.keyboard.press('ControlOrMeta+Shift+z')
  expect((await first()).width).toEqual(near(210))
})

test('a line is drawn out by its ends', async ({ device, server }) => {
  const { page, elements } = await alone({ device, server }, [content()])
  await button(page, 'Линия').click()
  await button(page, 'Стрелка').click()
  await page.keyboard.down('Shift')
  await drag(page, [820, 360], [470, 660])
  await page.keyboard.up('Shift')
  await field(page, 'Начало').selectOption('dot')
  expect(await elements()).toMatchObject([
    { kind: 'line', start: 'dot', end: 'arrow', frame: { rotation: 90, width: near(300), height: 0 } },
  ])
})

test('several elements are selected, aligned, distributed, grouped, stacked, locked and hidden', async ({
  device,
  server,
}) => {
  const { page, elements } = await alone({ device, server }, THREE)
  await drag(page, [40, 40], [350, 300])
  await expect(heading(page, 'Выбрано: 2')).toBeVisible()
  await page.keyboard.down('Shift')
  await clickAt(page, [850, 470])
  await page.keyboard.up('Shift')
  await button(page, 'Распределить по горизонтали').click()
  await fromMenu(page, [150, 150], 'Выровнять', 'По верхнему краю')
  expect(placesOf(await elements())).toEqual([
    [100, 100],
    [450, 100],
    [800, 100],
  ])

  await page.keyboard.press('Escape')
  await drag(page, [40, 40], [500, 150])
  await page.keyboard.press('ControlOrMeta+g')
  await clickAt(page, [640, 600])
  await drag(page, [150, 150], [470, 200])
  await expect(heading(page, 'Группа')).toBeVisible()
  expect(placesOf(await elements())).toEqual([
    [415, 150],
    [765, 150],
    [800, 100],
  ])
  expect(await colorAt(page, [835, 175])).toEqual([0, 0, 255])
  await clickAt(page, [470, 200], { button: 'right' })
  await inspect(page, 'context-menu')
  await page.keyboard.press('Escape')
  await fromMenu(page, [470, 200], 'Порядок', 'На передний план')
  await expect.poll(() => colorAt(page, [835, 175])).toEqual([0, 255, 0])
  await fromMenu(page, [470, 200], 'Разгруппировать')

  await button(page, 'Слои').click()
  const layers = page.getByRole('list', { name: 'Слои' }).getByRole('listitem')
  await layers
    .nth(0)
    .getByRole('button', { name: /^Скрыть/ })
    .click()
  await expect.poll(() => colorAt(page, [835, 175])).toEqual([0, 0, 255])
  await layers
    .nth(1)
    .getByRole('button', { name: /^Заблокировать/ })
    .click()
  await clickAt(page, [470, 200])
  await page.keyboard.press('Delete')
  await expect(page.getByText('Заблокированный элемент нельзя удалить')).toBeVisible()
  await drag(page, [470, 200], [200, 500])
  await layers.nth(2).scrollIntoViewIfNeeded()
  const [from, to] = [await layers.nth(2).boundingBox(), await layers.nth(0).boundingBox()]
  await page.mouse.move(from.x + 60, from.y + 15)
  await page.mouse.down()
  await page.mouse.move(to.x + 60, to.y + 12, { steps: 8 })
  await page.mouse.up()
  await inspect(page, 'layers')
  expect(await elements()).toMatchObject([
    { fill: '#ff0000', locked: true, group: null, frame: { y: 150 } },
    { fill: '#00ff00', hidden: true },
    { fill: '#0000ff' },
  ])
})

test('every property is set in the inspector, and painted', async ({ device, server }) => {
  const { page, elements } = await alone({ device, server }, [content(), content(words('Цель'))])
  await button(page, 'Фигура').click()
  await inspect(page, 'shapes')
  await button(page, 'Прямоугольник').click()
  const part = (name) => page.getByRole('group', { name, exact: true })
  for (const [name, value] of Object.entries({
    Слева: 200,
    Сверху: 150,
    Ширина: 600,
    Высота: 400,
    'Поворот, °': -360,
  }))
    await field(page, name).fill(String(value))
  await part('Заливка').getByText('Градиент').click()
  await field(page, 'Угол, °').fill('90')
  for (const [stop, code] of [
    ['Цвет 1', 'f00'],
    ['Цвет 2', '#0000FF'],
  ]) {
    await field(page, stop).click()
    await field(page, 'Код цвета').fill(code)
    await page.keyboard.press('Enter')
  }
  for (const name of ['Граница', 'Тень', 'Внутрь', 'Каждый угол отдельно', 'Тень текста', 'Обводка текста'])
    await page.getByRole('switch', { name, exact: true }).check()
  await part('Граница').getByLabel('Толщина').fill('7,5')
  await field(page, 'Стиль линии').selectOption('dashed')
  for (const [name, value] of Object.entries({
    'Сдвиг по X': -4,
    'Сдвиг по Y': 5,
    Размытие: 6,
    Расширение: 7,
  }))
    await part('Тень').getByLabel(name).fill(String(value))
  await field(page, 'Справа снизу').fill('200')
  expect(await colorAt(page, [500, 350])).toEqual([near(128), 0, near(128)])
  expect(await colorAt(page, [780, 530])).toEqual(
    await colorAt(page, [1000, 530]).then((color) => color.map(near)),
  )
  await field(page, 'Непрозрачность, %').fill('140')
  await expect(page.getByText('Целое число от 0 до 100')).toBeVisible()
  await field(page, 'Непрозрачность, %').fill('80')
  await button(page, 'Добавить ссылку').click()
  await page.getByText('На слайд', { exact: true }).click()
  await field(page, 'Слайд').selectOption({ label: '2. Цель' })
  await button(page, 'Сохранить').click()
  await inspect(page, 'properties')

  expect(await elements()).toMatchObject([
    {
      frame: frame(200, 150, 600, 400),
      fill: { type: 'linear', angle: 90, stops: [{ color: '#ff0000' }, { color: '#0000ff' }] },
      border: { width: 7.5, style: 'dashed' },
      shadow: { x: -4, y: 5, blur: 6, spread: 7, inset: true },
      radius: [0, 0, 200, 0],
      opacity: 0.8,
      textShadow: { blur: 6 },
      textStroke: { width: 2 },
    },
  ])
  await button(page, 'Предпросмотр').click()
  await expect(button(page, 'Следующий слайд')).toBeInViewport()
  await inspect(page, 'preview')
  for (const key of ['Space', 'ArrowLeft']) await page.keyboard.press(key)
  await button(page, 'Перейти к слайду по ссылке').click()
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('2 / 2')
})

test('elements and slides are copied to another deck, over plain HTTP', async ({ device, server }) => {
  const chart = newElement('chart', {
    cells: [
      ['', 'А'],
      ['б', '1'],
    ],
    frame: frame(600, 300, 500, 300),
  })
  const { page, account, elements } = await alone({ device, server }, [
    content(words('Раз', { group: 'g' }), box(100, 300, { group: 'g' }), chart),
  ])
  const other = await account.createDeck([content()])
  await clickAt(page, [640, 40])
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.press('ControlOrMeta+x')
  expect(await elements()).toEqual([])
  await page.keyboard.press('ControlOrMeta+v')
  await fromMenu(page, [1200, 60], 'Вставить')
  const twice = await elements()
  expect(placesOf(twice)).toEqual([
    [100, 100],
    [100, 300],
    [600, 300],
    [124, 124],
    [124, 324],
    [624, 324],
  ])
  expect(new Set(twice.map(({ group }) => group)).size).toBe(3)

  await strip(page).click()
  await page.keyboard.press('ControlOrMeta+c')
  await page.goto(`${server.origin.replace('127.0.0.1', 'classroom.test')}/login?redirect=/editor/${other}`)
  await field(page, 'Email').fill(account.user.email)
  await field(page, 'Пароль').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await strip(page).click()
  await page.keyboard.press('ControlOrMeta+v')
  await expect.poll(() => stripLabels(page)).toEqual(['Текст и медиа', 'Раз'])
  await fromMenu(page, [900, 450], 'Копировать')
  await strip(page).first().click()
  await page.keyboard.press('ControlOrMeta+v')
  await button(page, 'Изменить данные').click()
  await expect(field(page, 'Строка 2, столбец 1')).toHaveValue('б')
})

test('shortcuts work on a Russian layout, the sheet lists them, and the slide zooms', async ({
  device,
  server,
}) => {
  const { page, elements } = await alone({ device, server }, THREE)
  const keys = await page.context().newCDPSession(page)
  async function pressRussian(key, code) {
    for (const type of ['rawKeyDown', 'keyUp'])
      await keys.send('Input.dispatchKeyEvent', { type, key, code, modifiers: 2 })
  }
  await clickAt(page, [150, 150])
  await pressRussian('в', 'KeyD')
  expect(await elements()).toHaveLength(4)
  await pressRussian('я', 'KeyZ')
  await pressRussian('ф', 'KeyA')
  await expect(heading(page, 'Выбрано: 3')).toBeVisible()
  await pressRussian('.', 'Slash')
  await expect(page.getByRole('dialog').getByText('Разгруппировать')).toBeVisible()
  await inspect(page, 'shortcuts')
  await page.keyboard.press('Escape')

  await choose(page, /^Масштаб/, '200%')
  expect((await page.locator('#slide-sheet').boundingBox()).width).toBe(2560)
  expect(
    await page
      .locator('#slide-canvas canvas')
      .first()
      .evaluate(({ width }) => width),
  ).toBeLessThan(1280)
  await page.locator('#slide-canvas').evaluate((scroller) => scroller.scrollTo(0, 0))
  await clickAt(page, [40, 40])
  await page.keyboard.press('Tab')
  await drag(page, [150, 150], [170, 163])
  expect(placesOf(await elements())[0]).toEqual([120, 113])
  await page.keyboard.press('ControlOrMeta+0')
  await expect.poll(async () => (await page.locator('#slide-sheet').boundingBox()).width).toBeLessThan(800)
})

test('on a phone, a text is tapped and typed in, and a shape is added', async ({ device, server }) => {
  const { page, elements } = await alone(
    { device, server },
    [content(words('', { role: 'title', size: 60 }))],
    PHONE,
  )
  await page.touchscreen.tap(...(await onScreen(page, [400, 140])))
  await expect(slideText(page)).toBeFocused()
  await page.keyboard.insertText('С телефона')
  await expect(button(page, 'Увеличить шрифт')).toBeInViewport()
  await inspect(page, 'content-phone-text')
  await button(page, 'Фигура').tap()
  await button(page, 'Звезда').tap()
  await expect(saveState(page)).toHaveText('Сохранено')
  await inspect(page, 'content-phone')
  expect(await elements()).toMatchObject([{ body: [{ runs: [{ text: 'С телефона' }] }] }, { shape: 'star' }])
  for (const name of ['Настройки презентации', 'История версий']) {
    await choose(page, 'Меню', name)
    await expect(heading(page, name)).toBeVisible()
    await inspect(page, `phone-${name.length}`)
    await page.keyboard.press('Escape')
  }
})

import { expect } from 'playwright/test'
import sharp from 'sharp'
import { FONT_CHOICES } from '#schema/design/fonts.ts'
import { layoutElements } from '#schema/design/layouts.ts'
import { createAccount } from '../harness/api.ts'
import { button, field, inspect, openAs, test } from '../harness/browser.ts'
import {
  alone,
  bring,
  choose,
  clickAt,
  onScreen,
  painted,
  saveState,
  slideText,
  strip,
} from '../harness/editor.ts'
import { box, content, frame, words } from '../harness/slides.ts'

const LONG =
  'Кто-то сказал: «Всё, что можно измерить, — измеряй», и мы измерили 3,14 км/ч. A well-known fact (see example.org/a-b) is that lines break.'

const HANGING = { indent: 60, firstLine: -60, spaceBefore: 14 }
const small = (text, style = {}) => ({ text, size: 24, font: 'tinos', ...style })
// biome-ignore format: one paragraph a line
const IMPORTED = [
  { ...HANGING, list: 'bullet', bullet: '"', markerColor: '#ffcc00', runs: [small(LONG), small('\n'), small('H'), small('2', { script: 'sub' }), small('O')] },
  { size: 12, runs: [] },
  { indent: 20, firstLine: -20, list: 'number', numbering: '(I)', start: 7, runs: [{ text: 'E = mc' }, { text: '2', script: 'super' }, { text: ' ярко', highlight: '#ffff00' }] },
  { ...HANGING, list: 'number', numbering: 'a.', align: 'center', runs: [{ text: 'По центру', size: 48, bold: true }] },
  { indent: 130, firstLine: -130, spaceBefore: 30, runs: [{ text: 'а\tДо отступа\tи\t\tдальше\n\tниже' }] },
  { indent: 30, firstLine: 50, align: 'justify', runs: [small(LONG)] },
]

/** The first and last inked column of each band of inked rows, and the band's own rows. */
async function inkOf(page, area) {
  await page.evaluate(() => document.fonts.ready)
  await painted(page)
  const [[x, y], [right, bottom]] = [await onScreen(page, area[0]), await onScreen(page, area[1])]
  const shot = await page.screenshot({ clip: { x, y, width: right - x, height: bottom - y }, caret: 'hide' })
  const { data, info } = await sharp(shot).greyscale().raw().toBuffer({ resolveWithObject: true })
  const bands = []
  for (let row = 0; row < info.height; row++) {
    const line = data.subarray(row * info.width, (row + 1) * info.width)
    const [left, end] = [line.findIndex((grey) => grey > 150), line.findLastIndex((grey) => grey > 150)]
    const band = bands.at(-1)
    if (left < 0) continue
    if (band && row - band[1] <= 3) band.splice(1, 3, row, Math.min(band[2], left), Math.max(band[3], end))
    else bands.push([row, row, left, end])
  }
  return bands
}

test('text does not jump when editing starts, in any font, alignment or list', async ({ device, server }) => {
  const place = { frame: frame(140, 60, 1000, 600), lineHeight: 1.5 }
  const mixed = [
    {
      runs: [
        { text: 'Малый ', size: 20 },
        { text: 'и большой', size: 72, bold: true },
        { text: ' с засечками\nи разрывом', font: 'pt-serif', italic: true },
      ],
    },
    { runs: [{ text: 'Весь абзац мельче, чем сам текст', size: 18 }], lineHeight: 2 },
    { runs: [] },
    { runs: [{ text: LONG }], list: 'number' },
    { runs: [{ text: 'Вложенный пункт' }], list: 'bullet', level: 1 },
    { runs: [{ text: 'Справа' }], align: 'right' },
  ]
  const cases = [
    ...FONT_CHOICES.slice(2).map((font) => words(LONG, { ...place, font, size: 54 })),
    words(`${LONG}\n${'Длинноеслово'.repeat(9)}`, {
      ...place,
      align: 'center',
      valign: 'middle',
      size: 36,
      spacing: 0.5,
    }),
    words(LONG, { ...place, align: 'justify', valign: 'bottom', size: 44, bold: true }),
    words(LONG.repeat(4), { ...place, fit: 'shrink', size: 60 }),
    words('', { ...place, body: mixed }),
    words('', { ...place, body: IMPORTED, insets: [20, 90, 0, 40], tabSize: 96 }),
    words('', { ...place, body: [...IMPORTED, ...IMPORTED], fit: 'shrink', tabSize: 96 }),
    words('', {
      frame: frame(540, 60, 200, 600),
      insets: [290, 0, 290, 0],
      valign: 'middle',
      fit: 'overflow',
      wrap: false,
      body: ['left', 'center', 'right'].map((align) => ({
        align,
        runs: [{ text: 'Строка шире своей рамки' }],
      })),
    }),
    box(0, 0, { ...place, shape: 'circle', fill: '#000000', size: 40, body: [{ runs: [{ text: LONG }] }] }),
  ]
  const { page } = await alone(
    { device, server },
    cases.map((element) => content(element)),
    { viewport: { width: 1600, height: 900 } },
  )
  // Inside the frame's own outline and handles.
  const area = [
    [148, 68],
    [1132, 652],
  ]
  for (const index of cases.keys()) {
    await page.getByRole('button', { name: `Слайд ${index + 1}:` }).click()
    await clickAt(page, [640, 64])
    await page.waitForFunction(() => document.fonts.status === 'loaded')
    const before = await inkOf(page, area)
    await page.keyboard.press('Enter')
    await expect(slideText(page)).toBeFocused()
    const after = await inkOf(page, area)
    expect(before.length, `case ${index} has lines`).toBeGreaterThan(2)
    expect.soft(after.length, `case ${index} has as many lines`).toBe(before.length)
    const shifts = before.flatMap((band, at) => band.map((edge, side) => Math.abs(edge - after[at]?.[side])))
    expect
      .soft(Math.max(...shifts), `case ${index}: ${JSON.stringify([before, after])}`)
      .toBeLessThanOrEqual(2)
  }
})

test('a layout is filled in, with every kind of formatting', async ({ device, server }) => {
  const { page, elements } = await alone({ device, server }, [content(...layoutElements('bullets'))])
  const { keyboard } = page
  await inspect(page, 'content-empty')
  await clickAt(page, [400, 100])
  await keyboard.type('Planets of ours')
  await keyboard.press('ControlOrMeta+Shift+ArrowLeft')
  await expect(button(page, 'Полужирный')).toHaveAttribute('aria-pressed', 'true')
  await keyboard.press('ControlOrMeta+b')
  await expect(button(page, 'Полужирный')).toHaveAttribute('aria-pressed', 'false')
  await button(page, 'Цвет текста').click()
  await inspect(page, 'text-color')
  await button(page, 'Выделение').click()
  await field(page, 'Шрифт').selectOption('caveat')
  await field(page, 'Размер шрифта').fill('70')
  await keyboard.press('Enter')
  await expect(slideText(page)).toBeFocused()
  await choose(page, 'Выравнивание текста', 'По центру')

  await clickAt(page, [400, 300])
  await keyboard.type('Inner\n')
  await keyboard.press('Tab')
  await button(page, 'Нумерованный список').click()
  await keyboard.type('Mars\n\n\n')
  await keyboard.type('Read on: ')
  for (const name of ['Курсив', 'Подчёркнутый', 'Зачёркнутый']) await button(page, name).click()
  await keyboard.type('More')
  await choose(page, 'Межстрочный интервал', '1,5')
  await keyboard.press('ControlOrMeta+Shift+ArrowLeft')
  await keyboard.press('ControlOrMeta+k')
  await field(page, 'Адрес').fill('javascript:alert(1)')
  await keyboard.press('Enter')
  await expect(page.getByText('Введите адрес сайта')).toBeVisible()
  await field(page, 'Адрес').fill('example.org/mars')
  await keyboard.press('Enter')
  await expect(slideText(page)).toBeFocused()
  await inspect(page, 'text-editing')
  await keyboard.press('Escape')
  await expect(slideText(page)).toBeHidden()

  const [title, body] = await elements()
  expect([title.bold, title.body]).toEqual([
    false,
    [
      {
        align: 'center',
        runs: [
          { text: 'Planets of ', bold: true },
          { text: 'ours', color: 'highlight', font: 'caveat', size: 70 },
        ],
      },
    ],
  ])
  expect(body.body).toEqual([
    { list: 'bullet', runs: [{ text: 'Inner' }] },
    { list: 'number', level: 1, runs: [{ text: 'Mars' }] },
    {
      lineHeight: 1.5,
      runs: [
        { text: 'Read on: ' },
        { text: 'More', italic: true, underline: true, strike: true, link: 'https://example.org/mars' },
      ],
    },
  ])
  await expect(strip(page)).toHaveAccessibleName('Слайд 1: Planets of ours')

  // With the frame selected and no caret in it, formatting takes the whole text.
  await button(page, 'Увеличить шрифт').click()
  await keyboard.press('ControlOrMeta+i')
  await keyboard.press('ControlOrMeta+i')
  await keyboard.type('!')
  const [, after] = await elements()
  expect(after).toMatchObject({
    size: 36,
    italic: false,
    body: [{}, {}, { runs: expect.not.arrayContaining([expect.objectContaining({ italic: true })]) }],
  })
  await expect(slideText(page)).toContainText('More!')
})

test('imported text keeps its look as it is edited, and gives way to what the author chooses', async ({
  device,
  server,
}) => {
  const item = { ...HANGING, list: 'bullet', bullet: '➢', markerColor: '#ffcc00' }
  const body = [...IMPORTED, { ...item, runs: [small('Last')] }]
  const box = { frame: frame(140, 60, 1000, 100), fit: 'overflow', insets: [0, 9, 0, 9], tabSize: 96 }
  const { page, elements } = await alone({ device, server }, [content(words('', { ...box, body }))])
  const { keyboard } = page
  const [before] = await elements()
  // Far below the frame.
  await clickAt(page, [400, 330])
  await expect(slideText(page)).toBeFocused()
  await keyboard.press('ControlOrMeta+End')
  await keyboard.type('\nx')
  await keyboard.press('ControlOrMeta+.')
  await keyboard.type('2')
  await button(page, 'Верхний индекс').click()
  await keyboard.type('\n')
  await keyboard.press('Tab')
  await button(page, 'Цвет выделения').click()
  await inspect(page, 'text-imported')
  await button(page, '#fcc419').click()
  await keyboard.type('deep\n')
  await button(page, 'Маркированный список').click()
  await keyboard.press('ControlOrMeta+\\')
  await keyboard.type('plain')
  await keyboard.press('Escape')
  const [after] = await elements()
  expect(after).toMatchObject(box)
  expect(after.body).toEqual([
    ...before.body,
    { ...item, size: 24, runs: [small('x'), small('2', { script: 'super' })] },
    { ...item, size: 24, level: 1, indent: 108, runs: [small('deep', { highlight: '#fcc419' })] },
    { spaceBefore: 14, runs: [{ text: 'plain' }] },
  ])

  await button(page, 'Цвет выделения').click()
  await button(page, 'Без выделения').click()
  await field(page, 'Отступ от края').fill('30')
  await field(page, 'Между абзацами, %').fill('20')
  await page.getByRole('switch', { name: 'Переносить строки' }).uncheck()
  const [changed] = await elements()
  expect(changed).toMatchObject({ insets: null, padding: 30, spacing: 0.2, wrap: false })
  expect(JSON.stringify(changed.body)).not.toMatch(/highlight|spaceBefore/)
})

test('text pasted from a web page keeps its lists and emphasis, and drops its colours and scripts', async ({
  device,
  server,
}) => {
  const { page, elements } = await alone({ device, server }, [content()])
  await button(page, 'Текст').click()
  await expect(slideText(page)).toBeFocused()
  const html = `<h1 style="color:#000">Head</h1><ol><li><b>One</b><sup>2</sup><ul><li><p>Deep</p></li></ul></li></ol>
    <p><a href="javascript:alert(1)">bad</a><span data-color="red;position:fixed"> style</span> &lt;img onerror=alert(1)&gt;</p>`
  await bring(page, 'paste', { html, text: 'Head' })
  await expect(slideText(page).locator('[style*=fixed], a')).toHaveCount(0)
  const [{ body }] = await elements()
  expect(body.slice(0, 3)).toEqual([
    { runs: [{ text: 'Head' }] },
    {
      list: 'number',
      runs: [
        { text: 'One', bold: true },
        { text: '2', script: 'super' },
      ],
    },
    { list: 'bullet', level: 1, runs: [{ text: 'Deep' }] },
  ])
  expect(body[3].runs).toEqual([{ text: 'bad style <img onerror=alert(1)>' }])
  await bring(page, 'paste', { text: 'x'.repeat(20_000) })
  await expect(page.getByText('В тексте может быть не больше')).toBeVisible()
  expect((await elements())[0].body).toEqual(body)
})

test('a new deck can start with a poll, and a new text slide takes typing at once', async ({
  device,
  server,
}) => {
  const page = await openAs(await device(), await createAccount(server.origin), '/')
  await button(page, 'Создать').click()
  await field(page, 'Название').fill('Обед')
  await page.getByRole('radio', { name: 'Голосование' }).check()
  await inspect(page, 'create-poll')
  await button(page, 'Создать презентацию').click()
  await expect(strip(page)).toHaveAccessibleName('Слайд 1: Голосование')
  await choose(page, 'Добавить слайд', 'Текст и медиа')
  await expect(slideText(page)).toBeFocused()
  await page.keyboard.type('Меню на завтра')
  await expect(strip(page).last()).toHaveAccessibleName('Слайд 2: Меню на завтра')
  await inspect(page, 'new-text-slide')
})

test('a new deck starts with its title, a click puts the caret in a word, and an unused text box goes', async ({
  device,
  server,
}) => {
  const page = await openAs(await device(), await createAccount(server.origin), '/')
  await button(page, 'Создать').click()
  await field(page, 'Название').fill('Mercury')
  await page.getByRole('radio', { name: 'Титульный' }).check()
  await button(page, 'Создать презентацию').click()
  await expect(saveState(page)).toHaveText('Сохранено')
  await clickAt(page, [640, 340])
  await page.keyboard.press('ControlOrMeta+k')
  await field(page, 'Адрес').fill('example.org')
  await page.keyboard.press('Enter')
  await expect(slideText(page).getByRole('link')).toHaveText('Mercury')
  await field(page, 'Размер шрифта').click()
  await page.keyboard.type('40\n')
  await expect(slideText(page)).toHaveCSS('font-size', '40px')

  await button(page, 'Текст').click()
  await expect(slideText(page)).toHaveText('')
  await clickAt(page, [40, 680])
  await button(page, 'Слои').click()
  await expect(page.getByRole('list', { name: 'Слои' }).getByRole('listitem')).toHaveText([
    'Подзаголовок',
    'Прямоугольник',
    'Mercury',
  ])
})

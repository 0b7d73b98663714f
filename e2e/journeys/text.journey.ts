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
    await strip(page).nth(index).click()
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

test('text pasted from a web page keeps its lists and emphasis, and drops its colours and scripts', async ({
  device,
  server,
}) => {
  const { page, elements } = await alone({ device, server }, [content()])
  await button(page, 'Текст').click()
  await expect(slideText(page)).toBeFocused()
  const html = `<h1 style="color:#000">Head</h1><ol><li><b>One</b><ul><li><p>Deep</p></li></ul></li></ol>
    <p><a href="javascript:alert(1)">bad</a><span data-color="red;position:fixed"> style</span> &lt;img onerror=alert(1)&gt;</p>`
  await bring(page, 'paste', { html, text: 'Head' })
  await expect(slideText(page).locator('[style*=fixed], a')).toHaveCount(0)
  const [{ body }] = await elements()
  expect(body.slice(0, 3)).toEqual([
    { runs: [{ text: 'Head' }] },
    { list: 'number', runs: [{ text: 'One', bold: true }] },
    { list: 'bullet', level: 1, runs: [{ text: 'Deep' }] },
  ])
  expect(body[3].runs).toEqual([{ text: 'bad style <img onerror=alert(1)>' }])
  await bring(page, 'paste', { text: 'x'.repeat(20_000) })
  await expect(page.getByText('В тексте может быть не больше')).toBeVisible()
  expect((await elements())[0].body).toEqual(body)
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

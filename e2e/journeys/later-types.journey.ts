import { read, utils } from '@e965/xlsx'
import { expect } from 'playwright/test'
import { createSession } from '#schema/api/sessions.ts'
import { button, field, heading, inspect, joinAs, PHONE, resize, test } from '../harness/browser.ts'
import { crowdAnswers, joinCrowd, openClassroom } from '../harness/classroom.ts'
import { download } from '../harness/downloads.ts'
import { alone, choose, upload } from '../harness/editor.ts'
import { laterTypes } from '../harness/every-type.ts'
import { tabTo } from '../harness/keyboard.ts'
import { dialog, link } from '../harness/lists.ts'
import { until } from '../harness/live.ts'
import { hasPoppler, pdfTexts, poppler } from '../harness/readers.ts'
import { twoColorPicture } from '../harness/slides.ts'

const NAMES = ['Борис', 'Вера', 'Глеб', 'Даша', 'Егор', 'Женя']

async function keys(page, ...names) {
  for (const key of names) await page.keyboard.press(key)
}

const secondVote = (crowd) =>
  Promise.all(crowd.map(({ store }) => until(store, ({ stage }) => stage.vote === 'second')))

test('a number, a scale and two pins are written, answered by keyboard, and reported', async ({
  device,
  server,
}) => {
  test.slow()
  const { account, id, page, slides } = await alone({ device, server }, [])
  const main = page.getByRole('main')
  async function add(type, title) {
    await choose(page, 'Добавить слайд', type)
    await field(page, 'Вопрос').fill(title)
  }

  await test.step('the editor', async () => {
    await add('Числовой ответ', 'Какая температура на вершине?')
    await field(page, 'Верный ответ 1').fill('мороз')
    await expect(main).toContainText('Это не число')
    await field(page, 'Верный ответ 1').fill('-1,1')
    await field(page, 'Погрешность 1').fill('0,1')
    await page.getByLabel('Единица измерения').fill('°C')
    await expect(main).toContainText('от −1,2 до −1 °C')
    await inspect(page, 'number-editor')

    await add('Шкала оценок', 'Как прошёл урок?')
    await field(page, 'Утверждение 1').fill('Было понятно')
    await button(page, '+ Добавить утверждение').click()
    await field(page, 'Утверждение 2').fill('Хочу узнать об этом больше')
    await field(page, 'Шкала от').selectOption('0')
    await field(page, 'Шкала до').selectOption('10')
    await field(page, 'Подпись в начале шкалы').fill('Совсем нет')
    await field(page, 'Подпись в конце шкалы').fill('Точно да')
    await inspect(page, 'scale-editor')

    const picture = await twoColorPicture(800, 400).png().toBuffer()
    await add('Метка на картинке', 'Где вершина?')
    await expect(page.getByRole('note')).toContainText('Добавьте картинку')
    await upload(page, '+ Выбрать картинку', picture)
    await page.getByText('От руки').click()
    const { x, y, width, height } = await main.getByRole('application').boundingBox()
    for (const [at, [across, down]] of [
      [0.3, 0.1],
      [0.5, 0.6],
      [0.1, 0.6],
    ].entries()) {
      await page.mouse.move(x + across * width, y + down * height, { steps: 3 })
      if (at === 0) await page.mouse.down()
    }
    await page.mouse.up()
    await expect(button(page, /^Область 1.*от 10 до 50% от левого края, от 10 до 60%/)).toBeFocused()
    await keys(page, 'ArrowRight', 'Shift+ArrowDown')
    await expect(button(page, /^Область 1.*от 11 до 51% от левого края, от 10 до 61%/)).toBeFocused()
    await button(page, 'Добавить область').click()
    await expect(button(page, /^Область 2/)).toBeFocused()
    await inspect(page, 'pin-editor')
    await keys(page, 'Delete')

    await add('Метка на картинке', 'Где разобьём лагерь?')
    await upload(page, '+ Выбрать картинку', picture)
    await expect(main.getByRole('application')).toBeVisible()
    expect(
      (await slides()).slice(1).map(({ idSlideType, settings }) => [idSlideType, settings.areas?.length]),
    ).toEqual([
      [13, undefined],
      [14, undefined],
      [15, 1],
      [15, 0],
    ])
  })

  const session = await account.call(createSession, { body: { id_presentation: id } })
  await page.goto(`/room/${session.code}`)
  const phone = await joinAs(
    await device({ ...PHONE, viewport: { width: 320, height: 640 } }),
    session.link,
    'Аня',
  )
  const crowd = await joinCrowd({ host: account, code: session.code, projector: page }, NAMES)
  async function look(name) {
    await inspect(page, name)
    await inspect(phone, `${name}-phone`)
  }

  await test.step('a number', async () => {
    await button(page, 'Начать').click()
    await crowdAnswers(crowd, 'number', (_, n) => [[-1.2, -1.21, 1.1, 1.1, -15, 1e6][n]])
    await tabTo(field(phone, 'Ваш ответ'))
    await phone.keyboard.type('1,,0')
    await keys(phone, 'Enter')
    await expect(phone.getByRole('alert')).toContainText('Это не число')
    await look('number')
    await keys(phone, 'Backspace', 'Backspace', '0', 'Tab', 'Enter')
    await expect(field(phone, 'Ваш ответ')).toHaveValue('−1,0')
    await keys(phone, 'Enter')
    await expect(heading(phone, 'Верно!')).toBeVisible()
    await expect(main.getByRole('listitem')).toHaveText([
      '−151',
      '−1,211',
      '−1,1 ± 0,12',
      '1,12',
      '1 000 0001',
    ])
    await look('number-reveal')
  })

  await test.step('a scale', async () => {
    await button(page, 'Далее').click()
    await crowdAnswers(crowd, 'scale', (_, n) => [[7 + (n % 3), n]])
    await tabTo(phone.getByRole('radio', { name: '0 — Совсем нет' }).first())
    await keys(phone, 'ArrowRight')
    await expect(button(phone, 'Оценено 1 из 2')).toBeDisabled()
    await look('scale')
    await keys(phone, 'Tab', 'ArrowLeft', 'Tab', 'Enter')
    for (const screen of [page, phone])
      await expect(screen.locator('[data-statement]')).toHaveText([
        /понятнов среднем 7,0/,
        /большев среднем 3,6/,
      ])
    await look('scale-results')
  })

  await test.step('a pin with a right area', async () => {
    await button(page, 'Далее').click()
    await crowdAnswers(crowd, 'pin', (_, n) => [n < 2 ? [300, 400] : [150 * n, 800]])
    await tabTo(phone.getByRole('application'))
    await keys(phone, 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'ArrowUp')
    await expect(phone.getByRole('slider', { name: 'По вертикали' })).toHaveAttribute(
      'aria-valuetext',
      'Слева: 30% от левого края, 49% от верхнего',
    )
    await expect(page.getByRole('img', { name: /^Верная область/ })).toHaveCount(0)
    await look('pin')
    await keys(phone, 'Enter')
    await expect(main).toContainText('В верной области: 3 из 7')
    await expect(phone.getByRole('img', { name: /^Верная область/ })).toBeVisible()
    await expect(heading(phone, 'Верно!')).toBeVisible()
    await look('pin-reveal')
  })

  await test.step('a pin with none, by touch and in English', async () => {
    await button(page, 'Далее').click()
    await expect(heading(phone, 'Где разобьём лагерь?')).toBeVisible()
    await button(phone, 'English').click()
    const board = phone.getByRole('application', { name: 'Picture for your pin' })
    const { width, height } = await board.boundingBox()
    await board.tap({ position: { x: width * 0.9, y: height * 0.2 } })
    await phone.getByRole('slider', { name: 'Down' }).fill('80')
    await button(phone, 'Submit').tap()
    await expect(page.getByRole('img', { name: 'Внизу справа: 1' })).toBeVisible()
    await expect(phone.getByRole('img', { name: 'Bottom right: 1' })).toBeVisible()
    await look('pin-survey')
  })

  await test.step('reports', async () => {
    await page.goto('/reports')
    await link(page, 'Урок').click()
    await page.getByRole('tab', { name: 'Вопросы' }).click()
    await expect(main).toContainText(/−1,2 °C 1 · 14.*в среднем 7,0.*В верной области 3 · 43/s)
    await resize(page, { width: 1280, height: 1300 })
    await inspect(page, 'later-types-report')
    const sheets = Object.values(read((await download(page, 'Скачать в Excel')).content).Sheets)
    const cells = sheets.map((sheet) => utils.sheet_to_csv(sheet, { FS: '|' })).join('\n')
    for (const text of [
      '−1,1 ± 0,1 °C',
      'Было понятно: 1; Хочу узнать об этом больше: 10',
      '10 — Точно да|1',
      'x 30%, y 49%',
    ])
      expect(cells).toContain(text)
    if (!hasPoppler) return
    const { content: pdf } = await download(page, 'Скачать в PDF')
    expect((await pdfTexts(pdf)).join()).toMatch(/−1,21 °C.*Было понятно.*: 3,57.*x 11–51%/s)
    expect(await poppler(pdf, 'pdfimages', '-list')).toMatch(/ image /)
  })

  await test.step('other keys', async () => {
    async function repair(at, name, change, outcome) {
      await button(page, 'Исправить оценивание').nth(at).click()
      await change()
      await inspect(page, name)
      await button(page, 'Пересчитать').click()
      await expect(dialog(page)).toContainText(outcome)
      await keys(page, 'Escape')
    }
    await repair(0, 'number-key', () => field(page, 'Погрешность 1').fill('10%'), 'верных ответов: 3 из 7')
    const redraw = async () => {
      await button(page, 'Удалить область').click()
      await expect(button(page, 'Пересчитать')).toBeDisabled()
      await button(page, 'Добавить область').click()
      await expect(button(page, /^Область 1/)).toBeFocused()
      await keys(page, ...Array(20).fill('Shift+ArrowDown'))
    }
    await repair(1, 'pin-key', redraw, 'верных ответов: 2 из 7')
  })
})

test('two votes on a number or a scale are drawn to one scale', async ({ device, server }) => {
  const { number, scale } = laterTypes('')
  const slides = [number, scale].map((slide) => ({
    ...slide,
    settings: { ...slide.settings, twoRounds: true },
  }))
  const room = await openClassroom({ device, server }, slides, {
    settings: { countdown: false },
    viewport: { width: 1024, height: 768 },
  })
  const { projector } = room
  const crowd = await joinCrowd(room, NAMES.slice(0, 4))
  const tallest = (name) =>
    projector
      .getByRole('region', { name })
      .locator('[style*="--share"]')
      .evaluateAll((columns) => Math.max(...columns.map(({ style }) => style.getPropertyValue('--share'))))
  async function expectQuarter(name) {
    await expect.poll(() => tallest('Первое голосование')).toBe(0.25)
    expect(await tallest('Второе голосование')).toBe(1)
    await inspect(projector, name)
  }

  await button(projector, 'Начать').click()
  await crowdAnswers(crowd, 'number', (_, n) => [n])
  await button(projector, 'Голосовать снова').click()
  await secondVote(crowd)
  await crowdAnswers(crowd, 'number', () => [9.8])
  await expectQuarter('number-twice')

  await button(projector, 'Далее').click()
  await crowdAnswers(crowd, 'scale', (_, n) => [[1 + n, 1 + n]])
  await button(projector, 'К обсуждению').click()
  await button(projector, 'Голосовать снова').click()
  await secondVote(crowd)
  await crowdAnswers(crowd, 'scale', () => [[5, 5]])
  await expectQuarter('scale-twice')
})

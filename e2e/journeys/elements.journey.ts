import { randomBytes } from 'node:crypto'
import { expect } from 'playwright/test'
import sharp from 'sharp'
import { layoutElements } from '#schema/design/layouts.ts'
import { question } from '../harness/api.ts'
import { button, field, inspect, joinAs, PHONE, test } from '../harness/browser.ts'
import { alone, bring, clickAt, colorAt, drag, strip, upload } from '../harness/editor.ts'
import { box, content, twoColorPicture, words } from '../harness/slides.ts'

const cell = (page, row, column) => field(page, `Строка ${row}, столбец ${column}`)

test('pictures are uploaded, pasted, dropped, cropped and described', async ({ device, server }) => {
  const { page, elements } = await alone({ device, server }, [content(...layoutElements('pictureRight'))])
  const picture = await twoColorPicture().toBuffer()
  await upload(page, 'Изображение', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'не фото.png')
  await expect(page.getByText('не фото.png: Неверный тип файла')).toBeVisible()
  await upload(page, 'Изображение', picture.subarray(0, 40), 'обрывок.png')
  await expect(page.getByText('обрывок.png: Изображение повреждено')).toBeVisible()

  await upload(page, 'Изображение', picture)
  await expect.poll(() => colorAt(page, [700, 400])).toEqual([255, 0, 0])
  await field(page, 'Замещающий текст').fill('Флаг')
  await bring(page, [300, 400], { file: picture })
  await expect.poll(() => colorAt(page, [400, 400])).toEqual([0, 0, 255])
  await clickAt(page, [300, 400], { clickCount: 2 })
  // Hovering waits until the dialog has stopped moving.
  await button(page, 'Левый край').hover()
  const edge = await button(page, 'Левый край').boundingBox()
  const area = await page.getByRole('dialog').locator('canvas').boundingBox()
  await page.mouse.down()
  await page.mouse.move(area.x + area.width * 0.75, edge.y + edge.height / 2, { steps: 5 })
  await page.mouse.up()
  await inspect(page, 'crop')
  await page.getByRole('dialog').getByRole('button', { name: 'Обрезать' }).click()
  await expect.poll(() => colorAt(page, [270, 400])).toEqual([0, 0, 255])
  await bring(page, 'paste', { file: picture })

  await expect.poll(async () => (await elements()).length).toBe(5)
  const [, , placed, dropped] = await elements()
  expect(placed).toMatchObject({ alt: 'Флаг', frame: { x: 664, width: 536 } })
  expect(dropped).toMatchObject({
    crop: { x: expect.closeTo(0.75, 1), height: 1 },
    frame: { width: expect.closeTo(100, -1.3), height: 200 },
  })
  expect((await fetch(`${server.origin}/files/${dropped.file}`)).headers.get('content-type')).toBe(
    'image/png',
  )
})

test('a photo over 2 MB is scaled down in the browser, upright, and a question gets a new slide for it', async ({
  device,
  server,
}) => {
  const { page, elements } = await alone({ device, server }, [question('Вопрос', ['=да', 'нет'])])
  const noise = sharp(randomBytes(4000 * 3000), { raw: { width: 4000, height: 3000, channels: 1 } })
  const photo = await noise.withMetadata({ orientation: 6 }).jpeg().toBuffer()
  expect(photo.length).toBeGreaterThan(4e6)
  await upload(page, 'Изображение', photo, 'IMG_0001.JPG')
  await expect(strip(page)).toHaveCount(2)
  const [{ file, frame }] = await elements(1)
  const stored = await sharp(await (await fetch(`${server.origin}/files/${file}`)).arrayBuffer()).metadata()
  expect([stored.format, stored.width / stored.height, frame.width / frame.height]).toEqual([
    'jpeg',
    expect.closeTo(0.75),
    expect.closeTo(0.75),
  ])
  await page.keyboard.press('ControlOrMeta+z')
  await expect(strip(page)).toHaveCount(1)
})

test('a picture that the server refuses stays on the slide, is pointed out, and can be sent again', async ({
  device,
  server,
}) => {
  const { page, elements } = await alone({ device, server }, [content()])
  await page.route('**/api/file/picture*', (route) =>
    route.fulfill({ status: 409, json: { code: 'files_full', detail: '' } }),
  )
  await upload(page, 'Изображение', await twoColorPicture().toBuffer())
  const warning = page.getByText(/Изображение не загружено на сервер.*2 ГБ/)
  await expect(warning).toBeVisible()
  await page.reload()
  await expect(warning).toBeVisible()
  await expect.poll(() => colorAt(page, [500, 360])).toEqual([255, 0, 0])
  await page.unrouteAll()
  await page.getByRole('alert').getByRole('button').click()
  await expect(warning).toBeHidden()
  expect((await fetch(`${server.origin}/files/${(await elements())[0].file}`)).status).toBe(200)
})

test('a table is typed in, pasted into, and its rows and columns changed', async ({ device, server }) => {
  const { page, elements } = await alone({ device, server }, [content()])
  await button(page, 'Таблица').click()
  await button(page, 'Строк: 2, столбцов: 2').click()
  await expect(cell(page, 1, 1)).toBeFocused()
  for (const text of ['Planet', 'Moons', 'Mars', '2']) {
    await page.keyboard.type(text)
    await page.keyboard.press('Tab')
  }
  await expect(cell(page, 3, 1)).toBeFocused()
  await bring(page, 'paste', { text: 'Venus\t0\t"two\r\nlines"\r\n=1+1\t\t\r\n' })
  await button(page, 'Вставить строку выше').click()
  await inspect(page, 'table')
  await cell(page, 3, 1).click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Удалить строку' }).click()
  await expect(cell(page, 3, 1)).toHaveValue('Venus')
  await page.keyboard.press('Escape')
  const [{ cells }] = await elements()
  expect(cells).toEqual([
    ['Planet', 'Moons', ''],
    ['Mars', '2', ''],
    ['Venus', '0', 'two\nlines'],
    ['=1+1', '', ''],
  ])
  await field(page, 'Ширина столбца 1').fill('250')
  await page.keyboard.press('Enter')
  expect((await elements())[0].widths[0]).toBeCloseTo((250 * 3) / 560)

  await page.getByRole('application').focus()
  await page.keyboard.press('Enter')
  await expect(cell(page, 1, 1)).toBeFocused()
  await page.keyboard.press('ArrowDown')
  for (const name of [
    'Объединить с ячейкой справа',
    'Полужирный в ячейке',
    'По центру ячейки',
    'Цвет ячейки',
    'Акцент 3',
  ])
    await button(page, name).click()
  await expect(cell(page, 2, 1)).toHaveValue('Mars\n2')
  await inspect(page, 'table-cell')
  expect((await elements())[0]).toMatchObject({
    merges: [{ row: 1, column: 0, rows: 1, columns: 2 }],
    styles: [[], [{ bold: true, align: 'center', fill: 'accent3' }]],
  })
  await cell(page, 2, 1).press('Tab')
  await cell(page, 2, 3).press('Shift+Tab')
  await button(page, 'Разъединить ячейки').click()
  await page.keyboard.press('Tab')
  await expect(cell(page, 2, 2)).toBeFocused()
  await page.keyboard.press('Escape')

  await page.getByRole('application').focus()
  await page.keyboard.press('Delete')
  await bring(page, 'paste', { text: '\t\t\n\tа\tб\n\t1\t2\n' })
  await drag(page, [640, 328], [500, 328])
  expect(await elements()).toMatchObject([
    {
      kind: 'table',
      cells: [
        ['а', 'б'],
        ['1', '2'],
      ],
      widths: [expect.closeTo(0.5, 1), expect.closeTo(1.5, 1)],
    },
  ])
  await bring(page, 'paste', { text: 'a\tb\n'.repeat(101) })
  await expect(page.getByText('не больше 100 строк')).toBeVisible()
})

test('a chart takes its data from a spreadsheet, and every type draws it', async ({ device, server }) => {
  const { page, elements } = await alone({ device, server }, [content(...layoutElements('bullets').slice(1))])
  await button(page, 'Диаграмма').click()
  await button(page, 'Столбчатая').click()
  await expect(cell(page, 1, 1)).toBeFocused()
  await bring(page, 'paste', {
    text: 'Продажи\t\t\r\n\t\t\r\nМесяц\tЧай\tКофе\r\nМай\t1 200,5\t300 ₽\r\nИюнь\t900\tмного\r\n',
  })
  await expect(page.getByText('Строка 3, столбец 3: «много» — не число')).toBeVisible()
  await inspect(page, 'chart-data')
  await cell(page, 3, 3).fill('700')
  await cell(page, 4, 1).fill('Июль')
  await cell(page, 4, 2).fill('400')
  await button(page, 'Готово').click()
  expect(await elements()).toMatchObject([
    {
      title: 'Продажи',
      frame: { x: 80, width: 1120 },
      cells: [
        ['Месяц', 'Чай', 'Кофе'],
        ['Май', '1 200,5', '300 ₽'],
        ['Июнь', '900', '700'],
        ['Июль', '400', ''],
      ],
    },
  ])
  const pictures = new Set()
  for (const type of ['line', 'area', 'pie', 'doughnut', 'polar', 'radar', 'scatter', 'bubble', 'bar']) {
    await field(page, 'Тип диаграммы').selectOption(type)
    await colorAt(page, [0, 0])
    pictures.add(
      await page
        .locator('#slide-canvas canvas')
        .nth(1)
        .evaluate((canvas) => canvas.toDataURL()),
    )
  }
  expect(pictures.size).toBe(9)

  await field(page, 'Линии поверх столбцов').selectOption('Кофе')
  for (const name of ['Своя шкала для линий', 'Подписать значения'])
    await page.getByRole('switch', { name }).click()
  await field(page, 'Положение легенды').selectOption('Справа')
  await field(page, 'Название шкалы для линий').fill('Рубли')
  await field(page, 'Шкала до').fill('1500,5')
  expect(await elements()).toMatchObject([
    { lines: 1, secondAxis: true, values: true, legendAt: 'right', secondTitle: 'Рубли', max: 1500.5 },
  ])
  await inspect(page, 'chart')
})

test('a video, a contact and links work in a session, on the projector and on a phone', async ({
  device,
  server,
}) => {
  const title = words('<b>Итоги</b>', { role: 'title', size: 56 })
  const { page, elements } = await alone({ device, server }, [
    content(
      title,
      box(1100, 560, { link: { slide: 'last' }, body: [{ runs: [{ text: 'Конец' }] }] }),
      box(0, 0, { hidden: true, body: [{ runs: [{ text: 'секрет' }] }] }),
    ),
    { ...content(words('Пропущен')), hidden: true },
    question('Между', ['=да', 'нет']),
    { ...content(words('Последний', { role: 'title' })), id: 'last', notes: 'заметка' },
  ])
  const phone = await device(PHONE)
  // The players are answered here, and nothing leaves the machine.
  const requests = []
  for (const screen of [page, phone])
    await screen.route(/^https:/, async (route) => {
      requests.push([route.request().url(), await route.request().headerValue('referer')])
      await route.fulfill({
        contentType: 'text/html',
        body: '<html lang="en"><title>Player</title><body bgcolor="black">',
      })
    })

  await button(page, 'Видео').click()
  await field(page, 'Ссылка на видео').fill('https://youtube.com.example.org/watch?v=dQw4w9WgXcQ')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Данная ссылка не поддерживается')).toBeVisible()
  await field(page, 'Ссылка на видео').fill('youtu.be/dQw4w9WgXcQ?t=1m30s')
  await page.keyboard.press('Enter')
  await field(page, 'Сверху').fill('200')
  await button(page, 'Контакт').click()
  await field(page, 'Вид контакта').selectOption('messenger')
  await field(page, 'Ссылка на чат').fill('example.org/rostra')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Данная ссылка не поддерживается')).toBeVisible()
  await inspect(page, 'contact')
  await field(page, 'Ссылка на чат').fill('@rostra')
  await page.keyboard.press('Enter')
  await expect.poll(async () => (await elements()).length).toBe(5)
  await field(page, 'Слева').fill('760')
  await field(page, 'Сверху').fill('90')
  expect(requests).toEqual([])

  await button(page, 'Запустить').click()
  await page.waitForURL(/room\/\d+/)
  const received = []
  phone.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(payload.toString())),
  )
  await joinAs(phone, page.url().replace('/room/', '/presentation/'), 'Аня')
  await button(page, 'Начать').click()
  for (const [screen, name] of [
    [page, 'content-projector'],
    [phone, 'content-on-phone'],
  ]) {
    await expect(screen.getByRole('heading', { name: '<b>Итоги</b>' })).toBeAttached()
    await expect(screen.getByRole('link', { name: 't.me/rostra' })).toHaveAttribute(
      'href',
      'https://t.me/rostra',
    )
    await expect(screen.getByTitle('YouTube')).toBeVisible()
    await inspect(screen, name)
  }
  await expect
    .poll(() => requests[0])
    .toEqual(['https://www.youtube-nocookie.com/embed/dQw4w9WgXcQ?start=90', `${server.origin}/`])
  await expect(page.getByText('1 / 3')).toBeVisible()
  await button(page, 'Конец').click()
  await expect(phone.getByRole('heading', { name: 'Последний' })).toBeAttached()
  expect(received.join()).toContain('Последний')
  expect(received.join()).not.toMatch(/секрет|заметка|Пропущен/)
})

import { mkdir, writeFile } from 'node:fs/promises'
import { expect, type Page } from 'playwright/test'
import { exportDeck } from '#schema/api/exports.ts'
import { createFolder, listFolderPresentations } from '#schema/api/library.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { createAccount, question } from '../harness/api.ts'
import { button, controlSockets, field, inspect, joinAs, openAs, PHONE, test } from '../harness/browser.ts'
import { JPEG, PNG, sampleFile } from '../harness/deck-files.ts'
import { download } from '../harness/downloads.ts'
import {
  alone,
  choose,
  clickAt,
  colorAt,
  drag,
  saveState,
  slideText,
  storedSlides,
  strip,
  tab,
} from '../harness/editor.ts'
import { exportFile } from '../harness/exports.ts'
import { pdfOf, written } from '../harness/pdf-files.ts'
import { para, pptxFile, preset, run, solid, sp, xfrm } from '../harness/pptx-files.ts'
import { content, words } from '../harness/slides.ts'

async function lessonFile(account, type: 'PPTX' | 'PDF', length: number) {
  const presentation_id = await account.createDeck(
    Array.from({ length }, (_, n) => content(words(`Тема ${n + 1}`))),
  )
  return (await exportFile(account, exportDeck, { body: { presentation_id, type } })).content
}

const pick = (page: Page, name: string, buffer: Buffer) =>
  page.getByRole('dialog').locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer })

/** Drags a file from the disk over the page, as the system does. Gives the function that lets go of it. */
async function dragIn(page: Page, name: string, bytes: Uint8Array | string, at = { x: 700, y: 400 }) {
  await mkdir(test.info().outputDir, { recursive: true })
  const path = test.info().outputPath(name)
  await writeFile(path, bytes)
  const browser = await page.context().newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  const send = (type) => browser.send('Input.dispatchDragEvent', { type, ...at, data })
  await send('dragEnter')
  await send('dragOver')
  return () => send('drop')
}

const summary = (page: Page, text: string) => page.getByRole('dialog').getByRole('heading', { name: text })

test('a long PPTX comes in batches, and its summary outlives the dialog and the page', async ({
  device,
  server,
}) => {
  const account = await createAccount(server.origin)
  const file = await lessonFile(account, 'PPTX', 32)
  const page = await openAs(await device(), account, '/')
  await expect(button(page, /Импортировать своё/)).toBeVisible()
  await inspect(page, 'import-home')
  await button(page, /Импортировать своё/).click()
  await expect(page.getByText('По 15 слайдов за раз')).toBeVisible()
  await inspect(page, 'import-file')
  expect((await download(page, 'Скачать шаблон')).name).toMatch(/\.xlsx$/)

  await pick(page, 'Контрольная.pptx', Buffer.from('{\\rtf1 Вопросы}'))
  await expect(page.getByRole('alert')).toContainText('Это текстовый документ')
  await inspect(page, 'import-error')

  await test.step('the dialog is closed while the job runs', async () => {
    // The job is too quick to be caught at a slide.
    await page.route(/generation_uuid/, async (route) => {
      const progress = { stage: 'reading', done: 6, total: 15 }
      await route.fulfill({ json: { ...(await (await route.fetch()).json()), status: 'pending', progress } })
    })
    await pick(page, 'Урок 1.2.pptx', file)
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Слайд 7 из 15')
    await inspect(page, 'import-progress')
    await page.keyboard.press('Escape')
    await page.unrouteAll({ behavior: 'wait' })
    await expect(page.getByRole('status').filter({ hasText: 'Урок 1.2' })).toContainText(
      'Импортировано 15 слайдов',
    )
    await inspect(page, 'import-card')
    await button(page, 'Импортировать остальное').click()
  })

  await expect(page.getByText('Остались слайды 16–32')).toBeVisible()
  await expect(button(page, 'Добавить ещё 15 слайдов')).toBeFocused()
  await inspect(page, 'import-next')
  await page.keyboard.press('Enter')
  await expect(summary(page, 'Импортировано 30 слайдов')).toBeVisible()

  await test.step('after a reload the notification leads on to the last slides', async () => {
    await page.reload()
    await page.getByRole('link', { name: '«Урок 1.2.pptx» импортирован' }).first().click()
    await expect(page.getByText('Остались слайды 31–32')).toBeVisible()
    const chooser = page.waitForEvent('filechooser')
    await button(page, 'Добавить ещё 2 слайда').click()
    await (await chooser).setFiles({ name: 'Урок 1.2.pptx', mimeType: '', buffer: file })
    await expect(summary(page, 'Импортировано 17 слайдов')).toBeVisible()
  })

  await page.getByRole('link', { name: 'Открыть в редакторе' }).click()
  await expect(field(page, 'Название презентации')).toHaveValue('Урок 1.2')
  await expect(page.getByRole('dialog')).toBeHidden()
  const slides = await storedSlides(account, Number(/editor\/(\d+)/.exec(page.url())[1]))
  expect(slides.map((slide) => Number(/Тема (\d+)/.exec(JSON.stringify(slide))[1]))).toEqual(
    Array.from({ length: 32 }, (_, n) => n + 1),
  )
})

test('a file is dropped into a folder and into the editor, but not by a reader or offline', async ({
  device,
  server,
}) => {
  const [owner, colleague] = [await createAccount(server.origin), await createAccount(server.origin)]
  const params = { id: (await owner.call(createFolder, { body: { name: '7 класс' } })).id }
  const page = await device()
  const sockets = await controlSockets(page)
  await openAs(page, owner, `/folder/${params.id}`)
  await expect(button(page, 'Импорт из файла')).toBeVisible()
  let drop = await dragIn(page, 'Планеты.rostra', sampleFile({}, { [JPEG]: null, [PNG]: null }))
  await expect(page.getByText('новой презентацией в этой папке')).toBeVisible()
  await inspect(page, 'import-drop')
  await drop()
  await expect(page.getByRole('list', { name: 'Пропущено' }).getByRole('listitem')).toHaveText([
    /Логотип/,
    /Слайды 1, 4/,
  ])
  await page.getByText('Слайды 1, 4').click()
  await expect(page.getByText('Слайд 4 · Какие планеты')).toBeVisible()
  await inspect(page, 'import-reasons')
  expect((await owner.call(listFolderPresentations, { params, query: {} })).totalCount).toBe(1)

  const presentation_id = await owner.createDeck([])
  await page.goto(`/editor/${presentation_id}`)
  await expect(saveState(page)).toHaveText('Сохранено')
  await inspect(page, 'import-editor')
  await (await dragIn(page, 'Урок.pdf', await lessonFile(owner, 'PDF', 2)))()
  await expect(summary(page, 'Импортировано 2 слайда')).toBeVisible()
  await button(page, 'Готово').click()
  // The blank slide that the deck began with has gone.
  await expect(strip(page)).toHaveCount(2)

  await (await dragIn(page, 'Ещё.gift', 'Ноль чётный. {T}', { x: 90, y: 500 }))()
  await button(page, 'Готово').click()
  await expect(strip(page)).toHaveCount(3)
  await expect(strip(page).last()).toHaveAttribute('aria-current', 'true')

  sockets.cut()
  await expect(saveState(page)).not.toHaveText(/Сохран|Подкл/)
  await button(page, 'Импорт').click()
  await expect(page.getByRole('alert')).toContainText('Нет связи с сервером')

  await owner.call(shareWith, { body: { presentation_id, email: colleague.user.email, role: 'reader' } })
  const reader = await openAs(await device(), colleague, `/editor/${presentation_id}`)
  await expect(strip(reader)).toHaveCount(3)
  drop = await dragIn(reader, 'Ещё.gift', 'Ноль чётный. {T}')
  await drop()
  await expect(reader.getByRole('alert')).toContainText('можете только смотреть')
  await expect(reader.getByRole('dialog')).toBeHidden()
})

test("a PPTX's shapes are edited as our own, and a PDF's words reach a phone's screen reader", async ({
  device,
  server,
}) => {
  const { page, elements } = await alone({ device, server }, [])
  await (await dragIn(page, 'Марс.pdf', pdfOf([{ content: written('Mars is red') }])))()
  await button(page, 'Готово').click()
  await clickAt(page, [640, 360])
  await expect(field(page, 'Текст на изображении')).toHaveValue('Mars is red')

  const look = xfrm([200, 200, 400, 200]) + preset('wedgeEllipseCallout') + solid('FF0000')
  await (await dragIn(page, 'Урок.pptx', pptxFile([{ shapes: sp({ look, text: para(run('Почему')) }) }])))()
  await button(page, 'Готово').click()
  await expect.poll(() => colorAt(page, [400, 380])).toEqual([255, 0, 0])
  await drag(page, [400, 380], [700, 380])
  await page.keyboard.press('Enter')
  await expect(slideText(page)).toBeFocused()
  await page.keyboard.press('End')
  await page.keyboard.type('?')
  await inspect(page, 'import-edited')
  expect(await elements(1)).toMatchObject([
    {
      frame: { x: expect.closeTo(500, -1) },
      outline: { paths: [{ filled: true }] },
      body: [{ runs: [{ text: 'Почему?' }] }],
    },
  ])

  await button(page, 'Запустить').click()
  await page.waitForURL(/room\/\d+/)
  const phone = await joinAs(await device(PHONE), page.url().replace('/room/', '/presentation/'), 'Аня')
  await button(page, 'Начать').click()
  await expect(
    phone.getByRole('main').getByRole('paragraph').filter({ hasText: 'Mars is red' }),
  ).toBeAttached()
})

test('questions are pasted on a small phone, and an error does not lose them', async ({ device, server }) => {
  const screen = { ...PHONE, viewport: { width: 320, height: 640 }, colorScheme: 'dark', language: 'en' }
  const { page } = await alone({ device, server }, [question('Mine', ['=a', 'b'])], screen)
  await choose(page, 'Add a slide', 'Import from a file')
  await inspect(page, 'import-phone-file')
  await tab(page, 'Paste questions').click()
  await field(page, 'Your questions').fill('Dear colleague, hello.')
  await button(page, 'Import the questions').click()
  await expect(page.getByRole('alert')).toContainText('No questions were found in the text')
  await expect(field(page, 'Your questions')).toHaveValue('Dear colleague, hello.')
  await inspect(page, 'import-phone-paste')

  await field(page, 'Your questions').fill(await page.locator('figure pre').innerText())
  await button(page, 'Import the questions').click()
  await expect(summary(page, 'Imported 2 slides')).toBeVisible()
  await inspect(page, 'import-phone-summary')
  await button(page, 'Done').click()
  await expect(strip(page)).toHaveCount(3)
})

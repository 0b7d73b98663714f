import { expect } from 'playwright/test'
import { blankSlide } from '#schema/deck/deck.ts'
import { startModelFake } from '../fakes/model.ts'
import { startPictureFakes } from '../fakes/pictures.ts'
import { listSlide, MATERIAL } from '../harness/ai.ts'
import { createAccount } from '../harness/api.ts'
import { button, field, inspect, openAs, test } from '../harness/browser.ts'
import { docxText } from '../harness/docx-files.ts'
import { download } from '../harness/downloads.ts'
import { choose, clickAt, strip, together } from '../harness/editor.ts'
import { dialog, inspectBoth } from '../harness/lists.ts'

const [model, pictures] = [await startModelFake(), await startPictureFakes()]
test.afterEach(() => {
  expect([...model.faults, ...pictures.faults]).toEqual([])
  model.reset()
})

test('a presentation is generated through a failure, a closed popup and a reload, and is paid for once', async ({
  device,
  startServer,
}) => {
  const server = await startServer({ ...model.settings, ...pictures.settings, AI_MONTHLY_TOKENS: '30' })
  const page = await openAs(await device(), await createAccount(server.origin), '/')
  await expect(button(page, /^Создать с помощью ИИ/)).toContainText('по одной фразе')
  await page.getByRole('link', { name: 'Библиотека', exact: true }).click()
  await button(page, 'Создать').click()
  await button(page, 'Создать с помощью ИИ').click()
  const generate = button(page, 'Сгенерировать')
  await field(page, 'Тема').fill(' ab ')
  await expect(generate).toBeDisabled()
  await field(page, 'Тема').fill('Круговорот воды')
  await page.getByRole('radio', { name: 'Школьный урок' }).click()
  await field(page, 'Слайдов').selectOption('20')
  await expect(dialog(page)).toContainText('Недостаточно токенов для генерации, пополните баланс')
  await expect(generate).toBeDisabled()
  await field(page, 'Слайдов').selectOption('10')
  await expect(dialog(page)).toContainText('Стоимость: 23 токена. У вас 30.')
  await inspectBoth(page, 'ai-deck-form')

  model.behave = () => 'refusal'
  await generate.click()
  await expect(dialog(page).getByRole('alert')).toContainText(
    /Не удалось создать презентацию.*Токены не списаны/,
  )
  await inspect(page, 'ai-deck-failed')
  const release = model.hold(/^question/)
  await button(page, 'Попробовать снова').click()
  await generate.click()
  const steps = page.getByRole('listitem').filter({ hasText: 'Вопросы и опросы' })
  await expect(steps).toContainText('2 из 4')
  await inspectBoth(page, 'ai-deck-progress')
  await page.reload()
  await expect(steps).toContainText('2 из 4')
  await button(page, 'Закрыть').click()
  await page
    .getByRole('region', { name: 'Создаём презентацию' })
    .getByRole('button', { name: 'Закрыть' })
    .click()
  await expect(steps).toBeHidden()

  release()
  const ready = page.getByRole('region', { name: 'Презентация готова' })
  await expect(ready).toContainText('Потрачено: 23 токена. Осталось: 7.')
  await expect(page.getByRole('main').getByRole('link')).toContainText([
    await ready.locator('p').nth(1).innerText(),
  ])
  await inspectBoth(page, 'ai-deck-ready')
  expect((await download(page, 'PDF')).content.subarray(0, 5).toString()).toBe('%PDF-')
  expect((await download(page, 'PPTX')).content.includes('ppt/slides/slide10.xml')).toBe(true)
  await ready.getByRole('link', { name: 'Открыть в редакторе' }).click()
  await expect(strip(page).nth(1)).toHaveAccessibleName(/Слайд 2:/)
  await expect(ready).toBeHidden()
  await inspect(page, 'ai-deck-editor')
})

test('questions, texts and a report are made in the editor, each seen by a colleague and undone in one step', async ({
  device,
  startServer,
}) => {
  const server = await startServer(model.settings)
  const drafts = [listSlide('Фотосинтез', MATERIAL), blankSlide('match', 'ru')]
  const { mine, theirs, slides } = await together({ device, server }, drafts)
  const undo = () => button(mine, 'Отменить').click()
  const offered = mine.getByRole('list', { name: 'Вопросы для добавления' }).getByRole('checkbox')

  await strip(mine).nth(1).click()
  await button(mine, 'Составить с ИИ').click()
  await field(mine, 'Тема или вопрос').fill('Круговорот воды')
  await field(mine, 'Сложность').selectOption('hard')
  model.hold()
  await button(mine, 'Составить').click()
  await expect.poll(() => model.requests.length).toBe(1)
  await button(mine, 'Закрыть').click()
  await button(mine, 'Составить с ИИ').click()
  await button(mine, 'Остановить').click()
  await expect.poll(() => model.requests.map(({ isHungUp }) => isHungUp)).toEqual([true])
  model.reset()
  await button(mine, 'Составить').click()
  await expect(offered).toHaveCount(3)

  await dialog(mine).getByText('По тексту').click()
  const file = dialog(mine).locator('input[type=file]')
  await file.setInputFiles({ name: 'old.docx', mimeType: 'text/plain', buffer: Buffer.from('{\\rtf1 old}') })
  await expect(dialog(mine).getByRole('alert')).toContainText('Сохраните его как DOCX')
  await file.setInputFiles({
    name: 'notes.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(MATERIAL.join('\n')),
  })
  await expect(dialog(mine).getByRole('textbox')).toHaveValue(/хлоропластах/)
  await field(mine, 'Тип').selectOption('mixed')
  model.behave = ({ name }, due) =>
    name === 'question_open' && { reply: { ...due, passage: 'Этого в тексте совсем нет.' } }
  const failure = { status: 500, json: { code: 'internal', detail: '' } }
  await mine.route(/ai\/questions\?/, (route) => route.fulfill(failure), { times: 1 })
  await button(mine, 'Составить ещё').click()
  await expect(dialog(mine).getByRole('alert')).toContainText('1 вопрос отброшен')
  await expect(dialog(mine).locator('blockquote')).toContainText(['Фотосинтез идёт', 'Фотосинтез идёт'])
  await inspectBoth(mine, 'ai-questions')

  await mine.reload()
  await choose(mine, 'ИИ', 'Вопросы с ИИ')
  await offered.first().uncheck()
  await button(mine, 'Добавить 4 вопроса').click()
  await expect(strip(theirs)).toHaveCount(5)
  expect((await slides()).map(({ idSlideType }) => idSlideType)).toEqual([8, 3, 3, 1, 3])
  await undo()
  await expect(strip(theirs)).toHaveCount(2)

  const body = async () => (await slides())[0].contentSlide[1]
  await strip(mine).first().click()
  await clickAt(mine, [300, 220])
  await choose(mine, 'ИИ', 'Перевести текст')
  model.behave = () => 'empty'
  await button(mine, 'Сгенерировать').click()
  await expect(dialog(mine).getByRole('alert')).toContainText('Не удалось написать текст')
  model.behave = () => ({ reply: { lines: ['Leaves <b>catch</b> light.', 'They give off oxygen.'] } })
  await button(mine, 'Сгенерировать').click()
  await expect(field(mine, 'Результат')).toBeFocused()
  await mine.keyboard.press('Escape')
  await choose(mine, 'ИИ', 'Перевести текст')
  await expect(field(mine, 'Результат')).toHaveValue(/Leaves/)
  await inspectBoth(mine, 'ai-text')
  await button(mine, 'Заменить текст').click()
  await expect.poll(body).toMatchObject({
    content: 'Leaves <b>catch</b> light.\nThey give off oxygen.',
    element: { body: [{ list: 'bullet' }, { list: 'bullet' }] },
  })
  await inspect(mine, 'ai-text-replaced')
  await undo()
  await expect.poll(body).toMatchObject({ content: MATERIAL.join('\n') })

  model.reset()
  await strip(mine).nth(1).click()
  await choose(mine, 'ИИ', 'Написать текст')
  await field(mine, 'О чём').fill('Облака')
  await field(mine, 'Вид').selectOption('list')
  await button(mine, 'Сгенерировать').click()
  await button(mine, 'Вставить').click()
  await expect(strip(theirs)).toHaveCount(3)
  await undo()
  await expect(strip(theirs)).toHaveCount(2)

  await button(mine, 'Экспорт').click()
  await mine.getByRole('radio', { name: /DOCX/ }).check()
  await expect(dialog(mine)).toContainText('Стоимость: до 3 токенов. У вас 293.')
  await inspectBoth(mine, 'ai-report')
  expect(await docxText((await download(mine, 'Экспортировать')).content)).toContain('Реки возвращают воду')

  await strip(mine).first().click()
  for (const [action, lines] of [
    ['Сократить текст', ['Лист ловит свет.']],
    ['Переписать текст', ['Листья ловят свет.', 'Они выделяют кислород.']],
  ]) {
    model.behave = () => ({ reply: { lines } })
    await clickAt(mine, [300, 220])
    await choose(mine, 'ИИ', action)
    await button(mine, 'Сгенерировать').click()
    await button(mine, 'Заменить текст').click()
    await expect.poll(body).toMatchObject({ content: lines.join('\n') })
    await undo()
    await expect.poll(body).toMatchObject({ content: MATERIAL.join('\n') })
  }

  model.reset()
  await choose(mine, 'ИИ', 'Вопросы с ИИ')
  await dialog(mine).getByText('По слайдам').click()
  await button(mine, 'Составить').click()
  await expect(dialog(mine).locator('blockquote').first()).toContainText('Фотосинтез идёт')
})

test('with no model the controls say which settings turn it on, in English too', async ({
  device,
  server,
}) => {
  const account = await createAccount(server.origin, 'Mary', 'en')
  const page = await openAs(
    await device({ colorScheme: 'dark' }),
    account,
    `/editor/${await account.createDeck()}`,
  )
  for (const [item, setting] of [
    ['Questions with AI', 'AI_MODEL'],
    ['Write a text', 'AI_MODEL'],
    ['Draw a picture', 'AI_IMAGE_MODEL'],
  ]) {
    await choose(page, 'AI', item)
    await expect(dialog(page)).toContainText(setting)
    if (item === 'Write a text') await inspect(page, 'ai-off')
    await page.keyboard.press('Escape')
    await expect(dialog(page)).toBeHidden()
  }
  await button(page, 'Export').click()
  await page.getByRole('radio', { name: /DOCX/ }).check()
  await expect(dialog(page)).toContainText('AI is not set up on this server')
  await expect(dialog(page).getByRole('button', { name: 'Export' })).toBeDisabled()
})

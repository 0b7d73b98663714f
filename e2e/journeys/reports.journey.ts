import { read, utils } from '@e965/xlsx'
import { expect } from 'playwright/test'
import { createAccount } from '../harness/api.ts'
import { button, heading, inspect, openAs, test } from '../harness/browser.ts'
import { download } from '../harness/downloads.ts'
import { PRANK, playEveryType, SUMS, startLesson } from '../harness/lesson.ts'
import { act, dialog, inspectBoth, items, link, press } from '../harness/lists.ts'

const figure = (page, name) =>
  page
    .getByRole('main')
    .locator('dl > div')
    .filter({ has: page.getByRole('term').getByText(name, { exact: true }) })
    .getByRole('definition')
    .first()
const tab = (page, name) => page.getByRole('tab', { name, exact: true })
const rowsOf = (page, name) => page.getByRole('table', { name }).locator('tbody tr')
const cellsOf = (row) => row.locator('th, td')
const panel = (page, name) => page.getByRole('region', { name })

test('a teacher reads a session, hands it in, erases a pupil and deletes it', async ({ device, server }) => {
  test.slow()
  const host = await createAccount(server.origin, 'Мария Иванова')
  const page = await openAs(await device({ viewport: { width: 1280, height: 900 } }), host, '/')
  await link(page, 'Отчёты').click()
  await expect(heading(page, 'Отчётов пока нет')).toBeVisible()
  await inspectBoth(page, 'reports-empty')

  await playEveryType(host)
  const sums = await startLesson(host, await host.createDeck(SUMS, 'Устный счёт'), ['Вера', 'Глеб'])
  page.on('close', sums.leave)
  await sums.ask('4', '5')
  await page.reload()
  await expect(items(page)).toHaveText([
    /Устный счёт.*Идёт.*2Участники100\s%.*50\s%/,
    /Солнечная система.*4Участники97\s%.*47\s%/,
  ])
  await inspectBoth(page, 'reports')

  await test.step('a running session is followed', async () => {
    await link(page, 'Устный счёт').click()
    await expect(figure(page, 'Точность')).toHaveText(/50\s%/)
    await inspectBoth(page, 'report-running')
    await sums.ask('6', '6')
    await expect(figure(page, 'Точность')).toHaveText(/75\s%/, { timeout: 15_000 })
    await sums.finish()
    await link(page, 'Отчёты по презентации').click()
    await expect(items(page)).toHaveText([/Устный счёт/])
    await inspectBoth(page, 'reports-of-deck')
    await link(page, 'Все отчёты').click()
    // The page being left has the same tabs, and stays until the next one is drawn.
    await expect(items(page)).toHaveCount(2)
  })

  await test.step('overall statistics', async () => {
    await link(page, 'Статистика').click()
    await expect(figure(page, 'Участники')).toHaveText('6')
    await expect(rowsOf(page, 'Самые популярные презентации')).toHaveText([
      /Солнечная система14/,
      /Устный счёт12/,
    ])
    await inspectBoth(page, 'statistics')
    await page.goBack()
  })

  await page.getByRole('searchbox').fill('солнеч')
  await expect(items(page)).toHaveCount(1)
  await link(page, 'Солнечная система').click()

  await test.step('the summary leads to the hardest question', async () => {
    await expect(figure(page, 'Завершённость')).toHaveText(/97\s%/)
    await expect(panel(page, 'Самые трудные вопросы').getByRole('listitem').first()).toHaveText(
      /^4\. Расставьте.*1 · 25\s%/,
    )
    await inspectBoth(page, 'report')
    await link(page, '2. Какое дерево наряжают зимой?').click()
    await expect(dialog(page).getByRole('listitem')).toHaveText([
      /Аня.*Ёлка/,
      /Борис.*елка/,
      /王芳.*Сосна/,
      /<img.*=1\+1/,
    ])
    await inspectBoth(page, 'report-answers')
    await page.keyboard.press('Escape')
  })

  await test.step('each question has a chart of its kind', async () => {
    await tab(page, 'Вопросы').click()
    const rows = (name) => panel(page, name).getByRole('listitem')
    await expect(rows('Какая планета')).toHaveText([/Юпитер 2 · 50/, /Сатурн 2 · 50/, /Марс 0/, /Земля 0/])
    await expect(rows('Чей это спутник').first()).toHaveText(/Луна.*Земля 1 · 33\s%Частая ошибка: Марс \(2\)/)
    await expect(rows('Куда полетим')).toHaveText([/На Луну 1/, /На Марс 2/, /Останемся дома 1/])
    await expect(rows('Что вас удивило').last()).toHaveText(PRANK)
    await expect(panel(page, 'Космос одним словом').getByRole('img')).toHaveAccessibleName(/зв.зды: 2/i)
    await expect(rows('Кто отвечает')).toHaveText([/ряд$/])
    await inspectBoth(page, 'report-questions')
  })

  await test.step('participants, the grid and the chat', async () => {
    await tab(page, 'Участники').click()
    await expect(cellsOf(rowsOf(page, 'Участники').nth(1))).toHaveText([
      '2',
      'Борисboris@school.example',
      '3,5',
      '3 из 5',
      /60\s%/,
      '8 из 8',
      /с$/,
    ])
    await inspectBoth(page, 'report-participants')
    await tab(page, 'Таблица').click()
    await page.getByRole('combobox', { name: 'Сортировка' }).selectOption('rank-reverse')
    await expect(rowsOf(page, 'Таблица').first()).toHaveAccessibleName(
      /^<img.* Неверно Неверно Нет ответа Неверно Неверно Ответ дан/,
    )
    await inspectBoth(page, 'report-grid')
    await tab(page, 'Чат').click()
    await expect(items(page)).toHaveText([/Борис.*контрольной/, /Ведущий.*Будет/])
    await inspectBoth(page, 'report-chat')
  })

  await test.step('downloads', async () => {
    const [excel, pdf] = [await download(page, 'Скачать в Excel'), await download(page, 'Скачать в PDF')]
    expect(excel.name).toMatch(/^Отчёт \d{4}-\d\d-\d\d — Солнечная система\.xlsx$/)
    expect(utils.sheet_to_csv(read(excel.content).Sheets.Участники)).toContain('王芳')
    expect(pdf.content.subarray(0, 5).toString()).toBe('%PDF-')
    await inspect(page, 'report-downloaded')
    for (const _ of [excel, pdf])
      await page.getByRole('status').getByRole('button', { name: 'Закрыть' }).first().click()
  })

  await test.step('one pupil is erased', async () => {
    await tab(page, 'Участники').click()
    await page.getByRole('searchbox').fill('BORIS@')
    await expect(rowsOf(page, 'Участники')).toHaveCount(1)
    await button(page, 'Борис').click()
    await expect(dialog(page).getByRole('listitem').nth(3)).toHaveText(
      /1. Венера; 2. Меркурий.*Верный ответ: 1. Меркурий; 2. Венера/,
    )
    await inspectBoth(page, 'report-person')
    await press(page, 'Удалить личные данные')
    await press(page, 'Удалить навсегда')
    await expect(dialog(page).getByRole('listitem').nth(6)).toContainText('Текст удалён')
    await expect(page.getByText(/Борис|boris@/)).toHaveCount(0)
    await page.keyboard.press('Escape')
  })

  await test.step('in English and in the dark', async () => {
    await button(page, 'English').click()
    await button(page, 'Dark theme').click()
    await tab(page, 'Questions').click()
    await expect(panel(page, 'Какая планета')).toContainText('4 of 4 answered')
    await inspectBoth(page, 'report-questions-en')
    expect((await download(page, 'Download as Excel')).name).toMatch(/^Report /)
    await button(page, 'Русский').click()
  })

  await act(page, 'Солнечная система', 'Удалить сессию')
  await inspect(page, 'report-delete')
  await press(page, 'Удалить навсегда')
  await expect(heading(page, 'Отчётов пока нет')).toBeVisible()
})

test("a group's gradebook shows results, absences and the trend", async ({ device, server }) => {
  const host = await createAccount(server.origin)
  const members = ['Анна Белова belova@7b.class', 'Иван Петров petrov@7b.class', 'Ян Ли li@7b.class']
  const [anna, ivan, yan] = members.map((member) => ['', member.split(' ')[2]])
  const id = await host.createGroup(members)
  const deckId = await host.createDeck(SUMS, 'Устный счёт')
  for (const [people, first, second] of [
    [
      [anna, ivan, yan],
      ['5', '4', '4'],
      ['7', '6', '7'],
    ],
    [
      [anna, ivan],
      ['4', '4'],
      ['7', '6'],
    ],
    [
      [anna, ivan, yan],
      ['4', '5', '4'],
      ['6', '6', '7'],
    ],
  ]) {
    const lesson = await startLesson(host, deckId, people, { id_user_group: id })
    await lesson.ask(...first)
    await lesson.ask(...second)
    await lesson.finish()
  }
  const page = await openAs(
    await device({ viewport: { width: 1280, height: 900 } }),
    host,
    `/groups/${id}/report`,
  )
  const rows = rowsOf(page, 'Журнал')
  await expect(cellsOf(rows.nth(0))).toHaveText([
    'Белова Анна',
    '0 %',
    '50 %',
    '100 %',
    '50 %',
    '0',
    '+100 п. п.',
  ])
  await expect(cellsOf(rows.nth(1))).toHaveText(['Ли Ян', '50 %', 'н', '50 %', '50 %', '1', '0 п. п.'])
  await expect(figure(page, 'Посещаемость')).toHaveText(/89\s%/)
  await inspectBoth(page, 'gradebook')

  const excel = await download(page, 'Скачать в Excel')
  expect(excel.name).toMatch(/^Журнал .* — 7 Б\.xlsx$/)
  expect(utils.sheet_to_csv(read(excel.content).Sheets.Журнал)).toContain('Петров')

  await rows.nth(2).getByRole('link').last().click()
  await expect(dialog(page)).toContainText(/Иван Петров.*Верно1 из 2/)

  const lesson = await startLesson(host, deckId, [anna, ivan], { id_user_group: id })
  page.on('close', lesson.leave)
  await lesson.presenter.kick(2)
  await lesson.ask('4')
  await page.goto(`${server.origin}/reports/${deckId}/${lesson.session.id}?tab=participants`)
  await expect(panel(page, 'Не участвовали: 2').getByRole('listitem')).toHaveText([/Ян Ли/, /Иван Петров/])
  await inspectBoth(page, 'report-missing')
  await panel(page, 'Удалены или не допущены: 1').getByRole('button').click()
  await press(page, 'Удалить навсегда')
  await expect(panel(page, 'Удалены или не допущены')).toHaveCount(0)
})

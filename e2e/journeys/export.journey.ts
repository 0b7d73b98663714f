import { expect } from 'playwright/test'
import { createAccount } from '../harness/api.ts'
import { button, openAs, test } from '../harness/browser.ts'
import { download, downloadAfter } from '../harness/downloads.ts'
import { EVERY_TYPE } from '../harness/every-type.ts'
import { act, dialog, inspectBoth, press } from '../harness/lists.ts'
import { hasPoppler, pdfTexts } from '../harness/readers.ts'

const SLIDES = [EVERY_TYPE.content, EVERY_TYPE.open]
const STATUS = '**/api/presentation/export?*'

test('an export outlives a reload, and downloads under the title', async ({ device, server }) => {
  const host = await createAccount(server.origin)
  const deckId = await host.createDeck(SLIDES, 'Черновик')
  const page = await openAs(await device(), host, `/editor/${deckId}`)
  await page.getByLabel('Название презентации').fill('Тест 1/2: «Ёж» & 猫 100%')
  await button(page, 'Экспорт').click()
  await page.getByRole('checkbox', { name: 'Отметить верные ответы' }).check()
  await page.getByRole('checkbox', { name: 'Добавить заметки докладчика' }).check()
  await inspectBoth(page, 'export-dialog')

  // The server is out of reach for the first checks, which ends nothing.
  await page.route(STATUS, (route) => route.abort())
  await press(page, 'Экспортировать')
  await expect(page.getByText('Готовим файл PDF…')).toBeVisible()
  await page.waitForRequest(STATUS)
  await page.reload()
  await expect(page.getByText('Готовим файл PDF…')).toBeVisible()
  await button(page, 'Экспорт').click()
  await expect(dialog(page)).toContainText('Данная презентация уже экспортируется в PDF, ожидайте…')
  await expect(button(page, 'Экспортировать')).toBeDisabled()
  await inspectBoth(page, 'export-running')
  await press(page, 'Отмена')

  const file = await downloadAfter(page, () => page.unroute(STATUS))
  expect(file.name).toBe('С ответами — Тест 1_2_ «Ёж» & 猫 100%.pdf')
  if (hasPoppler) expect((await pdfTexts(file.content)).join()).toMatch(/Поздороваться с классом.*Ёлка/s)
  await inspectBoth(page, 'export-ready')
  await download(page, 'Скачать ещё раз')
  await page.reload()
  await expect(button(page, 'Экспорт')).toBeVisible()
  await expect(page.getByText(/Готовим файл|Файл PDF/)).toHaveCount(0)
})

test('the library exports a deck, and says when a result is gone', async ({ device, server }) => {
  const host = await createAccount(server.origin)
  await host.createDeck(SLIDES, 'Планеты')
  const page = await openAs(await device(), host, '/library')
  async function exportAs(format: string) {
    await act(page, 'Планеты', 'Экспорт')
    await page.getByRole('radio', { name: format }).check()
    await press(page, 'Экспортировать')
  }
  const file = await downloadAfter(page, () => exportAs('PowerPoint'))
  expect(file.name).toBe('Планеты.pptx')

  // As after an hour, the server knows of no such export.
  await page.route(STATUS, (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/=\w{8}/, '=00000000'),
    }),
  )
  await exportAs('Файл Ростры')
  await expect(page.getByRole('alert').filter({ hasText: 'Ошибка при экспорте' })).toBeVisible({
    timeout: 15_000,
  })
  await expect(page.getByText('Срок хранения файла истёк')).toBeVisible()
  await inspectBoth(page, 'export-failed')
})

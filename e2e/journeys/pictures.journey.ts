import { expect } from 'playwright/test'
import { PRICES } from '#schema/ai/prices.ts'
import { getAiSettings } from '#schema/api/ai-decks.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { startPictureFakes } from '../fakes/pictures.ts'
import { createAccount } from '../harness/api.ts'
import { button, field, inspect, openAs, test } from '../harness/browser.ts'
import { colorAt, storedSlides, tab } from '../harness/editor.ts'

test('a picture is found or drawn, keeps its credit, and is one step that a colleague sees', async ({
  startServer,
  device,
}) => {
  const fakes = await startPictureFakes()
  try {
    const { origin } = await startServer(fakes.settings)
    const [anna, boris] = await Promise.all([createAccount(origin, 'Анна'), createAccount(origin, 'Борис')])
    const deck = await anna.createDeck([{ type: 'content', title: '', options: [], elements: [] }])
    await anna.call(shareWith, { body: { presentation_id: deck, email: boris.user.email, role: 'editor' } })
    const [page, colleague] = [await device(), await device()]
    // Until the editor knows the sources, the button asks for a file.
    const knowsSources = () => expect(button(page, 'Изображение')).toHaveAttribute('aria-haspopup', 'dialog')
    await Promise.all([openAs(page, anna, `/editor/${deck}`), openAs(colleague, boris, `/editor/${deck}`)])
    await knowsSources()
    const hosts = new Set()
    page.on(
      'request',
      (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).origin),
    )
    const slide = async () => (await storedSlides(anna, deck))[0]
    const elements = async () => (await slide()).contentSlide.map(({ element }) => element)
    const tokens = async () => (await anna.call(getAiSettings, { query: {} })).aiTokens
    const results = page.getByRole('list', { name: 'Найденные изображения' }).getByRole('button')
    const [blank, balance] = [await colorAt(colleague, [640, 500]), await tokens()]

    await test.step('a stock photo is chosen with the keyboard', async () => {
      await button(page, 'Изображение').click()
      await tab(page, 'Фотобанк').click()
      await expect(field(page, 'Что найти')).toBeFocused()
      await page.keyboard.insertText('горное озеро')
      await page.keyboard.press('Enter')
      await expect(results).toHaveCount(24)
      await expect(page.getByRole('link', { name: 'Фотографии предоставлены Pexels' })).toBeVisible()
      await inspect(page, 'pictures-stock')
      await button(page, 'Показать ещё').click()
      await expect(results).toHaveCount(48)
      await expect(results.nth(24)).toBeFocused()
      for (const key of ['Home', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'Enter'])
        await page.keyboard.press(key)
      await expect(field(page, 'Автор и лицензия')).toHaveValue('Jo Ray / Pexels')
      await expect
        .poll(elements)
        .toMatchObject([{ alt: 'горное озеро 2', credit: { text: 'Jo Ray / Pexels' } }])
      await expect.poll(() => colorAt(colleague, [640, 500])).not.toEqual(blank)
      await page.keyboard.press('Control+z')
      await expect.poll(() => colorAt(colleague, [640, 500])).toEqual(blank)
    })

    await test.step('a background’s credit goes into the notes, in the same step', async () => {
      await tab(page, 'Дизайн').click()
      await button(page, 'Загрузить изображение').click()
      await results.first().click()
      await expect.poll(async () => (await slide()).notes).toMatch(/^Изображение: Anna Lee \/ Pexels, https:/)
      await page.keyboard.press('Control+z')
      await expect.poll(slide).toMatchObject({ notes: '', background: null })
    })

    await test.step('a refusal costs nothing', async () => {
      fakes.fail('image', 'refuse')
      await button(page, 'Изображение').click()
      await tab(page, 'Создать с ИИ').click()
      await field(page, 'Что нарисовать').fill('Маяк на скале')
      await page.getByRole('radio', { name: '9:16' }).check()
      await button(page, 'Нарисовать').click()
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Модель')
      expect(await tokens()).toBe(balance)
      fakes.fail('image', null)
    })

    await test.step('a drawing waits out a reload, and comes at its ratio', async () => {
      await page.route(/generation_id=/, (route) => route.abort())
      await button(page, 'Нарисовать').click()
      await expect(page.getByText('Рисуем…')).toBeVisible()
      await page.waitForFunction(() => Object.values(localStorage).some((value) => value.includes('Маяк')))
      await page.reload()
      await knowsSources()
      await page.unrouteAll()
      await button(page, 'Изображение').click()
      await expect(page.getByRole('img', { name: 'Маяк на скале' })).toBeVisible()
      await page.getByRole('dialog').getByRole('button', { name: 'Вставить' }).click()
      await expect.poll(elements).toMatchObject([{ alt: 'Маяк на скале', credit: null }])
      const [{ frame }] = await elements()
      expect(frame.width / frame.height).toBeCloseTo(9 / 16)
      expect(await tokens()).toBe(balance - PRICES.art)
    })

    expect([[...hosts], fakes.faults]).toEqual([[origin], []])
  } finally {
    fakes.close()
  }
})

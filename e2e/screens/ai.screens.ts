import { expect } from 'playwright/test'
import { startModelFake } from '../fakes/model.ts'
import { startPictureFakes } from '../fakes/pictures.ts'
import { listSlide, MATERIAL } from '../harness/ai.ts'
import { button, field, test } from '../harness/browser.ts'
import { alone, choose, clickAt, tab } from '../harness/editor.ts'
import { dialog } from '../harness/lists.ts'
import { close, look } from './look.ts'

test('AI and pictures', async ({ device, startServer }) => {
  const [model, pictures] = [await startModelFake(), await startPictureFakes()]
  const server = await startServer({ ...model.settings, ...pictures.settings })
  const { page } = await alone({ device, server }, [listSlide('Фотосинтез', MATERIAL)])

  await look(page, 'ai-menu', { open: () => button(page, 'ИИ').click() })
  await choose(page, 'ИИ', 'Вопросы с ИИ')
  await dialog(page).getByText('По теме').click()
  await field(page, 'Тема или вопрос').fill('Круговорот воды')
  await look(page, 'ai-questions-form')
  await button(page, 'Составить').click()
  await expect(page.getByRole('list', { name: 'Вопросы для добавления' })).toBeVisible()
  await look(page, 'ai-questions')
  await close(page)
  await clickAt(page, [300, 220])
  await choose(page, 'ИИ', 'Переписать текст')
  await button(page, 'Сгенерировать').click()
  await expect(button(page, 'Заменить текст')).toBeVisible()
  await look(page, 'ai-text')
  await close(page)
  await button(page, 'Изображение').click()
  await look(page, 'picture-upload')
  await tab(page, 'Фотобанк').click()
  await page.keyboard.insertText('горное озеро')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('list', { name: 'Найденные изображения' })).toBeVisible()
  await look(page, 'picture-stock')
  await tab(page, 'Создать с ИИ').click()
  await look(page, 'picture-draw')
  await close(page)
  await button(page, 'Экспорт').click()
  await page.getByRole('radio', { name: /DOCX/ }).check()
  await look(page, 'ai-report')

  await page.goto(server.origin)
  await button(page, /^Создать с помощью ИИ/).click()
  await field(page, 'Тема').fill('Круговорот воды')
  await look(page, 'ai-deck-form')
  model.behave = () => 'refusal'
  await button(page, 'Сгенерировать').click()
  await expect(dialog(page).getByRole('alert')).toBeVisible()
  await look(page, 'ai-deck-failed')
  const release = model.hold(/^question/)
  await button(page, 'Попробовать снова').click()
  await button(page, 'Сгенерировать').click()
  await expect(page.getByRole('listitem').filter({ hasText: 'Вопросы и опросы' })).toBeVisible()
  await look(page, 'ai-deck-progress', { busy: true })
  release()
  await expect(page.getByRole('link', { name: 'Открыть в редакторе' })).toBeVisible()
  await look(page, 'ai-deck-ready')
  model.close()
  pictures.close()
})

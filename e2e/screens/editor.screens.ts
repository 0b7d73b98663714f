import { expect } from 'playwright/test'
import { newEmail, question } from '../harness/api.ts'
import { button, field, test } from '../harness/browser.ts'
import { alone, choose, clickAt, saveState, slideText, tab, together, upload } from '../harness/editor.ts'
import { content, twoColorPicture, words } from '../harness/slides.ts'
import { everyTypeDeck } from './every-type-deck.ts'
import { close, look, lookAtDialog, lookAtPath } from './look.ts'

test("each slide type in the editor, and the deck's dialogs", async ({ device, server }) => {
  const { page, account } = await alone({ device, server }, [])
  const { id, slides } = await everyTypeDeck(account)
  await page.goto(`/editor/${id}`)
  for (const [at, { type }] of slides.entries()) {
    await button(page, new RegExp(`^Слайд ${at + 1}:`)).click()
    await look(page, `editor-${type}`)
  }
  await look(page, 'editor-add-slide', { open: () => button(page, 'Добавить слайд').click() })
  await lookAtDialog(page, 'editor-qa', () => choose(page, 'Добавить слайд', 'Вопросы ведущему…'))
  for (const [name, label] of Object.entries({
    design: 'Дизайн',
    templates: 'Шаблоны',
    sections: 'Разделы',
  })) {
    await tab(page, label).click()
    await look(page, `editor-${name}`)
  }
  for (const [name, label] of Object.entries({
    preview: 'Предпросмотр',
    history: 'История версий',
    export: 'Экспорт',
    settings: 'Настройки презентации',
    shortcuts: 'Сочетания клавиш',
  }))
    await lookAtDialog(page, `editor-${name}`, () => button(page, label).click())
  for (const [name, mode] of Object.entries({
    timed: 'В своём темпе',
    delayed: 'Отложенный запуск',
    embed: 'Встроить на сайт',
    rehearsal: 'Репетиция',
  }))
    await lookAtDialog(page, `launch-${name}`, () => choose(page, 'Выбрать режим запуска', mode))

  await button(page, 'Поделиться').click()
  await field(page, 'Email коллеги').fill(newEmail())
  await button(page, 'Открыть доступ').click()
  await button(page, 'Создать ссылку').click()
  const shared = await field(page, 'Ссылка для просмотра').inputValue()
  await look(page, 'share')
  await lookAtPath(await device(), 'shared-deck', shared)
})

test('each kind of element', async ({ device, server }) => {
  const { page } = await alone({ device, server }, [content(words('Планеты Солнечной системы'))])
  await clickAt(page, [300, 130])
  await look(page, 'element-text')
  await lookAtDialog(page, 'element-link', () => button(page, 'Добавить ссылку').click())
  await look(page, 'element-shapes', { open: () => button(page, 'Фигура').click() })
  await button(page, 'Фигура').click()
  await button(page, 'Звезда').click()
  await look(page, 'element-shape')
  await look(page, 'element-menu', {
    async open() {
      await page.locator('#slide-sheet').scrollIntoViewIfNeeded()
      await clickAt(page, [640, 360], { button: 'right' })
    },
  })
  await look(page, 'element-color', {
    open: () =>
      button(page, /^Заливка/)
        .first()
        .click(),
  })

  async function blank() {
    await choose(page, 'Добавить слайд', 'Текст и медиа')
    await expect(slideText(page)).toBeFocused()
    for (const key of ['Escape', 'ControlOrMeta+a', 'Delete']) await page.keyboard.press(key)
  }
  await blank()
  await upload(page, 'Изображение', await twoColorPicture().toBuffer())
  await expect(button(page, 'Обрезать')).toBeVisible()
  await look(page, 'element-image')
  await lookAtDialog(page, 'element-crop', () => button(page, 'Обрезать').click())
  await blank()
  await look(page, 'element-charts', { open: () => button(page, 'Диаграмма').click() })
  await button(page, 'Диаграмма').click()
  await button(page, 'Столбчатая').click()
  await expect(page.getByRole('dialog')).toHaveText(/Данные/)
  await look(page, 'element-chart-data')
  await close(page)
  await look(page, 'element-chart')
  await lookAtDialog(page, 'element-video', () => button(page, 'Видео').click())
  await lookAtDialog(page, 'element-contact', () => button(page, 'Контакт').click())
  for (const [name, label] of Object.entries({ table: 'Таблица', code: 'Блок кода', formula: 'Формула' })) {
    await blank()
    await button(page, label).click()
    if (name === 'table') await button(page, 'Строк: 3, столбцов: 3').click()
    await look(page, `element-${name}`)
  }
})

test('editing together', async ({ device, server }) => {
  const { mine, theirs, sockets } = await together({ device, server }, [
    question('Сколько будет ½ + ¼?', ['=¾', '⅓']),
    question('', ['', '']),
  ])
  await lookAtDialog(mine, 'launch-unfinished', () => button(mine, 'Запустить').click())
  await mine.keyboard.press('Control+Alt+m')
  await look(mine, 'comments-empty')
  await mine.getByRole('textbox', { name: /омментар/ }).fill('Не слишком ли сложно для пятого класса?')
  await mine.keyboard.press('Control+Enter')
  await expect(button(mine, /автор — Мария/)).toBeVisible()
  await look(mine, 'comments')
  await lookAtDialog(mine, 'comment-delete', () => choose(mine, /автор — Мария/, 'Удалить'))

  sockets.cut()
  await field(theirs, 'Вопрос').fill('Моя версия')
  await expect(saveState(theirs)).toHaveAttribute('data-state', 'offline')
  await look(theirs, 'editor-offline')
  await button(theirs, 'В библиотеку').click()
  await lookAtDialog(theirs, 'sign-out-unsent', () => button(theirs, 'Выйти').click())
  await theirs.goBack()
  await button(mine, 'Поделиться').click()
  await Promise.all([
    mine.waitForResponse((response) => response.request().method() === 'POST'),
    field(mine, 'Роль: Олег').selectOption('reader'),
  ])
  sockets.restore()
  await expect(button(theirs, 'Сохранить как копию')).toBeVisible()
  await look(theirs, 'editor-rejected')
  await button(theirs, 'Отказаться от правок').click()
  await look(theirs, 'editor-discard')
  await button(theirs, 'Удалить').click()
  await expect(saveState(theirs)).toHaveAttribute('data-state', 'reading')
  await look(theirs, 'editor-reader')
})

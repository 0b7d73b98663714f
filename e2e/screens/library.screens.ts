import { expect } from 'playwright/test'
import { listPublic } from '#schema/api/explore.ts'
import { copyPresentation } from '#schema/api/library.ts'
import { setVisible } from '#schema/api/settings.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { createAccount } from '../harness/api.ts'
import { button, field, openAs, PHONE, test } from '../harness/browser.ts'
import { JPEG, sampleFile } from '../harness/deck-files.ts'
import { tab } from '../harness/editor.ts'
import { held, SUMS } from '../harness/lesson.ts'
import { act, dialog, items, link, press, tick } from '../harness/lists.ts'
import { everyTypeDeck } from './every-type-deck.ts'
import { look, lookAtAction, lookAtDialog, lookAtPath } from './look.ts'

test("a newcomer's pages", async ({ device, server }) => {
  const me = await createAccount(server.origin, 'Мария')
  const page = await openAs(await device(), me, '/')
  await lookAtPath(page, 'home-new', '/')
  const phone = await openAs(await device(PHONE), me, '/')
  await button(phone, 'Меню').click()
  await look(phone, 'main-menu')
  await lookAtDialog(page, 'create', () => button(page, 'Создать').click())
  await lookAtDialog(page, 'ai-off', () => button(page, /^Создать с помощью ИИ/).click())
  for (const [name, path] of Object.entries({
    'library-empty': '/library',
    'bin-empty': '/library/bin',
    'groups-empty': '/groups',
    'sessions-empty': '/room',
    'reports-empty': '/reports',
    'statistics-empty': '/reports/statistics',
    'payments-off': '/payments',
    'invitation-invalid': '/library/share/no-such-token',
    'share-missing': '/share/no-such-code',
    'editor-missing': '/editor/999999',
    'room-missing': '/room/000000',
    help: '/help',
    explore: '/overview',
  }))
    await lookAtPath(page, name, path)
  // Not a ready-made one, which is another deck in each language.
  const author = await createAccount(server.origin, 'Ольга Орлова')
  await author.call(setVisible, {
    body: { id: (await everyTypeDeck(author, 'Редкие планеты')).id, visible: true },
  })
  await page.getByRole('searchbox').fill('редкие планеты')
  await lookAtDialog(page, 'explore-preview', () => button(page, 'Редкие планеты').click())

  await page.goto('/')
  await button(page, /Импортировать своё/).click()
  await look(page, 'import')
  await tab(page, 'Вставить вопросы').click()
  await look(page, 'import-paste')
  await dialog(page).getByRole('tab').first().click()
  const pick = (buffer) =>
    dialog(page).locator('input[type=file]').setInputFiles({ name: 'Планеты.rostra', mimeType: '', buffer })
  await pick(sampleFile().subarray(0, 2000))
  await expect(dialog(page).getByRole('alert')).toBeVisible()
  await look(page, 'import-error')
  await pick(sampleFile({}, { [JPEG]: null }))
  await expect(page.getByRole('list', { name: 'Пропущено' })).toBeVisible()
  await look(page, 'import-summary')
})

test('a full library', async ({ device, server }) => {
  const [me, colleague] = [
    await createAccount(server.origin, 'Мария Иванова'),
    await createAccount(server.origin, 'Ольга Орлова'),
  ]
  const { presentations } = await me.call(listPublic, { query: { limit: 10 } })
  for (const { id } of presentations) await me.call(copyPresentation, { params: { id }, query: {} })
  const shared = await colleague.createDeck(SUMS, 'Устный счёт: сложение и вычитание в пределах двадцати')
  await colleague.call(shareWith, { body: { presentation_id: shared, email: me.user.email, role: 'editor' } })
  await held(colleague, shared, ['Аня', 'Борис'], ['4', '5'])
  const [last, other] = presentations.map(({ name }) => name).reverse()
  const page = await openAs(await device(), me, '/')
  await lookAtPath(page, 'home', '/')
  await lookAtPath(page, 'launch-history', `/library/${shared}`)
  await lookAtPath(page, 'sessions', '/room')

  await page.goto('/library')
  await button(page, 'Новая папка').click()
  await look(page, 'folder-new')
  await field(page, 'Название').fill('5 класс')
  await press(page, 'Создать')
  await tick(page, last).check()
  await look(page, 'library')
  await look(page, 'library-menu', { open: () => button(page, `Действия: «${last}»`).click() })
  await look(page, 'launch-modes', { open: () => button(page, `Выбрать режим запуска «${last}»`).click() })
  await lookAtAction(page, 'rename', last, 'Переименовать')
  await button(page, 'Переместить в папку').click()
  await look(page, 'move')
  await press(page, 'Переместить')
  await act(page, other, 'Удалить')
  await look(page, 'delete')
  await press(page, 'Удалить')
  await link(page, '5 класс').click()
  await expect(items(page)).toHaveCount(1)
  await look(page, 'folder')
  await lookAtDialog(page, 'deck-picker', () => button(page, 'Добавить из библиотеки').click())
  await lookAtAction(page, 'folder-delete', '5 класс', 'Удалить')
  await lookAtPath(page, 'bin', '/library/bin')
  await lookAtDialog(page, 'bin-empty-ask', () => button(page, 'Очистить корзину').click())

  await page.goto('/library')
  await page.getByRole('searchbox').fill('выхухоль')
  await expect(button(page, 'Показать всё')).toBeVisible()
  await look(page, 'library-nothing-found')
  await page.route('**/api/groups*', (route) => route.fulfill({ status: 500, json: { code: 'internal' } }))
  await link(page, 'Группы').click()
  await expect(button(page, 'Повторить')).toBeVisible()
  await look(page, 'list-error')
})

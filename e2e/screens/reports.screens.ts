import { expect } from 'playwright/test'
import { createAccount } from '../harness/api.ts'
import { button, openAs, test } from '../harness/browser.ts'
import { tab } from '../harness/editor.ts'
import { playEveryType, SUMS, startLesson } from '../harness/lesson.ts'
import { press } from '../harness/lists.ts'
import { close, look, lookAtAction, lookAtDialog, lookAtPath } from './look.ts'

test('reports', async ({ device, server }) => {
  const host = await createAccount(server.origin, 'Мария Иванова')
  const { deckId, session } = await playEveryType(host)
  const sumsId = await host.createDeck(SUMS, 'Устный счёт')
  const sums = await startLesson(host, sumsId, ['Вера', 'Глеб'])
  await sums.ask('4', '5')
  const page = await openAs(await device(), host, '/')
  page.on('close', sums.leave)

  await lookAtPath(page, 'reports', '/reports')
  await lookAtPath(page, 'statistics', '/reports/statistics')
  await lookAtPath(page, 'reports-of-deck', `/reports/${deckId}`)
  await lookAtPath(page, 'report-running', `/reports/${sumsId}/${sums.session.id}`)
  await lookAtPath(page, 'report', `/reports/${deckId}/${session.id}`)
  await lookAtAction(page, 'report-delete', 'Солнечная система', 'Удалить сессию')
  for (const [name, label] of Object.entries({ grid: 'Таблица', chat: 'Чат', questions: 'Вопросы' })) {
    await tab(page, label).click()
    await look(page, `report-${name}`)
  }
  await lookAtDialog(page, 'report-answers', () => button(page, 'Кто как ответил').nth(1).click())
  for (const [at, kind] of ['choice', 'open', 'match', 'order'].entries())
    await lookAtDialog(page, `repair-${kind}`, () => button(page, 'Исправить оценивание').nth(at).click())
  await tab(page, 'Участники').click()
  await look(page, 'report-participants')
  await button(page, 'Борис').click()
  await look(page, 'report-person')
  await lookAtDialog(page, 'report-erase', () => press(page, 'Удалить личные данные'))
  await close(page)
  await Promise.all([page.waitForEvent('download'), button(page, 'Скачать в Excel').click()])
  await expect(page.getByRole('status').getByRole('button', { name: 'Закрыть' })).toBeVisible()
  await look(page, 'export-ready')
})

import { expect } from 'playwright/test'
import { question } from '../harness/api.ts'
import { button, field, joinAs, PHONE, test } from '../harness/browser.ts'
import { openClassroom } from '../harness/classroom.ts'

test('the next session remembers the panel, hidden keys and a phone’s name, and lists their order', async ({
  device,
  server,
}) => {
  const slides = [question('Вопрос', ['=да', 'нет'])]
  const { host, link, projector } = await openClassroom({ device, server }, slides)
  const phone = await joinAs(await device(PHONE), link, 'Аня')
  await button(projector, 'Во весь экран').click()
  await expect.poll(() => projector.evaluate(() => document.fullscreenElement !== null)).toBe(true)
  await button(projector, 'Скрыть верные ответы').click()
  await button(projector, /^Участников: 1/).click()

  await projector.goto(`/editor/${await host.createDeck(slides)}`)
  await button(projector, 'Запустить').click()
  await expect(button(projector, 'Показывать верные ответы')).toBeVisible()
  await expect(projector.getByText('Пока никто не вошёл')).toBeVisible()
  await phone.goto(new URL(projector.url().split('/').at(-1), link).href)
  await expect(field(phone, 'Ваше имя')).toHaveValue('Аня')

  const groupId = await host.createGroup(['Анна Белова anna@example.org'])
  for (const path of ['/reports', '/groups', `/groups/${groupId}/members`]) {
    await projector.goto(path)
    const order = projector.getByRole('combobox')
    await expect(order).not.toHaveValue('name-reverse')
    await order.selectOption('name-reverse')
    await projector.reload()
    await expect(order).toHaveValue('name-reverse')
  }
})

import { expect } from 'playwright/test'
import { createSession } from '#schema/api/sessions.ts'
import { createAccount } from '../harness/api.ts'
import { button, field, openAs, PHONE, test } from '../harness/browser.ts'
import { tab } from '../harness/editor.ts'
import { held, SUMS } from '../harness/lesson.ts'
import { act, dialog, items } from '../harness/lists.ts'
import { close, look, lookAtAction, lookAtDialog, lookAtPath } from './look.ts'

const MEMBERS = [
  'Анна Белова belova@school.example',
  'Константин Константинопольский konstantin.konstantinopolsky@school.example',
  'Ян Ли li@school.example',
]
const CLASS =
  '№;Эл. почта;Ф.И.О.\n1;yolkin@school.example;Ёлкин Олег\n2;li@school.example;Ли Ян\n3;нет;Орлова Вера'

test('a group', async ({ device, server }) => {
  const me = await createAccount(server.origin, 'Мария')
  const [empty, id] = [await me.createGroup([], '8 А'), await me.createGroup(MEMBERS)]
  const deckId = await me.createDeck(SUMS, 'Устный счёт')
  const people = MEMBERS.map((member) => ['', member.split(' ')[2]])
  await held(me, deckId, people, ['4', '5', '4'], { id_user_group: id })
  await held(me, deckId, people.slice(0, 2), ['4', '4'], { id_user_group: id })
  const page = await openAs(await device(), me, '/')

  await lookAtPath(page, 'group-empty', `/groups/${empty}/members`)
  await lookAtPath(page, 'groups', '/groups')
  await lookAtDialog(page, 'group-new', () => button(page, 'Новая группа').click())
  await lookAtAction(page, 'group-delete', '7 Б', 'Удалить')
  await lookAtAction(page, 'group-renew', '7 Б', 'Сменить код доступа')
  await lookAtPath(page, 'gradebook', `/groups/${id}/report`)
  await lookAtPath(page, 'group-decks', `/groups/${id}/presentations`)
  await lookAtPath(page, 'group-sessions', `/groups/${id}`)
  await items(page).last().getByRole('checkbox').check()
  await lookAtDialog(page, 'group-sessions-delete', () => button(page, 'Удалить').click())

  await lookAtPath(page, 'members', `/groups/${id}/members`)
  await lookAtDialog(page, 'group-code', () => button(page, /^Код \d{4} \d{4}$/).click())
  await lookAtDialog(page, 'member-add', () => button(page, 'Добавить участника').click())
  await lookAtAction(page, 'member-delete', 'Ли Ян', 'Удалить')
  await button(page, 'Импортировать список').click()
  await look(page, 'members-import')
  await tab(page, 'Из Moodle').click()
  await look(page, 'members-moodle')
  await dialog(page).getByRole('tab').first().click()
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(CLASS) })
  await expect(dialog(page)).toContainText('Ёлкин')
  await look(page, 'members-preview')
  await close(page)
  await lookAtAction(page, 'member-link', 'Белова Анна', 'Личная ссылка')
  await act(page, 'Белова Анна', 'Личная ссылка')
  const personal = await field(page, 'Личная ссылка').inputValue()

  await page.goto('/library')
  await button(page, 'Выбрать режим запуска «Устный счёт»').click()
  await lookAtDialog(page, 'launch-group', () => page.getByRole('menuitem', { name: 'Для группы' }).click())

  const phone = await device(PHONE)
  await lookAtPath(phone, 'phone-group-idle', personal)
  const { link } = await me.call(createSession, { body: { id_presentation: deckId, id_user_group: id } })
  await phone.reload()
  await expect(phone.getByRole('link', { name: /Устный счёт/ })).toBeVisible()
  await look(phone, 'phone-group')
  const stranger = await device(PHONE)
  await stranger.goto(link)
  await field(stranger, 'Email или фамилия и имя').fill('stranger@school.example')
  await button(stranger, 'Присоединиться').click()
  await expect(stranger.getByText('Данного email нет в списке участников')).toBeVisible()
  await look(stranger, 'phone-not-a-member')
})

import { expect } from 'playwright/test'
import { createSession } from '#schema/api/sessions.ts'
import { blankSlide } from '#schema/deck/deck.ts'
import { question } from '../harness/api.ts'
import { button, controlSockets, field, heading, joinAs, PHONE, test } from '../harness/browser.ts'
import { crowdAnswers, joinCrowd, openClassroom, option } from '../harness/classroom.ts'
import { choose, tab } from '../harness/editor.ts'
import { EVERY_TYPE } from '../harness/every-type.ts'
import { press } from '../harness/lists.ts'
import { look, lookAtDialog, lookAtPath } from './look.ts'

const capital = (settings = {}) => ({
  ...question('Столица Австралии?', ['Сидней', '=Канберра', 'Мельбурн', 'Перт'], {
    timeLimit: 600,
    explanation: 'Сидней и Мельбурн спорили за это звание, и столицу построили между ними.',
    ...settings,
  }),
  notes: 'Напомнить, что самый большой город не всегда столица',
})
const spread = ({ options }, n) => [[options[n % 4].id]]

async function knock(phone, link, name) {
  await phone.goto(link)
  await field(phone, 'Ваше имя').fill(name)
  await button(phone, 'Присоединиться').click()
  return phone
}

test("the doorway, the presenter's tools, the chat and Q&A", async ({ device, server }) => {
  const settings = { waitingRoom: true, chat: true, raiseHand: true, reactions: true, qa: true, music: true }
  const room = await openClassroom({ device, server }, [capital(), EVERY_TYPE.poll], { settings })
  const { projector, link, code } = room
  const [phone, other] = [await device(PHONE), await device(PHONE)]
  const sockets = await controlSockets(phone)
  await lookAtPath(phone, 'phone-code', '/join')
  await phone.goto('/presentation/000000')
  await expect(phone.getByRole('button', { name: /код/ })).toBeVisible()
  await look(phone, 'phone-no-session')
  await phone.goto(link)
  await expect(field(phone, 'Ваше имя')).toBeVisible()
  await look(phone, 'phone-join')
  await knock(phone, link, 'Аня')
  await knock(other, link, 'Чужой')
  const crowd = await joinCrowd(room, ['Борис', 'Константин Константинопольский'])
  await button(projector, 'Ждут входа: 4').click()
  await look(phone, 'phone-waiting')
  await look(projector, 'room-waiting')
  await button(projector, 'Отклонить: Чужой').click()
  await button(projector, 'Впустить всех (3)').click()
  await look(other, 'phone-declined')
  await look(projector, 'room-menu', { open: () => button(projector, 'Ещё').click() })
  await look(projector, 'room-volume', { open: () => button(projector, 'Громкость музыки').click() })
  for (const [name, item] of Object.entries({
    links: 'Ссылки',
    audience: 'Вопросы, чат и реакции',
    restart: 'Начать заново',
    finish: 'Завершить',
  }))
    await lookAtDialog(projector, `room-${name}`, () => choose(projector, 'Ещё', item))

  await button(projector, 'Начать').click()
  await button(phone, 'Поднять руку').click()
  await button(phone, 'Реакции').click()
  await look(phone, 'phone-reactions')
  await button(phone, 'Реакции').click()
  await look(projector, 'room-people')
  await look(projector, 'room-person-menu', { open: () => button(projector, /^Действия.*Аня/).click() })
  await lookAtDialog(projector, 'room-kick', () => button(projector, 'Удалить: Борис').click())
  await crowd[1].say('А Новая Зеландия считается?')
  await button(phone, /^Чат/).click()
  await field(phone, 'Сообщение').fill('Нет, это другая страна')
  await phone.keyboard.press('Enter')
  await tab(projector, 'Чат').click()
  await Promise.all([look(projector, 'room-chat'), look(phone, 'phone-chat')])
  await button(phone, 'Закрыть чат').click()
  await crowd[0].ask('Почему небо голубое, а закат красный, если воздух один и тот же?', true)
  await crowd[1].ask('Будет ли это на экзамене?', false)
  await button(phone, /^Вопросы/).click()
  await tab(projector, 'Вопросы').click()
  await button(projector, 'Вопросы зала на экране').click()
  await Promise.all([look(projector, 'room-qa'), look(phone, 'phone-qa')])
  await button(projector, 'Показать на экране').first().click()
  await look(projector, 'room-qa-spotlight')
  await button(projector, 'Показать на экране').first().click()
  await button(projector, 'Вопросы зала на экране').click()
  await button(phone, /^Закрыть/).click()

  await tab(projector, 'Заметки').click()
  await button(projector, 'Поставить таймер на паузу').click()
  await Promise.all([look(projector, 'room-notes-paused'), look(phone, 'phone-paused')])
  await button(projector, 'Снять таймер с паузы').click()
  await option(phone, 'Перт').click()
  await look(phone, 'phone-answered')
  sockets.cut()
  await expect(phone.getByText('Связь пропала')).toBeVisible()
  await look(phone, 'phone-reconnecting')
  sockets.restore()
  await button(projector, 'Показать ответ').click()
  await lookAtDialog(projector, 'room-reopen', () => button(projector, 'Спросить заново').click())
  await button(projector, 'QR-код на экране').click()
  await lookAtPath(projector, 'projector-qr', `/room/${code}/screen`)

  await projector.goto(`/editor/${room.deckId}`)
  await expect(phone.getByText('Ведущий отключился')).toBeVisible()
  await look(phone, 'phone-admin-left')
  await lookAtDialog(projector, 'launch-running', () => button(projector, 'Запустить').click())
  await projector.goto(`/room/${code}`)
  await tab(projector, 'Участники').click()
  await button(projector, 'Удалить: Аня').click()
  await press(projector, 'Удалить')
  await choose(projector, 'Ещё', 'Закрыть вход')
  await expect(phone.getByRole('button', { name: /код/ })).toBeVisible()
  await look(phone, 'phone-kicked')
  await lookAtPath(await device(PHONE), 'phone-entry-closed', link)
})

test('teams, the countdown and a second vote', async ({ device, server }) => {
  const settings = { teams: 'chosen', teamNames: ['Лисы', 'Совы', 'Медведи'], countdown: true }
  const slides = [capital({ twoRounds: true }), blankSlide('leaderboard', 'ru')]
  const room = await openClassroom({ device, server }, slides, { settings })
  const { projector, link, code } = room
  const phone = await device(PHONE)
  const both = (name) => Promise.all([look(projector, `live-${name}`), look(phone, `phone-${name}`)])
  await phone.goto(link)
  await field(phone, 'Ваше имя').fill('Аня')
  await phone.getByRole('radio', { name: 'Совы' }).check()
  await look(phone, 'phone-teams-join')
  await button(phone, 'Присоединиться').click()
  const names = Array.from({ length: 29 }, (_, n) => `${['Анна', 'Михаил', 'Елизавета'][n % 3]} ${n + 1}`)
  const crowd = await joinCrowd(room, names)
  await both('teams-lobby')

  // The countdown is shorter than a look, so one more screen stops its clock and hears no more of the room.
  const screen = await projector.context().newPage()
  const sockets = await controlSockets(screen)
  await screen.goto(`/room/${code}/screen`)
  await expect(screen.getByText('Аня')).toBeVisible()
  await screen.clock.setFixedTime(Date.now())
  await button(projector, 'Начать').click()
  await expect(heading(screen, 'Приготовьтесь!')).toBeVisible()
  sockets.silence()
  await look(screen, 'live-countdown')
  await screen.close()

  await option(phone, 'Мельбурн').click()
  await crowdAnswers(crowd, 'multiple-choice', spread)
  await expect(button(projector, 'Голосовать снова')).toBeVisible()
  await both('discuss')
  await button(projector, 'Голосовать снова').click()
  await option(phone, 'Канберра').click()
  await crowdAnswers(crowd, 'multiple-choice', (view, n) => spread(view, n % 3 ? 1 : n))
  await expect(button(projector, 'Далее')).toBeVisible()
  await both('two-votes')
  await button(projector, 'Далее').click()
  await expect(button(projector, 'Подвести итоги')).toBeVisible()
  await both('teams-leaderboard')
  await button(projector, 'Подвести итоги').click()
  await expect(button(phone, 'Мои ответы')).toBeVisible()
  await both('teams-podium')
})

test('self-paced, delayed and embedded sessions', async ({ device, server }) => {
  const room = await openClassroom({ device, server }, [capital(), EVERY_TYPE.poll], {
    setup: { mode: 'timed' },
  })
  const { projector, host, deckId } = room
  const phone = await joinAs(await device(PHONE), room.link, 'Аня')
  await joinCrowd(room, ['Борис', 'Вера'])
  await button(projector, 'Начать').click()
  await expect(option(phone, 'Перт')).toBeVisible()
  await look(phone, 'phone-paced')
  await button(phone, 'Пропустить').click()
  await option(phone, 'На Марс').click()
  await look(projector, 'live-paced')
  await button(phone, 'Завершить').click()
  await look(phone, 'phone-paced-finish')
  await button(phone, 'Завершить').click()
  await expect(button(phone, 'Назад')).toBeHidden()
  await look(phone, 'phone-paced-done')

  const start = (body) => host.call(createSession, { body: { id_presentation: deckId, ...body } })
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString()
  const planned = await start({ mode: 'delayed', date_start: inHours(48), date_end: inHours(96) })
  await lookAtDialog(projector, 'delayed-links', () => projector.goto(`/room/${planned.code}`))
  await look(projector, 'live-delayed')
  await phone.goto(planned.link)
  await expect(heading(phone, 'Ещё не началось')).toBeVisible()
  await look(phone, 'phone-too-early')
  await phone.goto(
    (await start({ mode: 'delayed', date_end: new Date(Date.now() + 4000).toISOString() })).link,
  )
  await expect(heading(phone, 'Время вышло')).toBeVisible()
  await look(phone, 'phone-too-late')
  const embedded = await start({ mode: 'embed' })
  await lookAtDialog(projector, 'embed-links', () => projector.goto(`/room/${embedded.code}`))
  await joinAs(phone, `/embed/${embedded.code}`, 'Гость')
  await expect(option(phone, 'Перт')).toBeVisible()
  await look(phone, 'embed')
})

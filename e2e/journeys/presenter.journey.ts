import { expect } from 'playwright/test'
import { shareWith } from '#schema/api/sharing.ts'
import { createAccount, question } from '../harness/api.ts'
import { button, field, heading, inspect, joinAs, openAs, PHONE, test } from '../harness/browser.ts'
import { joinCrowd, openClassroom, option, secondsLeft } from '../harness/classroom.ts'
import { choose, tab } from '../harness/editor.ts'
import { EVERY_TYPE } from '../harness/every-type.ts'

const NOTES = 'Напомнить про Большое красное пятно'
const QUIZ = [
  { ...EVERY_TYPE['multiple-choice'], notes: NOTES },
  question('Второй вопрос', ['=да', 'нет'], { timeLimit: 60 }),
]
const people = (page) => page.getByRole('list', { name: 'Участники' }).getByRole('listitem')

async function knock(phone, link, name) {
  await phone.goto(link)
  await field(phone, 'Ваше имя').fill(name)
  await button(phone, 'Присоединиться').click()
  await expect(heading(phone, 'Ждём, когда вас впустят')).toBeVisible()
  return phone
}

test('the presenter admits a crowd, finds one in it, and keeps order in the chat', async ({
  device,
  server,
}) => {
  const settings = { waitingRoom: true, chat: true, raiseHand: true, reactions: true }
  const room = await openClassroom({ device, server }, QUIZ, { settings })
  const { projector, link } = room
  const [anna, stranger] = [
    await knock(await device(PHONE), link, 'Аня'),
    await knock(await device(PHONE), link, 'Чужой'),
  ]
  await inspect(anna, 'phone-waiting')
  await expect(projector.getByText('Чужой')).toBeHidden()
  await button(projector, 'Ждут входа: 2').click()
  await inspect(projector, 'panel-waiting')
  await button(projector, 'Отклонить: Чужой').click()
  await expect(heading(stranger, 'Вас не впустили')).toBeVisible()
  await button(projector, 'Впустить: Аня').click()
  await expect(heading(anna, 'Вы в игре!')).toBeVisible()

  await joinCrowd(room, ['Лишний', 'Лишний'])
  await expect(button(projector, 'Впустить: Лишний 2')).toBeVisible()
  await button(projector, 'Отклонить всех').click()
  await joinCrowd(room, [...Array.from({ length: 199 }, (_, n) => `Ученик ${n}`), 'Алёна'])
  await button(projector, 'Впустить всех (200)').click()
  await expect(heading(projector, '201 участник')).toBeVisible()
  await projector.reload()
  await expect(people(projector).first()).toContainText('Аня')
  expect(await people(projector).count()).toBeLessThan(30)
  await field(projector, 'Найти участника').fill('алена')
  await button(projector, 'Удалить: Алёна').click()
  await button(projector, 'Удалить').click()
  await expect(projector.getByText('Никого с таким именем нет')).toBeVisible()
  await field(projector, 'Найти участника').fill('')

  await button(projector, 'Начать').click()
  await button(anna, 'Поднять руку').click()
  await button(anna, 'Реакции').click()
  await inspect(anna, 'phone-dock')
  await button(anna, '👏').click()
  await expect(projector.getByText('👏')).toBeAttached()
  await inspect(projector, 'panel-people')
  await button(projector, 'Опустить руку: Аня').click()
  await expect(button(anna, 'Поднять руку')).toHaveAttribute('aria-pressed', 'false')

  await button(anna, /^Чат/).click()
  for (const text of ['А Плутон считается?', '<b>Ответ: Юпитер</b>']) {
    await field(anna, 'Сообщение').fill(text)
    await anna.keyboard.press('Enter')
    await expect(anna.getByRole('log')).toContainText(text)
  }
  await tab(projector, 'Чат').click()
  await field(projector, 'Сообщение').fill('Без подсказок, пожалуйста')
  await projector.keyboard.press('Enter')
  await expect(anna.getByRole('log')).toContainText('ВедущийБез подсказок')
  await inspect(projector, 'panel-chat')
  await button(projector, 'Удалить сообщение').nth(1).click()
  await button(projector, 'Запретить писать: Аня').first().click()
  await expect(anna.getByRole('alert')).toHaveText('Ведущий запретил вам писать в чат')
  await expect(anna.getByRole('log')).not.toContainText('Юпитер')
  await inspect(anna, 'phone-chat')
  await button(anna, 'Закрыть чат').click()
  await option(anna, 'Юпитер').click()
  await field(projector, 'Сообщение').press('PageDown')
  await expect(heading(anna, 'Верно!')).toBeVisible()
})

test('a co-host runs the session from a phone, beside a projector window that shows nothing private', async ({
  device,
  server,
}) => {
  const {
    projector: laptop,
    link,
    code,
    host,
    deckId,
  } = await openClassroom({ device, server }, QUIZ, { settings: { countdown: true } })
  const colleague = await createAccount(server.origin, 'Олег')
  await host.call(shareWith, {
    body: { presentation_id: deckId, email: colleague.user.email, role: 'editor' },
  })
  const remote = await openAs(await device(PHONE), colleague, `/room/${code}`)
  for (const isFull of [true, false]) {
    await button(laptop, 'Во весь экран').click()
    await expect.poll(() => laptop.evaluate(() => document.fullscreenElement !== null)).toBe(isFull)
  }
  const opening = laptop.waitForEvent('popup')
  await choose(laptop, 'Ещё', 'Открыть окно для проектора')
  const screen = await opening
  const [anna] = [
    await joinAs(await device(PHONE), link, 'Аня'),
    await joinAs(await device(PHONE), link, 'Борис'),
  ]
  await inspect(remote, 'remote-lobby')

  await button(remote, 'Начать').tap()
  for (const page of [screen, anna]) await expect(heading(page, 'Приготовьтесь!')).toBeVisible()
  await inspect(screen, 'countdown')
  await expect(heading(screen, 'Какая планета самая большая?')).toBeVisible()
  await expect(remote.getByText(NOTES)).toBeVisible()
  await expect(remote.getByRole('figure', { name: 'Следующий слайд' })).toBeVisible()
  await expect(screen.getByText(NOTES)).toBeHidden()
  await expect(screen.getByRole('button')).toHaveText(['Во весь экран'])

  await button(remote, 'Поставить таймер на паузу').tap()
  await expect(anna.getByRole('timer')).toContainText('Пауза')
  await inspect(remote, 'remote')
  await inspect(screen, 'screen-paused')
  const paused = await secondsLeft(anna)
  await button(remote, 'Добавить 15 секунд').tap()
  await expect.poll(() => secondsLeft(anna)).toBeGreaterThan(paused)
  await button(remote, 'Снять таймер с паузы').tap()

  await button(remote, 'QR-код на экране').tap()
  await expect(screen.getByRole('img', { name: `QR-код для ${link}` })).toBeVisible()
  await inspect(screen, 'screen-qr')
  await button(remote, 'QR-код на экране').tap()

  await button(laptop, 'Скрыть верные ответы').click()
  await option(anna, 'Юпитер').click()
  await button(remote, 'Показать результаты').tap()
  await expect(screen.getByRole('listitem').first()).toHaveText('AЮпитер1')
  await expect(screen.getByRole('img', { name: 'Верный ответ' })).toBeHidden()
  await expect(heading(anna, 'Ответ принят')).toBeVisible()
  await button(remote, 'Скрыть результаты').tap()
  await button(remote, 'Показывать верные ответы').tap()
  await expect(heading(anna, 'Верно!')).toBeVisible()
  await expect(screen.getByRole('listitem').first()).toHaveText('AЮпитер')
  await inspect(screen, 'screen-key-only')

  await button(remote, 'Спросить заново').tap()
  await remote.getByRole('dialog').getByRole('button', { name: 'Спросить заново' }).tap()
  await option(anna, 'Юпитер').click()
  await expect(button(remote, 'Показать ответ')).toBeEnabled()
  await expect(async () => {
    await screen.keyboard.press('PageDown')
    await expect(heading(anna, 'Верно!')).toBeVisible({ timeout: 500 })
  }).toPass()
  await expect(anna.getByRole('banner')).toContainText('1 балл')

  // The laptop remembers that its presenter hid the answers.
  await button(laptop, 'Выйти (сессия продолжится)').click()
  await button(laptop, 'Запустить «Разминка»').click()
  await button(laptop, 'Начать новую').click()
  await expect(button(laptop, 'Показывать верные ответы')).toBeVisible()
})

test('an anonymous survey has music at a remembered volume, and ends with thanks after a confirmation', async ({
  device,
  server,
}) => {
  const settings = { anonymous: true, singleIp: true, music: true, melody: 2 }
  const { projector, link } = await openClassroom({ device, server }, [EVERY_TYPE.poll], { settings })
  await expect(button(projector, /^Скрыть (результаты|верные ответы)$/)).toHaveAccessibleName(
    'Скрыть результаты',
  )
  await projector.addInitScript(() => {
    const { start } = OscillatorNode.prototype
    window.pitches = new Set()
    OscillatorNode.prototype.start = function (at) {
      window.pitches.add(Math.round(this.frequency.value))
      start.call(this, at)
    }
  })
  await projector.reload()
  await button(projector, 'Громкость музыки').click()
  // G2 and D5, with which the second melody begins.
  await expect
    .poll(() => projector.evaluate(() => [...window.pitches]))
    .toEqual(expect.arrayContaining([98, 587]))
  await projector.getByRole('slider').press('ArrowLeft')
  await projector.reload()
  await button(projector, 'Громкость музыки').click()
  await expect(projector.getByRole('slider')).toHaveAttribute('aria-valuenow', '55')
  await projector.keyboard.press('Escape')

  const [phone, second] = [await device(PHONE), await device(PHONE)]
  await phone.goto(link)
  await expect(phone.getByText('Сессия анонимная')).toBeVisible()
  await expect(phone.getByRole('textbox')).toHaveCount(0)
  await button(phone, 'Присоединиться').click()
  await expect(phone.getByRole('banner')).toContainText('🦊 1')
  await second.goto(link)
  await expect(heading(second, 'Только одна попытка')).toBeVisible()

  await choose(projector, 'Ещё', 'Вопросы, чат и реакции')
  const takesQuestions = projector.getByRole('switch', { name: 'Вопросы ведущему' })
  await takesQuestions.click()
  await inspect(projector, 'room-audience')
  await button(phone, 'Вопросы').click()
  await field(phone, 'Ваш вопрос').fill('Когда обед?')
  await button(phone, 'Спросить').click()
  await expect(phone.getByRole('listitem')).toContainText('Когда обед?')
  await takesQuestions.click()
  await expect(heading(phone, 'Вы в игре!')).toBeVisible()
  await expect(button(phone, 'Вопросы')).toBeHidden()
  await projector.keyboard.press('Escape')

  await button(projector, 'Начать').click()
  await option(phone, 'На Луну').click()
  await button(projector, 'Завершить').click()
  await expect(projector.getByRole('dialog')).toContainText('Это последний слайд')
  await projector.getByRole('dialog').getByRole('button', { name: 'Завершить' }).click()
  await expect(heading(projector, 'Спасибо за участие!')).toBeVisible()
  await inspect(projector, 'thanks')
  await expect(button(phone, 'Мои ответы')).toBeVisible()
  await choose(projector, 'Ещё', 'Запретить разбор ответов в конце')
  await expect(button(phone, 'Мои ответы')).toBeHidden()
  await choose(projector, 'Ещё', 'Вопросы, чат и реакции')
  await takesQuestions.click()
  await expect(button(phone, 'Вопросы')).toBeVisible()
})

test('the lobby of a hall names the latest hundred, and counts the rest', async ({ device, server }) => {
  const room = await openClassroom({ device, server }, QUIZ)
  const { projector } = room
  await joinCrowd(
    room,
    Array.from({ length: 1000 }, (_, n) => `Участник ${n + 1}`),
  )
  await joinCrowd(room, ['Опоздавшая'])
  await expect(heading(projector, /^1\s001\sучастник$/)).toBeVisible()
  const names = projector.locator('[data-hall]').getByRole('listitem')
  await expect(names).toHaveCount(101)
  await expect(names.first()).toHaveText('Опоздавшая')
  await expect(names.last()).toHaveText('и ещё 901')
  await inspect(projector, 'lobby-hall')
  const remote = await openAs(await device(PHONE), room.host, `/room/${room.code}`)
  await expect(heading(remote, /^1\s001\sучастник$/)).toBeVisible()
  await inspect(remote, 'lobby-hall-phone')
})

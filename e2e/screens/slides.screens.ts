import { expect } from 'playwright/test'
import { createSession } from '#schema/api/sessions.ts'
import { createAccount } from '../harness/api.ts'
import { button, field, heading, joinAs, openAs, PHONE, test } from '../harness/browser.ts'
import { crowdAnswers, joinCrowd, option } from '../harness/classroom.ts'
import { everyTypeDeck } from './every-type-deck.ts'
import { look, lookAtPath } from './look.ts'

const NAMES = ['Борис', 'Вера', 'Глеб', 'Даша', 'Константин Константинопольский', 'Женя']
const WALL = ['Сутки на Венере длиннее, чем год', 'Кольца Сатурна изо льда', 'Размеры']
const CLOUD = ['звёзды', 'тишина', 'бесконечность', 'мечта', 'чёрные дыры']

const typing = (text) => async (phone) => {
  await field(phone, 'Ваш ответ').fill(text)
  await phone.keyboard.press('Enter')
}
const choosing = (text) => ({
  crowd: ({ options }, n) => [[options[n % Math.min(3, options.length)].id]],
  mine: (phone) => option(phone, text).click(),
})
const submit = (phone) => button(phone, 'Ответить').click()

/** How the crowd, and then the one phone with a screen, answers each type. */
const ANSWERS = {
  'multiple-choice': choosing('Юпитер'),
  open: { crowd: (_, n) => [['елка', 'Ель', 'Сосна'][n % 3]], mine: typing('Пихта') },
  match: {
    crowd: ({ items }) => [['Земля', 'Марс', 'Сатурн', 'Юпитер'].map((text) => items.indexOf(text))],
    async mine(phone) {
      for (const planet of ['Земля', 'Марс', 'Юпитер', 'Сатурн']) await button(phone, planet).click()
      await submit(phone)
    },
  },
  order: { crowd: () => [[0, 1, 2, 3]], mine: submit },
  binary: choosing('Неверно'),
  poll: choosing('На Марс'),
  wall: { crowd: (_, n) => [WALL[n % 3]], mine: typing('На Марсе голубые закаты') },
  cloud: { crowd: (_, n) => [CLOUD[0], CLOUD[1 + (n % 4)]], mine: typing('свет') },
  number: { crowd: (_, n) => [[9.8, 9.81, 10, 9.8, 1.6, 98][n]], mine: typing('9,8') },
  scale: {
    crowd: (_, n) => [[3 + (n % 3), 1 + (n % 5)]],
    async mine(phone) {
      for (const top of await phone.getByRole('radio', { name: /^5/ }).all()) await top.check()
      await phone.getByRole('main').getByRole('button').last().click()
    },
  },
  pin: {
    crowd: (_, n) => [n < 3 ? [300 + 20 * n, 400] : [150 * n, 800]],
    async mine(phone) {
      await phone.getByRole('application').click()
      await submit(phone)
    },
  },
}

test('each slide type on the projector and on a phone', async ({ device, server }) => {
  const host = await createAccount(server.origin)
  const { id, slides } = await everyTypeDeck(host)
  const { link, code } = await host.call(createSession, { body: { id_presentation: id } })
  const projector = await openAs(await device(), host, `/room/${code}`)
  await expect(button(projector, 'Начать')).toBeVisible()
  await look(projector, 'live-lobby-empty')
  const phone = await joinAs(await device(PHONE), link, 'Аня')
  const crowd = await joinCrowd({ host, code, projector }, NAMES)
  const both = (name) => Promise.all([look(projector, `live-${name}`), look(phone, `phone-${name}`)])
  await both('lobby')

  for (const [at, { type, title }] of slides.entries()) {
    await button(projector, at === 0 ? 'Начать' : 'Далее').click()
    if (title) await expect(heading(projector, title)).toBeAttached()
    await both(type)
    if (type === 'wheel') {
      await button(projector, 'Крутить').click()
      await expect(phone.getByRole('main').getByRole('status')).toContainText('ряд')
      await both('wheel-results')
    }
    if (!ANSWERS[type]) continue
    await crowdAnswers(crowd, type, ANSWERS[type].crowd)
    await ANSWERS[type].mine(phone)
    await expect(button(projector, 'Далее')).toBeVisible()
    await both(`${type}-results`)
  }
  await button(projector, 'Подвести итоги').click()
  await expect(button(phone, 'Мои ответы')).toBeVisible()
  await both('podium')
  await button(phone, 'Мои ответы').click()
  await look(phone, 'phone-review')
  await projector.getByRole('link', { name: 'Открыть отчёт' }).click()
  await projector.getByRole('tab', { name: 'Вопросы' }).click()
  await look(projector, 'report-every-type')
  await lookAtPath(await device(PHONE), 'phone-ended', link)
})

import { expect } from 'playwright/test'
import { question } from '../harness/api.ts'
import { button, field, heading, inspect, joinAs, PHONE, resize, test } from '../harness/browser.ts'
import { crowdAnswers, joinCrowd, openClassroom, option } from '../harness/classroom.ts'
import { alone, choose } from '../harness/editor.ts'
import { until } from '../harness/live.ts'

const step = async (projector, name) => {
  await expect(button(projector, name)).toHaveAttribute('aria-disabled', 'false')
  await button(projector, name).click()
}
const picking = (texts) => (view, index) => [[view.options.find(({ text }) => text === texts[index]).id]]

test('teams vote twice, and the teacher repairs a wrong key, accepts an answer and voids a question', async ({
  device,
  server,
}) => {
  const explanation = 'Сидней и Мельбурн спорили за это звание, и столицу построили между ними.'
  const slides = [
    question('Столица Австралии?', ['=Сидней', 'Канберра', 'Мельбурн', 'Перт'], {
      twoRounds: true,
      explanation,
      timeLimit: 90,
    }),
    {
      type: 'open',
      title: 'Кто написал «Евгения Онегина»?',
      options: [{ text: 'Пушкин', correct: true }],
      settings: { typos: true, timeLimit: 90 },
    },
    { type: 'leaderboard', title: 'Рейтинг', options: [] },
  ]
  const room = await openClassroom({ device, server }, slides, {
    settings: { teams: 'chosen', teamNames: ['Лисы', 'Совы', 'Медведи'] },
  })
  const { projector, link } = room
  const phone = await device(PHONE)
  await phone.goto(link)
  await field(phone, 'Ваше имя').fill('Аня')
  await phone.getByRole('radio', { name: 'Совы' }).check()
  await inspect(phone, 'teams-join')
  await button(phone, 'Присоединиться').click()
  await expect(phone.getByText('Команда «Совы»')).toBeVisible()
  const crowd = await joinCrowd(room, ['Борис', 'Вера', 'Глеб', 'Даша'])
  await expect(projector.getByRole('list', { name: 'Команды' })).toContainText('Медведи 1')
  await inspect(projector, 'teams-lobby')

  await step(projector, 'Начать')
  await option(phone, 'Мельбурн').click()
  await crowdAnswers(crowd, 'multiple-choice', picking(['Сидней', 'Сидней', 'Канберра', 'Перт']))
  await expect(heading(phone, 'Обсудите с соседом')).toBeVisible()
  await expect(projector.getByRole('img', { name: 'Верный ответ' })).toHaveCount(0)
  await inspect(projector, 'vote-discuss')
  await inspect(phone, 'vote-discuss-phone')
  await step(projector, 'Голосовать снова')
  await option(phone, 'Канберра').click()
  await crowdAnswers(crowd, 'multiple-choice', picking(['Сидней', 'Канберра', 'Канберра', 'Канберра']))
  await expect(heading(phone, 'Неверно')).toBeVisible()
  await expect(projector.getByRole('region', { name: 'Первое голосование' })).toContainText(/Канберра\s*1/)
  await expect(projector.getByRole('region', { name: 'Второе голосование' })).toContainText(/Канберра\s*4/)

  await button(projector, 'Исправить оценивание').click()
  const dialog = projector.getByRole('dialog')
  await dialog.getByRole('checkbox', { name: 'Канберра' }).check()
  await dialog.getByRole('checkbox', { name: 'Сидней' }).uncheck()
  await button(projector, 'Пересчитать').click()
  await expect(dialog).toContainText('«Сидней» заменён на «Канберра»')
  await expect(dialog).toContainText('исправьте и слайд в редакторе')
  await inspect(projector, 'repair-key')
  await projector.keyboard.press('Escape')
  await expect(heading(phone, 'Верно!')).toBeVisible()
  for (const page of [phone, projector])
    await expect(page.getByRole('main').getByRole('region', { name: 'Пояснение' })).toHaveText(explanation)
  await inspect(projector, 'vote-both')
  await inspect(phone, 'repaired-phone')

  await step(projector, 'Далее')
  await phone.getByRole('textbox').fill('Александр Сергеевич')
  await phone.keyboard.press('Enter')
  await crowdAnswers(crowd, 'open', (_, index) => [['Пушкен', 'Гоголь', 'Лермонтов', 'пушкин'][index]])
  await button(projector, 'Исправить оценивание').click()
  await expect(dialog).toContainText('Сейчас верных ответов: 2 из 5')
  await inspect(projector, 'repair-accept')
  await button(projector, 'Засчитать: Александр Сергеевич').click()
  await expect(phone.getByRole('banner')).toContainText('2 балла')
  await projector.keyboard.press('Escape')

  await step(projector, 'Далее')
  await expect(projector.getByRole('region', { name: 'Команды, средний балл' })).toContainText('Совы')
  await expect(phone.getByText(/Команда «Совы» на \d-м месте/)).toBeVisible()
  await inspect(projector, 'teams-leaders')
  await inspect(phone, 'teams-leaders-phone')
  await step(projector, 'Подвести итоги')
  await expect(projector.getByText('Лучшие игроки:')).toBeVisible()
  await inspect(projector, 'teams-podium')

  await projector.getByRole('link', { name: 'Открыть отчёт' }).click()
  await projector.getByRole('tab', { name: 'Вопросы' }).click()
  await button(projector, 'Исправить оценивание').last().click()
  await dialog.getByRole('switch', { name: 'Аннулировать вопрос' }).click()
  await expect(phone.getByRole('banner')).toContainText('1 балл')
  await expect(dialog).toContainText('Вопрос 2 аннулирован')
  await projector.keyboard.press('Escape')
  await inspect(projector, 'repair-questions')
  await button(projector, 'Кто как ответил').last().click()
  await button(projector, 'Скрыть: Гоголь').click()
  await expect(button(projector, 'Вернуть: Гоголь')).toBeVisible()
  await inspect(projector, 'report-hiding')
  await projector.keyboard.press('Escape')
  await expect(projector.getByRole('tabpanel')).not.toContainText('Гоголь')
  await projector.getByRole('tab').first().click()
  await projector.getByRole('switch', { name: 'Места только по точности' }).click()
  await expect(projector.getByRole('list', { name: 'Исправления' }).getByRole('listitem')).toHaveCount(4)
  await expect(projector.getByRole('table', { name: 'Команды, средний балл' })).toContainText('Медведи')
  await inspect(projector, 'repair-summary')
  await resize(projector, PHONE.viewport)
  await inspect(projector, 'repair-summary-phone')
})

test('a room is kept decent, asks its questions, and waits for a pupil with extra time', async ({
  device,
  server,
}) => {
  const slides = [
    { type: 'wall', title: 'Что запомнилось?', options: [] },
    question('2 + 2', ['=4', '5'], { timeLimit: 5 }),
  ]
  const room = await openClassroom({ device, server }, slides, {
    settings: { qa: true, qaApproval: true, chat: true, raiseHand: true, reactions: true },
  })
  const { projector, link } = room
  const phone = await device({ ...PHONE, viewport: { width: 320, height: 640 } })
  await phone.goto(link)
  await field(phone, 'Ваше имя').fill('Мудак')
  await button(phone, 'Присоединиться').click()
  await expect(phone.getByRole('alert')).toContainText('Такое имя не подойдёт')
  await joinAs(phone, link, 'Аня')
  const crowd = await joinCrowd(room, ['Директор', 'Вера'])
  await inspect(phone, 'qa-dock')

  await button(phone, 'Вопросы').click()
  await field(phone, 'Ваш вопрос').fill('Будет ли это на экзамене?')
  await phone.getByRole('checkbox', { name: 'Без моего имени' }).check()
  await button(phone, 'Спросить').click()
  await expect(phone.getByText('ждёт одобрения')).toBeVisible()
  await crowd[1].ask('Почему небо голубое, а закат красный, если воздух один и тот же?', true)
  await button(projector, 'Вопросы: 2').click()
  await inspect(projector, 'qa-pending')
  await button(projector, 'Одобрить все (2)').click()
  const upvote = phone.getByRole('button', { name: /^Поддержать: Почему небо/ })
  await upvote.click()
  await expect(upvote).toHaveAttribute('aria-pressed', 'true')
  await inspect(phone, 'qa-phone')
  await projector.getByText('В списке 2').click()
  await button(projector, 'Вопросы зала на экране').click()
  const board = projector.getByRole('region', { name: 'Вопросы ведущему' })
  await expect(board.getByRole('listitem')).toHaveText([/1Почему небо.*Вера/, /0Будет ли.*Анонимно/])
  await inspect(projector, 'qa-board')
  const asked = projector.getByRole('complementary').getByRole('listitem').filter({ hasText: 'на экзамене' })
  await asked.getByRole('button', { name: 'Закрепить' }).click()
  await expect(board.getByRole('listitem').first()).toContainText('на экзамене')
  await asked.getByRole('button', { name: 'Показать на экране' }).click()
  await expect(board.getByRole('figure')).toContainText('на экзамене')
  await inspect(projector, 'qa-spotlight')
  await asked.getByRole('button', { name: 'Отметить отвеченным' }).click()
  await expect(phone.getByText('отвечен')).toBeVisible()

  await projector.getByRole('tab', { name: 'Участники' }).click()
  await button(projector, 'Заменить имя псевдонимом: Директор').click()
  await until(crowd[0].store, ({ me }) => me.name !== 'Директор')
  await projector.getByRole('button', { name: /^Действия.*Аня/ }).click()
  await inspect(projector, 'extra-time-menu')
  await projector.getByRole('menuitemradio', { name: 'В 3 раза больше' }).click()

  await step(projector, 'Начать')
  await phone.getByRole('textbox').fill('Полный пиздец')
  await button(phone, 'Отправить').click()
  await expect(phone.getByRole('alert')).toHaveText('Скажите это без грубых слов')
  await crowdAnswers(crowd, 'wall', (_, index) => [['Скукотища', 'Опыт с призмой'][index]])
  await projector.getByRole('tab', { name: 'Ответы' }).click()
  const wall = projector.getByRole('main').getByRole('list')
  await wall.getByRole('button', { name: 'Скрыть: Скукотища' }).click()
  await expect(wall).toHaveText('Опыт с призмой')
  await expect(button(projector, 'Вернуть: Скукотища')).toBeVisible()
  await inspect(projector, 'entries-hidden')
  await resize(projector, { width: 320, height: 640 })
  await inspect(projector, 'entries-remote')

  await step(projector, 'Далее')
  await expect(button(projector, 'Ждём последних ответов')).toBeVisible()
  expect(await crowd[1].answer([crowd[1].store.getState().stage.slide.view.options[0].id])).toBe('too_late')
  await option(phone, '4').click()
  await expect(heading(phone, 'Верно!')).toBeVisible()
})

test('an author forgives typos, explains the key and asks twice, and sees it all in a rehearsal', async ({
  device,
  server,
}) => {
  const slide = { type: 'open', title: 'Capital of Portugal?', options: [{ text: 'Lisbon', correct: true }] }
  const { page } = await alone({ device, server }, [slide], { language: 'en' })
  for (const name of [/^Forgive typos/, /^Vote twice/]) await page.getByRole('switch', { name }).check()
  await field(page, 'Explanation').fill('Porto is only the second city.')
  await inspect(page, 'grading-settings')
  await choose(page, 'Choose how to start', 'Rehearsal')
  const [projector, phone] = ['Projector', 'Participant’s phone'].map((name) =>
    page.getByRole('region', { name }),
  )
  async function answer(text) {
    await phone.getByRole('textbox').fill(text)
    await button(phone, 'Submit').click()
  }
  await answer('Porto')
  await step(projector, 'Vote again')
  await answer('Lisbonn')
  await expect(heading(phone, 'Correct!')).toBeVisible()
  await expect(
    projector
      .getByRole('region', { name: 'Second vote' })
      .getByRole('listitem')
      .getByRole('img', { name: 'Right answer' }),
  ).toBeVisible()
  await expect(projector.getByRole('region', { name: 'Explanation' })).toContainText('Porto')
  await inspect(page, 'vote-open-rehearsal')
})

import { expect } from 'playwright/test'
import { createShareLink } from '#schema/api/sharing.ts'
import { newElement } from '#schema/elements/registry.ts'
import { connectPresenter } from '#web/live-client/presenter.ts'
import { question } from '../harness/api.ts'
import { button, field, heading, inspect, test } from '../harness/browser.ts'
import { openClassroom, option } from '../harness/classroom.ts'
import { draft, EVERY_TYPE } from '../harness/every-type.ts'
import { listen, press, tabTo } from '../harness/keyboard.ts'
import { endpoint, until } from '../harness/live.ts'
import { content, frame, words } from '../harness/slides.ts'

const SMALL = { viewport: { width: 320, height: 480 } }
const start = (phone) => phone.getByText('Начало слайда')

async function joinByKeyboard(phone, link) {
  const hears = await listen(phone)
  await phone.goto(link)
  await expect(field(phone, 'Ваше имя')).toBeFocused()
  await phone.keyboard.press('Enter')
  await expect(field(phone, 'Ваше имя')).toHaveAccessibleDescription('Введите имя')
  await phone.keyboard.type('Аня\n')
  await expect(heading(phone, 'Вы в игре!')).toBeVisible()
  return hears
}

async function write(phone, text) {
  await tabTo(field(phone, 'Ваш ответ'))
  await phone.keyboard.type(`${text}\n`)
}

test('every type is answered by keyboard alone, and each step is spoken once', async ({ device, server }) => {
  test.slow()
  const several = question('Газовые гиганты', ['=Юпитер', 'Марс', 'Венера', 'Земля', 'Меркурий', '=Сатурн'], {
    multiple: true,
    timeLimit: 120,
  })
  const kinds = ['multiple-choice', 'binary', 'open', 'match', 'order', 'poll']
  const slides = [
    several,
    ...kinds.map((kind) => EVERY_TYPE[kind]),
    draft('wall', 'Что вас удивило?', [], { entries: 1 }),
    EVERY_TYPE.cloud,
    question('Успеете?', ['=Да', 'Нет'], { timeLimit: 10 }),
  ]
  const { host, code, link, projector } = await openClassroom({ device, server }, slides)
  await projector.close()
  const presenter = connectPresenter(endpoint(host.origin, code), async () => host.accessToken)
  const phone = await device(SMALL)
  phone.on('close', presenter.close)
  const hears = await joinByKeyboard(phone, link)
  await until(presenter.store, ({ stage }) => stage)
  let number = 0
  async function next() {
    await presenter.step(1)
    await hears(new RegExp(`^Вопрос, слайд ${++number} из 10\\. ${slides[number - 1].title}`))
    await expect(start(phone)).toBeFocused()
  }
  // Alone in the room, an answer closes its question, so under load the two pieces of news may come apart.
  const hearsResult = (result) => hears.joined(new RegExp(`^Ответ принят\\. ${result}`))

  await next()
  await expect(phone.getByRole('group', { name: 'Выберите все верные ответы' })).toBeVisible()
  for (const planet of ['Юпитер', 'Сатурн']) await press(option(phone, planet), 'Space')
  await expect(phone.getByRole('button', { pressed: true })).toHaveCount(2)
  await inspect(phone, 'keyboard-several')
  await press(button(phone, 'Ответить (2)'))
  await hearsResult('Верно! \\+1 балл\\. Всего: 1 балл\\. Вы на 1-м месте\\.$')
  await expect(start(phone)).toBeFocused()

  await next()
  await press(option(phone, 'Марс'))
  await hearsResult('Неверно\\. Всего: 1 балл')

  await next()
  await press(option(phone, 'Верно'))
  await hearsResult('Вы правы!')

  await next()
  await write(phone, 'ель')
  await hearsResult('Верно!')

  await next()
  await press(button(phone, 'Марс'))
  await hears('Луна — Марс. Выберите пару: «Фобос».')
  await press(button(phone, 'Луна Марс'))
  await hears('Луна — без пары. Выберите пару: «Луна».')
  await inspect(phone, 'keyboard-match')
  for (const planet of ['Земля', 'Марс', 'Сатурн', 'Юпитер']) {
    await press(button(phone, planet))
    await hears(new RegExp(`— ${planet}\\. ${planet === 'Юпитер' ? 'Все пары составлены' : 'Выберите пару'}`))
  }
  await phone.keyboard.press('Enter')
  await hearsResult('Верно!')

  await next()
  for (const planet of ['Марс', 'Земля', 'Венера', 'Меркурий']) {
    await tabTo(button(phone, `Выше: ${planet}`))
    for (const key of ['Enter', 'ArrowUp', 'ArrowUp']) await phone.keyboard.press(key)
    await hears.joined(new RegExp(`${planet}: место 1 из 4\\.$`))
    await expect(button(phone, `Выше: ${planet}`)).toBeFocused()
  }
  await inspect(phone, 'keyboard-order')
  await press(button(phone, 'Ответить'))
  await hearsResult('Верно!')

  await next()
  await press(option(phone, 'На Марс'))
  await hears.joined(/^Ответ принят\./)

  await next()
  await write(phone, 'Кольца, бля')
  await expect(phone.getByRole('alert')).toBeVisible()
  await expect(field(phone, 'Ваш ответ')).toBeFocused()
  await expect(field(phone, 'Ваш ответ')).toHaveValue('Кольца, бля')
  await inspect(phone, 'keyboard-refused')
  await phone.keyboard.press('ControlOrMeta+A')
  await write(phone, 'Кольца')
  await hears.joined(/^Ответ принят\./)

  await next()
  await tabTo(field(phone, 'Ваш ответ'))
  await phone.keyboard.type('тишина')
  await press(button(phone, 'Отправить'))
  await hears('Ответ принят. Отправлено 1 из 3.')
  await expect(button(phone, 'Отправить')).toBeFocused()

  await next()
  await presenter.pause(true)
  await hears('Пауза.')
  await presenter.pause(false)
  await hears(/^Время снова идёт\. Осталось времени: \d+ секунд/)
  await hears(/^Осталось времени: [45] секунд/)
  await hears(/^Время вышло\./)

  await presenter.finish()
  await hears('Всего: 5 баллов.')
  await expect(heading(phone, 'Вы на 1-м месте')).toBeFocused()
  await press(button(phone, 'Мои ответы'))
  await expect(heading(phone, 'Ваши ответы')).toBeFocused()
  await press(button(phone, 'Назад'))
  await expect(heading(phone, 'Вы на 1-м месте')).toBeFocused()
})

const item = (text, level = 0) => ({ runs: [{ text }], list: 'bullet', level })
/** Layered against the order of reading. */
const LESSON = content(
  words('', {
    frame: frame(80, 620, 1100, 60),
    body: [{ runs: [{ text: 'Читайте ' }, { text: 'атлас неба', link: 'https://example.org/' }] }],
  }),
  newElement('chart', {
    frame: frame(700, 180, 500, 400),
    title: 'Спутники',
    cells: [
      ['Планета', 'Число'],
      ['Марс', '2'],
    ],
  }),
  newElement('table', { frame: frame(80, 440, 500, 140), cells: [['Год'], ['1610']] }),
  words('', { frame: frame(80, 180, 500, 240), body: [item('Земля'), item('Луна', 1), item('Марс')] }),
  words('Планеты', { frame: frame(80, 40, 1100, 100), role: 'title', size: 64 }),
)
const lessonTree = (level) => `
  - heading "Планеты" [level=${level}]
  - list:
    - listitem:
      - text: Земля
      - list:
        - listitem: Луна
    - listitem: Марс
  - table:
    - rowgroup:
      - row "Год"
      - row "1610"
  - table "Диаграмма. Спутники":
    - rowgroup:
      - row "Планета Число"
    - rowgroup:
      - row "Марс 2":
        - rowheader "Марс"
        - cell "2"
  - paragraph: Читайте атлас неба
  - link "атлас неба"`

test('a self-paced lesson and its shared copy are read in order, and the focus is never lost', async ({
  device,
  server,
}) => {
  const slides = [LESSON, EVERY_TYPE.wheel, EVERY_TYPE['multiple-choice']]
  const { host, deckId, link, projector } = await openClassroom({ device, server }, slides, {
    settings: { chat: true },
    setup: { mode: 'timed' },
  })
  const phone = await device(SMALL)
  const hears = await joinByKeyboard(phone, link)
  await button(projector, 'Начать').click()
  await hears('Слайд 1 из 3. Планеты.')
  await expect(phone.getByRole('main')).toMatchAriaSnapshot(lessonTree(1))
  await tabTo(phone.getByRole('link', { name: 'атлас неба' }))
  await inspect(phone, 'keyboard-content')

  await press(button(phone, 'Далее'))
  await hears('Слайд 2 из 3. Кто отвечает?')
  await press(button(phone, 'Крутить колесо'))
  await expect(phone.getByRole('main').getByRole('status')).toHaveText(/^Выпало/)
  await expect(button(phone, 'Крутить колесо')).toBeFocused()
  await press(button(phone, 'Чат'))
  await expect(heading(phone, 'Чат')).toBeFocused()
  await press(button(phone, 'Закрыть чат'))
  await expect(start(phone)).toBeFocused()

  await press(button(phone, 'Далее'))
  await hears(/^Вопрос, слайд 3 из 3\. Какая планета самая большая\? Осталось времени: (2 минуты|1 минута)/)
  await press(option(phone, 'Юпитер'))
  await hears('Ответ принят.')
  await press(button(phone, 'Завершить'))
  await expect(heading(phone, 'Готово!')).toBeFocused()

  const shared = await host.call(createShareLink, { query: { presentation_id: deckId } })
  await phone.goto(new URL(shared.link).pathname + new URL(shared.link).search)
  await expect(phone.getByRole('group', { name: 'Слайд 1 из 3' })).toMatchAriaSnapshot(lessonTree(2))
  await press(button(phone, /^Слайд 3/))
  await hears('Какая планета самая большая?')
  const shown = phone.getByRole('group', { name: 'Слайд 3 из 3' })
  await expect(shown).toBeFocused()
  await expect(shown.getByRole('heading')).toHaveText('Какая планета самая большая?')
  await expect(shown.getByRole('paragraph')).toHaveText(['Юпитер', 'Сатурн', 'Марс', 'Земля'])
  await inspect(phone, 'keyboard-shared')
})

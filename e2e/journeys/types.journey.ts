import { expect } from 'playwright/test'
import { question } from '../harness/api.ts'
import { button, field, heading, inspect, joinAs, PHONE, resize, test } from '../harness/browser.ts'
import { crowdAnswers, joinCrowd, openClassroom, option } from '../harness/classroom.ts'
import { alone, bring, choose, strip, upload } from '../harness/editor.ts'
import { draft, EVERY_TYPE } from '../harness/every-type.ts'
import { PRANK } from '../harness/lesson.ts'
import { twoColorPicture } from '../harness/slides.ts'

const NAMES = ['Борис', 'Вера', 'Глеб', 'Даша', 'Егор', 'Женя']
const rows = (page) => page.getByRole('main').getByRole('listitem')

async function sendText(phone, text) {
  await field(phone, 'Ваш ответ').fill(text)
  await phone.keyboard.press('Enter')
}

async function dragByTouch(phone, from, to) {
  const touch = await phone.context().newCDPSession(phone)
  const [start, end] = [await from.boundingBox(), await to.boundingBox()]
  const at = (share) => [{ x: start.x + 100, y: start.y + 20 + share * (end.y - start.y - 15) }]
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) })
  for (const share of [0.25, 0.5, 0.75, 1])
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) })
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

test('a class plays all twelve types, and goes over its answers at the end', async ({ device, server }) => {
  test.slow()
  const room = await openClassroom({ device, server }, Object.values(EVERY_TYPE))
  const { projector } = room
  const phone = await joinAs(await device(PHONE), room.link, 'Аня')
  const crowd = await joinCrowd(room, NAMES)
  async function look(name) {
    await inspect(projector, `type-${name}`)
    await inspect(phone, `type-${name}-phone`)
  }
  async function next(title, step = 'Далее') {
    await button(projector, step).click()
    for (const page of [projector, phone]) await expect(heading(page, title)).toBeAttached()
  }

  await next('Солнечная система', 'Начать')
  await next('Присоединяйтесь!')

  await next('Какая планета самая большая?')
  await crowdAnswers(crowd, 'multiple-choice', ({ options }, n) => [[options[n % 3].id]])
  await option(phone, 'Юпитер').click()
  await expect(heading(phone, 'Верно!')).toBeVisible()

  await next('Какое дерево наряжают зимой?')
  await crowdAnswers(crowd, 'open', (_, n) => [['елка', ' ЁЛКА ', 'е л ь', 'Сосна', 'сосна', '=1+1'][n]])
  await look('open')
  await sendText(phone, 'Ёлка')
  await expect(heading(phone, 'Верно!')).toBeVisible()
  await expect(rows(projector)).toHaveText([/^(елка|ЁЛКА)3$/, /^.осна2$/, /1$/, /1$/])
  await expect(projector.getByText('=1+1', { exact: true })).toBeVisible()
  await look('open-reveal')

  await next('Чей это спутник?')
  await crowdAnswers(crowd, 'match', ({ items }, n) => [
    ['Земля', 'Марс', 'Сатурн', 'Юпитер'].map((text, place) => (place <= n ? items.indexOf(text) : -1)),
  ])
  await button(phone, 'Марс').tap()
  await button(phone, 'Луна Марс').tap()
  await button(phone, 'Земля').click()
  await look('match')
  await button(phone, 'Марс').focus()
  await phone.keyboard.press('Enter')
  for (const planet of ['Юпитер', 'Сатурн']) await button(phone, planet).tap()
  await expect(button(phone, 'Ответить')).toBeFocused()
  await phone.keyboard.press('Enter')
  await expect(heading(phone, 'Частично верно')).toBeVisible()
  await expect(phone.getByRole('main').getByText('+0,5 балла')).toBeVisible()
  await expect(rows(projector)).toHaveText([
    '1Луна — Земля7',
    '2Фобос — Марс6',
    '3Титан — Сатурн4',
    '4Ио — Юпитер3',
  ])
  await look('match-reveal')

  await next('Расставьте планеты от Солнца')
  await crowdAnswers(crowd, 'order', () => [[0, 1, 2, 3]])
  const row = (text) => rows(phone).filter({ hasText: text })
  await dragByTouch(phone, row('Земля'), rows(phone).first())
  await expect(rows(phone).first()).toContainText('Земля')
  await row('Венера').dragTo(rows(phone).first(), { targetPosition: { x: 100, y: 4 }, steps: 4 })
  await expect(rows(phone).first()).toContainText('Венера')
  await button(phone, 'Выше: Меркурий').focus()
  for (const _ of [1, 2, 3]) await phone.keyboard.press('Enter')
  await expect(rows(phone)).toHaveText(['1Меркурий', '2Венера', '3Земля', '4Марс'])
  await look('order')
  await button(phone, 'Ответить').click()
  await expect(heading(phone, 'Верно!')).toBeVisible()
  await expect(rows(projector)).toHaveText([/^1Меркурий/, /^2Венера/, /^3Земля/, /^4Марс/])
  await look('order-reveal')

  await next('Солнце — звезда')
  await option(phone, 'Неверно').click()
  await button(projector, 'Показать ответ').click()
  await expect(heading(phone, 'Вы ошиблись')).toBeVisible()

  await next('Куда полетим?')
  await crowdAnswers(crowd, 'poll', ({ options }, n) => [[options[n % 3].id]])
  await option(phone, 'На Марс').click()
  for (const page of [projector, phone]) await expect(rows(page)).toHaveText([/229\s%/, /343\s%/, /229\s%/])
  await look('poll')

  await next('Что вас удивило?')
  await crowdAnswers(crowd, 'wall', (_, n) => [
    [
      PRANK,
      'Сутки на Венере длиннее, чем год',
      'Кольца Сатурна изо льда',
      'Что Плутон больше не планета, хотя у него целых пять спутников',
      'Размеры',
      'Всё!',
    ][n],
  ])
  await sendText(phone, 'На Марсе голубые закаты')
  await expect(rows(projector)).toHaveCount(7)
  await expect(projector.getByText(PRANK)).toBeVisible()
  await look('wall')

  await next('Космос одним словом')
  await crowdAnswers(
    crowd,
    'cloud',
    (_, n) =>
      [
        ['елка', 'звёзды', 'тишина'],
        [' ЁЛКА ', 'звезды', 'OK'],
        ['C++', 'звёзды', 'бесконечность'],
        ['猫', 'звёзды', 'холод'],
        ['🚀', 'тишина', 'мечта'],
        ['чёрные дыры'],
      ][n],
  )
  await sendText(phone, 'Ёлка')
  await expect(phone.getByRole('main').getByText('Отправлено 1 из 3')).toBeVisible()
  await sendText(phone, 'елка')
  await expect(phone.getByRole('alert')).toHaveText('Вы это уже отправляли')
  await inspect(phone, 'type-cloud-typing')
  await sendText(phone, 'свет')
  await expect(phone.getByRole('main').getByText('Отправлено 2 из 3')).toBeVisible()
  await sendText(phone, 'мечта')
  for (const page of [projector, phone])
    await expect(page.getByRole('img', { name: /(елка|ЁЛКА): 3.*мечта: 2/ })).toBeVisible()
  for (const word of ['OK', 'C++', '猫', '🚀'])
    await expect(projector.getByText(word, { exact: true })).toBeInViewport()
  await look('cloud')

  await next('Кто отвечает?')
  await button(projector, 'Крутить').click()
  const drawn = (page) => page.getByRole('main').getByRole('status')
  await expect(drawn(projector)).toHaveText(/^Выпало .* ряд$/)
  await expect(drawn(phone)).toHaveText(await drawn(projector).textContent())
  const angle = (page) =>
    page.locator('main svg[style*=rotate]').evaluate((wheel) => getComputedStyle(wheel).rotate)
  expect(await angle(phone)).toBe(await angle(projector))
  await look('wheel')

  await button(projector, 'Далее').click()
  await expect(rows(projector).first()).toContainText(/Аня.*3,5/)
  await button(projector, 'Подвести итоги').click()
  await button(phone, 'Мои ответы').click()
  await expect(rows(phone)).toHaveText([
    /^Верно!/,
    /^Верно!/,
    /^Частично/,
    /^Верно!/,
    /^Вы ошиблись.*Верный ответ/,
    /На Марс/,
    /закаты/,
    /Ёлкасветмечта/,
  ])
  await inspect(phone, 'review-phone')

  await projector.getByRole('link', { name: 'Открыть отчёт' }).click()
  await projector.getByRole('tab', { name: 'Вопросы' }).click()
  await expect(projector.getByRole('region', { name: 'Куда полетим?' })).toContainText('На Марс 3')
  await expect(projector.getByRole('tabpanel').getByRole('region')).toHaveCount(9)
})

test('an author builds each new type, with its settings and pictures', async ({ device, server }) => {
  test.slow()
  const { page, slides } = await alone({ device, server }, [
    question('Чей это флаг?', ['=Гаити', 'Лихтенштейн']),
  ])
  const picture = await twoColorPicture().toBuffer()
  async function add(name, ...texts) {
    await choose(page, 'Добавить слайд', name)
    await expect(page.locator('textarea[data-slide-text]').first()).toBeFocused()
    for (const text of texts) {
      await page.keyboard.insertText(text)
      await page.keyboard.press('Enter')
    }
  }

  await upload(page, 'Добавить изображение', picture)
  await field(page, 'Замещающий текст').fill('Красно-синий флаг')
  await upload(page, 'Добавить изображение к варианту A', picture)
  await expect(button(page, 'Убрать изображение варианта A')).toBeAttached()
  await page.getByRole('switch', { name: 'Перемешивать варианты' }).check()
  await inspect(page, 'edit-pictures')
  await button(page, 'Добавить слайд').click()
  await inspect(page, 'edit-add-menu')
  await page.getByRole('menuitem', { name: 'Вопросы ведущему…' }).click()
  await expect(page.getByRole('dialog').getByRole('switch')).toHaveCount(1)
  await page.getByRole('switch', { name: 'Вопросы ведущему' }).check()
  await inspect(page, 'edit-qa')
  await page.keyboard.press('Escape')

  await add('Открытый вопрос', 'Столица Франции?', 'Париж')
  await button(page, '+ Засчитывать ещё один ответ').click()
  await field(page, 'Верный ответ 2').fill('Paris')
  await page.getByRole('switch', { name: 'Результаты на следующем слайде' }).check()
  await inspect(page, 'edit-open')

  await add('Сопоставление', 'Страны и столицы', 'Италия', 'Рим', 'Перу', 'Лима', 'Кения')
  await expect(page.getByRole('note')).toContainText('нет второй половины')
  await field(page, 'Пара 3, справа').fill('Найроби')
  await inspect(page, 'edit-match')

  await add('Правильный порядок', 'От меньшего к большему', 'Грамм', 'Тонна', 'Килограмм')
  await button(page, 'Поднять пункт 3').click()
  await button(page, 'Удалить пункт 4').click()
  await inspect(page, 'edit-order')

  await add('Голосование', 'Чай или кофе?', 'Чай', 'Кофе')
  await field(page, 'Вид диаграммы').selectOption('Кольцо')
  await add('Стена ответов', 'Ваши идеи')
  await field(page, 'Ответов от участника').fill('5')
  await inspect(page, 'edit-wall')
  await add('Облако слов', 'Настроение')
  await inspect(page, 'edit-cloud')

  await add('Колесо фортуны', 'Кто дежурит?')
  await expect(page.locator('textarea[data-slide-text]').first()).toHaveValue('Кто дежурит?')
  await expect(page.getByRole('note')).toContainText('хотя бы один сектор')
  await bring(page, 'paste', { text: 'Аня\r\nБорис\n\nВера\nГлеб\nКонстантин Константинопольский\n' })
  await field(page, 'Вес сектора 2').fill('2,5')
  await button(page, 'Цвет сектора 1').click()
  await button(page, '#e03131').click()
  await field(page, 'Время вращения, секунд').fill('4')
  await page.getByRole('switch', { name: 'На выбывание' }).check()
  await inspect(page, 'edit-wheel')

  expect(await slides()).toMatchObject([
    {
      idSlideType: 1,
      settings: { shuffle: true, pictureAlt: 'Красно-синий флаг', picture: expect.any(String) },
    },
    {
      idSlideType: 2,
      settings: { resultsNext: true },
      survey: [{ options: [{ content: 'Париж' }, { content: 'Paris' }] }],
    },
    {
      idSlideType: 3,
      survey: [{ options: [{ content: 'Италия', pair: 'Рим' }, { pair: 'Лима' }, { pair: 'Найроби' }] }],
    },
    {
      idSlideType: 4,
      survey: [{ options: [{ content: 'Грамм' }, { content: 'Килограмм' }, { content: 'Тонна' }] }],
    },
    { idSlideType: 9, settings: { chart: 'doughnut' } },
    { idSlideType: 10, settings: { entries: 5 } },
    { idSlideType: 11 },
    {
      idSlideType: 12,
      settings: { spinTime: 4, elimination: true },
      survey: [
        {
          options: [
            { title: 'Аня', colorProfile: { backgroundColor: '#e03131' } },
            { value: 2.5 },
            {},
            { title: 'Глеб' },
            {},
          ],
        },
      ],
    },
  ])

  await strip(page).last().click()
  await page.keyboard.press('Home')
  await choose(page, 'Выбрать режим запуска', 'Репетиция')
  const [projector, phone] = ['Проектор', 'Телефон участника'].map((name) =>
    page.getByRole('region', { name }),
  )
  for (const screen of [projector, phone])
    await expect(screen.getByRole('img', { name: 'Красно-синий флаг' })).toHaveJSProperty('naturalWidth', 400)
  await inspect(page, 'rehearsal')
  await option(phone, 'Гаити').click()
  await expect(heading(phone, 'Верно!')).toBeVisible()
  await button(projector, 'Далее').click()
  await field(phone, 'Ваш ответ').fill('paris')
  await button(phone, 'Ответить').click()
  await expect(phone.getByText('Результаты покажет ведущий')).toBeVisible()
  await button(projector, 'Показать ответ').click()
  await expect(phone.getByText('2 балла', { exact: true })).toBeVisible()
  await button(projector, 'Репетировать с начала').click()
  await expect(heading(phone, 'Вы в игре!')).toBeVisible()
  await page.keyboard.press('PageDown')
  await expect(heading(phone, 'Чей это флаг?')).toBeVisible()

  await button(page, 'Закрыть').click()
  for (const [number, name] of [
    [1, 'pictures'],
    [3, 'match'],
    [4, 'order'],
    [8, 'wheel'],
  ]) {
    await resize(page, { width: 1280, height: 1400 })
    await button(page, new RegExp(`^Слайд ${number}:`)).click()
    await resize(page, { width: 360, height: 1000 })
    await inspect(page, `edit-${name}-phone`)
  }
})

test('what is picked goes in by itself when the time runs out, and a wheel of names ends with one', async ({
  device,
  server,
}) => {
  const room = await openClassroom({ device, server }, [
    question('Чётные', ['=2', '3', '=4'], { multiple: true, timeLimit: 5 }),
    draft('wheel', 'Кто останется?', [], { autofill: true, elimination: true, spinTime: 1 }),
  ])
  const { projector } = room
  const phone = await joinAs(await device(PHONE), room.link, 'Аня')
  await joinCrowd(room, NAMES.slice(0, 2))
  await button(projector, 'Начать').click()
  await option(phone, '2').click()
  await expect(heading(phone, 'Частично верно')).toBeVisible()

  await button(projector, 'Далее').click()
  await expect(phone.getByText('Секторов на колесе: 3')).toBeVisible()
  await button(projector, 'Крутить').click()
  await expect(phone.getByText(/^Выбывает (Аня|Борис|Вера)$/)).toBeVisible()
  await button(projector, 'Крутить').click()
  await expect(phone.getByText(/^Побеждает (Аня|Борис|Вера)$/)).toBeVisible()
  await expect(button(projector, 'Подвести итоги')).toBeVisible()
})

import { randomUUID } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { expect } from 'playwright/test'
import { blankSlide } from '#schema/deck/deck.ts'
import { connectParticipant } from '#web/live-client/participant.ts'
import { question } from '../harness/api.ts'
import {
  button,
  controlSockets,
  field,
  heading,
  inspect,
  joinAs,
  PHONE,
  resize,
  test,
} from '../harness/browser.ts'
import { openClassroom, option, secondsLeft } from '../harness/classroom.ts'
import { choose } from '../harness/editor.ts'
import { endpoint, until } from '../harness/live.ts'

const QUIZ = ['Первый', 'Второй', 'Третий'].map((title) => question(title, ['=да', 'нет'], { timeLimit: 90 }))

test('a phone reaches a working lobby with at most 140 kB of gzipped script, all from this server', async ({
  device,
  server,
}) => {
  const { link, projector } = await openClassroom({ device, server }, QUIZ)
  const phone = await device(PHONE)
  const responses = []
  phone.on('response', (response) => responses.push(response))
  // The lobby has to work while the slides' code is still on its way.
  const held = []
  await phone.goto(link)
  await phone.route('**/*.js', (route) => held.push(route))
  await field(phone, 'Ваше имя').fill('Аня')
  await button(phone, 'Присоединиться').click()
  await expect(heading(phone, 'Вы в игре!')).toBeVisible()
  await expect.poll(() => held.length).toBeGreaterThan(0)

  const scripts = responses.filter((response) => response.url().endsWith('.js'))
  const sizes = await Promise.all(scripts.map(async (response) => gzipSync(await response.body()).length))
  const total = sizes.reduce((sum, size) => sum + size, 0)
  console.log(`The phone's script: ${total} bytes gzipped`)
  expect(total).toBeGreaterThan(50_000)
  expect(total).toBeLessThanOrEqual(140_000)
  expect(scripts.map((response) => response.headers()['content-encoding'])).toEqual(scripts.map(() => 'gzip'))
  expect([...new Set(responses.map((response) => new URL(response.url()).origin))]).toEqual([
    new URL(link).origin,
  ])

  // If it never arrives, the phone mends itself.
  for (const route of held) await route.abort()
  await phone.unrouteAll({ behavior: 'ignoreErrors' })
  await button(projector, 'Начать').click()
  await expect(option(phone, 'да')).toBeVisible()
})

test('a wrong code says so, and a first join that cannot connect leads back to the code', async ({
  device,
  server,
}) => {
  const { code } = await openClassroom({ device, server }, QUIZ)
  const phone = await device(PHONE)
  await phone.goto('/join')
  await field(phone, 'Код сессии').fill('000000')
  await button(phone, 'Продолжить').click()
  await expect(phone.getByRole('alert')).toContainText('Сессии с таким кодом нет')
  await phone.goto('/presentation/000000')
  await expect(heading(phone, 'Не удалось войти')).toBeVisible()

  ;(await controlSockets(phone)).cut()
  await phone.clock.install()
  await phone.goto(`/presentation/${code}`)
  await expect(heading(phone, 'Подключаемся…')).toBeVisible()
  await phone.clock.fastForward(15_000)
  await expect(heading(phone, 'Ошибка подключения')).toBeVisible()
  await phone.clock.fastForward(5000)
  await expect(phone).toHaveURL('/join')
})

test('a phone keeps its seat through reloads, a double tap, a wrong clock, sleep and a second tab', async ({
  device,
  server,
}) => {
  const { link, code, projector } = await openClassroom({ device, server }, QUIZ)
  const phone = await device(PHONE)
  const sockets = await controlSockets(phone)
  await phone.clock.setSystemTime(Date.now() + 5 * 60_000)
  await joinAs(phone, link, 'Аня')
  await joinAs(await device(PHONE), link, 'Молчун')
  await button(projector, 'Начать').click()

  const expectSameTime = () =>
    expect
      .poll(async () => Math.abs((await secondsLeft(phone)) - (await secondsLeft(projector))))
      .toBeLessThanOrEqual(1)
  await phone.reload()
  await expectSameTime()
  await option(phone, 'да').dblclick()
  await expect(heading(phone, 'Ответ принят')).toBeVisible()
  await phone.reload()
  await expect(heading(phone, 'Вы уже ответили')).toBeVisible()
  await expect(projector.getByLabel('Ответили: 1 из 2')).toBeVisible()

  sockets.silence()
  for (const step of ['Показать ответ', 'Далее', 'Показать ответ', 'Далее'])
    await button(projector, step).click()
  await expect(heading(projector, 'Третий')).toBeVisible()
  await expect(heading(phone, 'Вы уже ответили')).toBeVisible()
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  // Two seconds, and as much again for a busy machine. A missed heartbeat would take longer.
  await expect(heading(phone, 'Третий')).toBeVisible({ timeout: 4000 })
  await expectSameTime()
  await expect(phone.getByRole('banner')).toContainText('1 балл')

  sockets.cut()
  await option(phone, 'да').click()
  await expect(heading(phone, 'Отправляем ответ…')).toBeVisible()
  await phone.reload()
  sockets.restore()
  await expect(heading(phone, /^(Ответ принят|Вы уже ответили)$/)).toBeVisible()

  await choose(projector, 'Ещё', 'Закрыть вход')
  await expect(projector.getByText('вход закрыт')).toBeVisible()
  const secondTab = await phone.context().newPage()
  await secondTab.goto(new URL('/join', link).href)
  await field(secondTab, 'Код сессии').fill(code)
  await button(secondTab, 'Продолжить').click()
  await expect(secondTab.getByRole('banner')).toContainText(/Аня.*1 балл/)
  await expect(heading(phone, 'Вы уже подключены')).toBeVisible()
  await button(phone, 'Продолжить здесь').click()
  await expect(heading(secondTab, 'Вы уже подключены')).toBeVisible()

  await projector.close()
  await expect(phone.getByText('Ведущий отключился')).toBeVisible()
})

test('in English, the presenter removes a participant, closes entry, finishes early and restarts', async ({
  device,
  server,
}) => {
  const { link, projector } = await openClassroom({ device, server }, [blankSlide('qr', 'en'), ...QUIZ], {
    language: 'en',
  })
  const prank = '<img src=x onerror=alert(1)>'
  const [ann, prankster, late] = [
    await joinAs(await device(PHONE), link, 'Ann'),
    await joinAs(await device(PHONE), link, prank),
    await device(PHONE),
  ]
  await button(ann, 'English').click()
  const tourist = await device({ ...PHONE, locale: 'de-DE' })
  await tourist.goto(link)
  await expect(field(tourist, 'Your name')).toBeVisible()
  await button(tourist, 'Русский').click()
  await tourist.reload()
  await expect(field(tourist, 'Ваше имя')).toBeVisible()
  await tourist.close()
  await button(projector, prank).click()
  await button(projector, 'Remove').click()
  await expect(heading(prankster, 'Вы отключены')).toBeVisible()
  await inspect(prankster, 'phone-kicked')

  await choose(projector, 'More', 'Close entry')
  await expect(heading(projector, '1 participant · entry is closed')).toBeVisible()
  await late.goto(link)
  await expect(heading(late, 'Вход закрыт')).toBeVisible()
  await choose(projector, 'More', 'Open entry')
  await button(late, 'Присоединиться').click()
  await expect(late.getByRole('alert')).toHaveText('Введите имя')

  await button(projector, 'Start').click()
  await expect(projector.getByRole('img', { name: `QR code for ${link}` })).toBeVisible()
  await expect(heading(ann, 'Join in!')).toBeVisible()
  await inspect(projector, 'qr-slide-en')
  await button(projector, 'Next').click()
  await option(ann, 'да').click()
  await expect(heading(ann, 'Correct!')).toBeVisible()
  await button(projector, 'Previous slide').click()
  await expect(heading(ann, 'Join in!')).toBeVisible()
  await choose(projector, 'More', 'Finish')
  await projector.getByRole('dialog').getByRole('button', { name: 'Finish' }).click()
  await expect(projector.getByRole('listitem')).toHaveText(['Ann11 point'])
  await expect(heading(late, 'Сессия завершена')).toBeVisible()

  await choose(projector, 'More', 'Restart')
  await projector.getByRole('dialog').getByRole('button', { name: 'Restart' }).click()
  await expect(ann.getByText('The presenter has started again')).toBeVisible()
  await expect(field(ann, 'Your name')).toHaveValue('Ann')
  await button(ann, 'Join').click()
  await expect(ann.getByRole('banner')).toContainText('0 points')
  await resize(projector, PHONE.viewport)
  await inspect(projector, 'lobby-phone-en')
  await button(projector, 'Leave (the session goes on)').click()
  await projector.getByRole('link', { name: 'Report', exact: true }).click()
  await field(projector, 'Run').selectOption('Run 1')
  await projector.getByRole('tab', { name: 'Participants' }).click()
  await expect(projector.getByRole('row', { name: 'Ann' })).toContainText('1 of 1')
  await inspect(projector, 'results-phone-en')
})

test('six options of 255 characters are readable on a 1024 x 768 projector and a 320 px phone', async ({
  device,
  server,
}) => {
  const long = (n) =>
    `${n}. ${'Длинный вариант ответа, который всё же нужно прочитать целиком. '.repeat(5)}`.slice(0, 255)
  const options = [`=${long(1)}`, `=${long(2)}`, long(3), long(4), long(5), long(6)]
  const slides = [
    question('Какие из этих утверждений верны?', options, { multiple: true, points: 2, timer: false }),
  ]
  const { link, projector } = await openClassroom({ device, server }, slides, {
    viewport: { width: 1024, height: 768 },
  })
  const phone = await joinAs(
    await device({ ...PHONE, viewport: { width: 320, height: 568 } }),
    link,
    'Константин Константинопольский',
  )
  await inspect(projector, 'lobby-1024')
  await button(projector, 'Начать').click()

  async function expectReadable(name) {
    await inspect(projector, name)
    await expect(projector.getByRole('listitem')).toHaveCount(6)
    for (const item of await projector.getByRole('listitem').all()) {
      await expect(item).toBeInViewport({ ratio: 0.99 })
      expect(
        await item.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
      ).toBeGreaterThanOrEqual(16)
    }
  }
  await option(phone, '1').click()
  await expectReadable('question-long')
  await inspect(phone, 'phone-long')
  const last = phone.getByText(long(6).trim())
  await last.scrollIntoViewIfNeeded()
  await expect(last).toBeInViewport({ ratio: 0.99 })
  expect(
    await last.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
  ).toBeGreaterThanOrEqual(14)
  await button(phone, 'Ответить (1)').click()
  await expect(heading(phone, 'Частично верно')).toBeVisible()
  await expect(phone.getByRole('main').getByText('+1 балл')).toBeVisible()
  await expectReadable('reveal-long')
})

test('a class of 40 is not stranded by a second launch, a double press or unfinished questions, and ties all show', async ({
  device,
  server,
}) => {
  const digits = question('Выберите чётные числа', ['1', '=2', '3', '=4', '5', '=6', '7', '=8'], {
    multiple: true,
    timeLimit: 120,
  })
  const slides = [
    blankSlide('multiple-choice', 'ru'),
    digits,
    question('Понравилось?', ['да', 'нет']),
    blankSlide('leaderboard', 'ru'),
  ]
  const { link, code, deckId, projector } = await openClassroom({ device, server }, slides, {
    viewport: { width: 1920, height: 1080 },
  })
  const phone = await joinAs(await device({ ...PHONE, viewport: { width: 320, height: 568 } }), link, 'Петя')
  const crowd = Array.from({ length: 39 }, () =>
    connectParticipant(endpoint(server.origin, code), randomUUID()),
  )
  await Promise.all(
    crowd.map((pupil, n) =>
      pupil.join(`${['Анна', 'Михаил', 'Елизавета'][n % 3]} ${'АБВГДЕЖЗИКЛМН'[n % 13]}.`),
    ),
  )
  await expect(heading(projector, '40 участников')).toBeVisible()
  await expect(button(projector, 'Петя')).toBeInViewport({ ratio: 0.99 })
  await inspect(projector, 'lobby-crowd')

  await projector.clock.install()
  await projector.goto(`/editor/${deckId}`)
  await button(projector, 'Запустить').click()
  await expect(projector.getByRole('dialog')).toContainText(
    /уже запущена.*40\sучастников.*Слайд 1.*пропустит.*Слайд 3.*без оценки/,
  )
  await inspect(projector, 'launch-running')
  await projector.getByRole('link', { name: 'Вернуться в сессию' }).click()

  // With the page's timers stopped, the second press surely comes "at once".
  await expect(button(projector, 'Начать')).toBeVisible()
  await projector.clock.pauseAt(Date.now() + 10_000)
  await projector.keyboard.press('PageDown')
  await expect(heading(projector, 'Выберите чётные числа')).toBeVisible()
  await projector.keyboard.press('PageDown')
  await projector.clock.resume()
  const answers = crowd.map(async (pupil, n) => {
    const { stage } = await until(pupil.store, (state) => state.stage?.slide)
    return pupil.answer(
      stage.slide.view.options
        .filter(({ text }) => (n < 17 ? text % 2 === 0 : text === '2'))
        .map(({ id }) => id),
    )
  })
  expect(await Promise.all(answers)).toEqual(crowd.map(() => null))
  for (const pupil of crowd) pupil.close()

  await option(phone, '2').click()
  await expect(option(phone, '8')).toBeInViewport({ ratio: 0.99 })
  await inspect(phone, 'phone-many')
  await resize(phone, { width: 740, height: 330 })
  await expect(option(phone, '8')).toBeInViewport({ ratio: 0.99 })
  await inspect(phone, 'phone-sideways')
  await button(phone, 'Ответить (1)').click()

  await button(projector, 'Далее').click()
  await option(phone, 'да').click()
  await button(projector, 'Показать ответ').click()
  await expect(phone.getByRole('main').getByText('Вы на 18-м месте')).toBeVisible()
  await expect(heading(phone, 'Ответ принят')).toBeVisible()
  await button(projector, 'Далее').click()
  await expect(projector.getByText('и ещё 33')).toBeVisible()
  await inspect(projector, 'leaderboard-crowd')
  await button(projector, 'Подвести итоги').click()
  await expect(projector.getByRole('listitem')).toHaveText([/и ещё 211 балл$/])
  await inspect(projector, 'podium-crowd')
  await projector.getByRole('link', { name: 'Открыть отчёт' }).click()
  await projector.getByRole('tab', { name: 'Участники' }).click()
  await expect(projector.getByRole('row', { name: 'Петя' }).locator('> *')).toHaveText([
    '18',
    'Петя',
    '0,25',
    '0 из 1',
    /^0\s%$/,
    '2 из 2',
    /с$/,
  ])
})

test('a rating slide that has lost the server points to the report, until it is back', async ({
  device,
  server,
}) => {
  const { projector } = await openClassroom({ device, server }, [blankSlide('leaderboard', 'ru')])
  const sockets = await controlSockets(projector)
  await projector.reload()
  await button(projector, 'Начать').click()
  await expect(projector.getByText('1 / 1')).toBeVisible()
  sockets.cut()
  const fault = projector.getByText(
    'При получении ответов произошла ошибка. Посмотреть результаты можно в отчете',
  )
  await expect(fault).toBeVisible()
  await inspect(projector, 'rating-offline')
  sockets.restore()
  await expect(fault).toBeHidden()
})

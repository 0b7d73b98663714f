import { join } from 'node:path'
import { expect, type Page } from 'playwright/test'
import { createAccount, newEmail, PASSWORD } from '../harness/api.ts'
import { button, field, heading, inspect, joinAs, openAs, PHONE, test } from '../harness/browser.ts'
import { secondsLeft } from '../harness/classroom.ts'

async function signUp(page: Page, name: string): Promise<string> {
  const email = newEmail()
  await page.goto('/')
  await page.getByRole('link', { name: 'Зарегистрироваться' }).click()
  await field(page, 'Имя').fill(name)
  await field(page, 'Email').fill(email)
  await button(page, 'Зарегистрироваться').click()
  await field(page, 'Пароль').fill(PASSWORD)
  await field(page, 'Повторите пароль').fill(PASSWORD)
  await button(page, 'Сохранить и войти').click()
  await expect(heading(page, `Здравствуйте, ${name}!`)).toBeVisible()
  return email
}

const pick = (phone: Page, option: string) =>
  phone.getByRole('button', { name: new RegExp(`^[A-H] ?${option}$`) }).click()

test('two teachers write a quiz, three phones play it through a crash, and the right one wins', async ({
  device,
  server,
}) => {
  const [teacher, colleague] = [await device(), await device()]
  await signUp(teacher, 'Мария Соколова')
  const colleagueEmail = await signUp(colleague, 'Олег Петров')
  await inspect(teacher, 'home-empty')

  await test.step('import a GIFT file', async () => {
    await button(teacher, 'Создать').click()
    await button(teacher, 'Импорт из файла').click()
    await expect(button(teacher, 'Выбрать файл')).toBeVisible()
    await inspect(teacher, 'import')
    await teacher
      .locator('input[type=file]')
      .setInputFiles(join(import.meta.dirname, '../fixtures/solar-system.gift'))
    await expect(heading(teacher, 'Импортировано 3 слайда')).toBeVisible()
    await expect(teacher.getByRole('list', { name: 'Пропущено' })).toContainText(
      /не число.*13.*Сколько спутников/,
    )
    await inspect(teacher, 'import-summary')
    await teacher.getByRole('link', { name: 'Открыть в редакторе' }).click()
    await field(teacher, 'Название презентации').fill('Солнечная система')
  })

  await test.step('a colleague fixes a question while the owner watches', async () => {
    await button(teacher, 'Поделиться').click()
    await field(teacher, 'Email коллеги').fill(colleagueEmail.toUpperCase())
    await button(teacher, 'Открыть доступ').click()
    await expect(teacher.getByRole('listitem').filter({ hasText: 'Олег Петров' })).toContainText(
      'адрес не подтверждён',
    )
    await inspect(teacher, 'share')
    await button(teacher, 'Закрыть').click()
    await button(teacher, /^Слайд 2:/).click()

    await colleague.reload()
    await colleague.getByRole('link', { name: 'делится с вами презентацией «Солнечная система»' }).click()
    await button(colleague, /^Слайд 2:/).click()
    await expect(teacher.getByRole('banner').getByRole('button', { name: 'Олег Петров' })).toBeVisible()
    await field(colleague, 'Верный ответ: A').uncheck()
    await field(colleague, 'Верный ответ: B').check()
    await field(colleague, 'Вопрос').fill('Какая планета ближе всего к Солнцу?')
    await field(colleague, 'Баллы').fill('3')
    await field(colleague, 'Время на ответ, секунд').fill('90')
    await expect(field(teacher, 'Вопрос')).toHaveValue('Какая планета ближе всего к Солнцу?')
    await expect(field(teacher, 'Верный ответ: B')).toBeChecked()
    await expect(field(teacher, 'Время на ответ, секунд')).toHaveValue('90')
    await expect(colleague.getByRole('status').filter({ hasText: 'Сохранено' })).toBeVisible()
    await inspect(teacher, 'editor')
    await colleague.close()

    await button(teacher, 'Добавить слайд').click()
    await teacher.getByRole('menuitem', { name: 'Рейтинг' }).click()
    await expect(field(teacher, 'Заголовок')).toHaveValue('Рейтинг участников')
    await inspect(teacher, 'editor-leaderboard')
  })

  const [anna, boris, vera] = [await device(PHONE), await device(PHONE), await device(PHONE)]
  const everyone = [teacher, anna, boris, vera]
  await test.step('three phones join: by link, by typing the code, and over plain HTTP', async () => {
    await button(teacher, 'Запустить').click()
    await expect(teacher).toHaveURL(/\/room\/\d{6}$/)
    const code = teacher.url().slice(-6)
    const link = `${server.origin.replace('127.0.0.1', 'classroom.test')}/presentation/${code}`
    await expect(teacher.getByRole('img', { name: `QR-код для ${link}` })).toBeVisible()

    await joinAs(anna, `/presentation/${code}`, 'Аня')
    await boris.goto('/join')
    await field(boris, 'Код сессии').fill(`${code.slice(0, 3)} ${code.slice(3)}`)
    await inspect(boris, 'phone-code')
    await button(boris, 'Продолжить').click()
    await field(boris, 'Ваше имя').fill('Борис')
    await field(boris, 'Email (необязательно)').fill('boris@example.org')
    await inspect(boris, 'phone-join')
    await button(boris, 'Присоединиться').click()
    await joinAs(vera, link, 'Вера')
    expect(await vera.evaluate(() => isSecureContext)).toBe(false)

    await expect(heading(teacher, '3 участника')).toBeVisible()
    await expect(heading(vera, 'Вы в игре!')).toBeVisible()
    await inspect(teacher, 'lobby')
    await inspect(vera, 'phone-lobby')
    // Gone after a reload, which nobody is to need.
    for (const page of everyone) await page.evaluate(() => Object.assign(window, { sameLoad: true }))
  })

  await test.step('the first question closes when everyone has answered', async () => {
    await button(teacher, 'Начать').click()
    await pick(anna, 'Юпитер')
    await pick(boris, 'Сатурн')
    await pick(vera, 'Юпитер')
    await expect(heading(anna, 'Верно!')).toBeVisible()
    await expect(heading(boris, 'Неверно')).toBeVisible()
    await expect(
      teacher.getByRole('listitem').filter({ has: teacher.getByLabel('Верный ответ') }),
    ).toHaveText(/Юпитер\s*2$/)
    await inspect(teacher, 'reveal')
    await inspect(anna, 'phone-right')
    await inspect(boris, 'phone-wrong')
  })

  await test.step('the server is killed in the middle of the second', async () => {
    await button(teacher, 'Далее').click()
    await pick(anna, 'Меркурий')
    await expect(heading(anna, 'Ответ принят')).toBeVisible()
    await expect(teacher.getByLabel('Ответили: 1 из 3')).toBeVisible()
    await inspect(teacher, 'question')
    await inspect(vera, 'phone-question')
    await inspect(anna, 'phone-accepted')

    await server.stop('SIGKILL')
    for (const page of everyone) await expect(page.getByText('Связь пропала')).toBeVisible()
    await pick(boris, 'Меркурий')
    await expect(heading(boris, 'Отправляем ответ…')).toBeVisible()
    await inspect(boris, 'phone-reconnecting')
    await server.start()

    for (const page of everyone) await expect(page.getByText('Связь пропала')).toBeHidden()
    await expect(heading(anna, 'Ответ принят')).toBeVisible()
    await expect(heading(boris, 'Ответ принят')).toBeVisible()
    await expect(teacher.getByLabel('Ответили: 2 из 3')).toBeVisible()
    expect(await secondsLeft(vera)).toBeGreaterThan(0)
    await pick(vera, 'Венера')
    await expect(boris.getByRole('main').getByText('+3 балла')).toBeVisible()
  })

  await test.step('the leaderboard, the last question and the podium', async () => {
    await button(teacher, 'Далее').click()
    await expect(teacher.getByRole('listitem')).toHaveText([/^1Аня.*4$/, /^2Борис.*3$/, /^3Вера1$/])
    await expect(heading(boris, 'Вы на 2-м месте')).toBeVisible()
    await inspect(teacher, 'leaderboard')
    await expect(boris.locator('li[aria-current]')).toContainText('Борис')
    await inspect(boris, 'phone-leaderboard')

    await teacher.keyboard.press('ArrowRight')
    await pick(anna, 'Верно')
    await pick(vera, 'Верно')
    await expect(teacher.getByLabel('Ответили: 2 из 3')).toBeVisible()
    await button(teacher, 'Показать ответ').click()
    await expect(heading(boris, 'Приём ответов закрыт')).toBeVisible()

    await button(teacher, 'Подвести итоги').click()
    await expect(teacher.getByRole('listitem')).toHaveText(['Аня15 баллов', 'Борис23 балла', 'Вера32 балла'])
    await expect(heading(anna, 'Вы на 1-м месте')).toBeVisible()
    await expect(vera.getByRole('banner')).toContainText('2 балла')
    await inspect(teacher, 'podium')
    await inspect(anna, 'phone-finished')
    for (const page of everyone) expect(await page.evaluate(() => 'sameLoad' in window)).toBe(true)
  })

  await test.step('the results table', async () => {
    await teacher.getByRole('link', { name: 'Открыть отчёт' }).click()
    await teacher.getByRole('tab', { name: 'Участники' }).click()
    await expect(teacher.getByRole('table', { name: 'Участники' }).locator('tbody tr > *')).toHaveText([
      ...['1', 'Аня', '5', '3 из 3', '100 %', '3 из 3', /с$/],
      ...['2', 'Борисboris@example.org', '3', '1 из 3', '33 %', '2 из 3', /с$/],
      ...['3', 'Вера', '2', '2 из 3', '67 %', '3 из 3', /с$/],
    ])
    await teacher.getByRole('tab', { name: 'Вопросы' }).click()
    await expect(teacher.getByRole('region', { name: 'Солнце — это звезда' })).toContainText(
      /100\s% верно.*ответили 2 из 3/,
    )
    await teacher.getByRole('link', { name: 'Сессии' }).click()
    await expect(teacher.getByRole('link', { name: 'Отчёт', exact: true })).toBeVisible()
    await inspect(teacher, 'sessions')
  })
})

test("Moodle's own GIFT examples import, and play with their keys", async ({ device, server }) => {
  const corpus = process.env.CORPUS_DIR ?? ''
  test.skip(!corpus, 'CORPUS_DIR is not set')
  const teacher = await openAs(await device(), await createAccount(server.origin), '/')
  await button(teacher, 'Создать').click()
  await button(teacher, 'Импорт из файла').click()
  await teacher.locator('input[type=file]').setInputFiles(join(corpus, 'gift/giftFormatPhpExamples.gift'))
  await expect(heading(teacher, 'Импортировано 10 слайдов')).toBeVisible()
  await expect(teacher.getByRole('list', { name: 'Пропущено' })).toBeHidden()
  await inspect(teacher, 'import-corpus')
  await teacher.getByRole('link', { name: 'Открыть в редакторе' }).click()
  await button(teacher, 'Запустить').click()
  await expect(teacher).toHaveURL(/\/room\/\d{6}$/)

  const phone = await joinAs(await device(PHONE), `/presentation/${teacher.url().slice(-6)}`, 'Аня')
  for (const [index, answer] of ['C', 'B', 'B', 'Nobody', '1820'].entries()) {
    await button(teacher, index === 0 ? 'Начать' : 'Далее').click()
    if (answer.length === 1) await button(phone, new RegExp(`^${answer}`)).click()
    else {
      await phone.getByRole('textbox').fill(answer)
      await phone.keyboard.press('Enter')
    }
    await expect(heading(phone, /^(Верно|Вы правы)!$/)).toBeVisible()
  }
})

import { expect } from 'playwright/test'
import { startMoodleFake } from '#e2e/fakes/moodle.ts'
import { createAccount, question } from '#e2e/harness/api.ts'
import { button, field, heading, inspect, openAs, PHONE, test } from '#e2e/harness/browser.ts'
import { download } from '#e2e/harness/downloads.ts'
import { act, dialog, inspectBoth, items, link, press, tick } from '#e2e/harness/lists.ts'

const CLASS = [
  'Список 7 Б класса;;',
  ';;',
  '№;Эл. почта;Ф.И.О.',
  '1;belova@school.example;Белова Анна Сергеевна',
  '2;yolkin@school.example;Ёлкин Олег',
  '3;;Ким Лев',
  '4;li@school.example;Ли Ян',
].join('\r\n')

const cp1251 = (text: string) =>
  Buffer.from(
    [...text].map(
      (letter) => ({ Ё: 0xa8, '№': 0xb9 })[letter] ?? letter.charCodeAt(0) - (letter > '\x7f' ? 0x350 : 0),
    ),
  )

test('a teacher makes a group, and fills it by hand, from a file and from Moodle', async ({
  device,
  startServer,
}) => {
  const [server, moodle] = [await startServer({ FETCH_ALLOW: '127.0.0.1' }), await startMoodleFake()]
  const page = await openAs(await device(), await createAccount(server.origin), '/groups')
  await expect(heading(page, 'Групп пока нет')).toBeVisible()
  await button(page, 'Новая группа').click()
  await press(page, 'Создать')
  await expect(dialog(page)).toContainText('Пожалуйста, укажите название группы')
  await field(page, 'Название').fill('7 Б')
  await press(page, 'Создать')
  await expect(heading(page, 'В группе пока никого нет')).toBeVisible()
  await inspectBoth(page, 'group-empty')

  async function add(name: string, surname: string, email: string) {
    for (const [label, value] of [
      ['Имя', name],
      ['Фамилия', surname],
      ['Email', email],
    ])
      await field(page, label).fill(value)
    await press(page, 'Добавить')
  }
  await button(page, 'Добавить участника').click()
  await add('Ян', '', 'li@school.example')
  await expect(dialog(page)).toContainText('Имя должно быть длиннее 3х букв')
  await add('Ян', 'Ли', 'li@school.example')
  await expect(items(page)).toHaveCount(1)
  await button(page, 'Добавить участника').click()
  await add('Двойник', '', 'LI@school.example')
  await expect(dialog(page)).toContainText('Участник с таким email уже существует')
  await press(page, 'Отмена')

  await button(page, 'Импортировать список').click()
  expect((await download(page, 'Скачать шаблон')).name).toBe('Участники.xlsx')
  const choose = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer })
  await choose(Buffer.from('%PDF-1.7'))
  await expect(dialog(page)).toContainText('Неверный тип файла')
  await inspectBoth(page, 'members-import')
  await choose(cp1251(CLASS))
  await expect(dialog(page)).toContainText(
    /Будет добавлено: 3.*ЁлкинОлег.*КимЛев.*по фамилии и имени.*7Ли Ян.*уже существует/,
  )
  for (const row of ['ЛевКим', 'КимЛев']) {
    await button(page, 'Поменять имя и фамилию местами').click()
    await expect(dialog(page)).toContainText(row)
  }
  await inspectBoth(page, 'members-preview')
  await press(page, 'Добавить 3 участников')
  await expect(items(page)).toHaveText([/Белова Анна Сергеевна/, /Ёлкин Олег/, /Ким Лев/, /Ли Ян/])

  await button(page, 'Импортировать список').click()
  await choose(Buffer.from('ФИО;Почта\nКим Лев;kim@school.example'))
  await expect(dialog(page)).toContainText(/Уже в группе и получат email: 1.*kim@school.example/)
  await inspect(page, 'members-emails')
  await press(page, 'Сохранить адреса')
  await expect(items(page).nth(2)).toContainText('kim@school.example')

  await button(page, 'Импортировать список').click()
  await page.getByRole('tab', { name: 'Из Moodle' }).click()
  await field(page, 'Адрес Moodle').fill(moodle.site)
  await field(page, 'Токен веб-службы').fill('wrong')
  await press(page, 'Найти мои курсы')
  await expect(dialog(page)).toContainText('Moodle не принял токен')
  await field(page, 'Токен веб-службы').fill('teacher')
  await press(page, 'Найти мои курсы')
  await field(page, 'Курс').selectOption('Физика, 1 курс')
  await inspectBoth(page, 'members-moodle')
  await press(page, 'Показать студентов')
  await expect(dialog(page)).toContainText(/Орлова Мария.*не студент курса/)
  await press(page, 'Добавить 3 участников')
  await expect(items(page)).toHaveCount(7)
  moodle.close()

  await field(page, 'Сортировка').selectOption('По email, Z–A')
  await page.reload()
  await expect(items(page).first()).toContainText('Ёлкин')
  await act(page, 'Ёлкин Олег', 'Изменить')
  await field(page, 'Фамилия').fill('Сосновский')
  await press(page, 'Сохранить')
  await tick(page, 'Сосновский Олег').check()
  await tick(page, 'Ли Ян').check()
  await inspectBoth(page, 'members')
  await button(page, 'Удалить').click()
  await press(page, 'Удалить')
  await expect(items(page)).toHaveCount(5)
  await act(page, '7 Б', 'Переименовать')
  await field(page, 'Название').fill('8 Б')
  await press(page, 'Сохранить')
  await expect(heading(page, '8 Б')).toBeVisible()
  expect((await download(page, 'Скачать с личными ссылками')).name).toBe('8 Б.xlsx')

  await button(page, 'English').click()
  await expect(button(page, 'Add a member')).toBeVisible()
  await inspect(page, 'members-en')
  await button(page, 'Русский').click()
  await page.getByRole('main').getByRole('link', { name: 'Группы' }).click()
  await expect(items(page)).toHaveText([/8 Б5.участников/])
  await inspectBoth(page, 'groups')
  await act(page, '8 Б', 'Удалить')
  await press(page, 'Удалить')
  await expect(heading(page, 'Групп пока нет')).toBeVisible()
})

test("a group's session admits its members by code, address, name and personal link", async ({
  device,
  server,
}) => {
  const teacher = await createAccount(server.origin)
  const id = await teacher.createGroup([
    'Анна Белова anna@school.example',
    'Иван Петров ivan@school.example',
    'Ян Ли li@school.example',
  ])
  await teacher.createDeck([question('Два и два?', ['=Четыре', 'Пять'])], 'Устный счёт')
  const page = await openAs(await device(), teacher, `/groups/${id}/members`)
  await button(page, 'Добавить участника').click()
  await field(page, 'Имя').fill('Алёна')
  await field(page, 'Фамилия').fill('Ким')
  await press(page, 'Добавить')
  await act(page, 'Петров Иван', 'Личная ссылка')
  const personalLink = await field(page, 'Личная ссылка').inputValue()
  await page.keyboard.press('Escape')
  const code = await button(page, /^Код \d{4} \d{4}$/).innerText()
  await button(page, code).click()
  await inspectBoth(page, 'group-code')
  await page.keyboard.press('Escape')

  const anna = await device(PHONE)
  await anna.goto('/join')
  await anna.getByRole('textbox').fill(code.replace('Код ', ''))
  await anna.keyboard.press('Enter')
  await expect(anna.getByText('Сейчас открытых сессий нет')).toBeVisible()

  await link(page, 'Презентации').click()
  await button(page, 'Добавить из библиотеки').click()
  await tick(page, 'Устный счёт').check()
  await press(page, 'Добавить (1)')
  await expect(items(page)).toHaveCount(1)
  await inspectBoth(page, 'group-decks')
  await button(page, 'Запустить «Устный счёт»').click()
  await page.waitForURL(/\/room\/\d+$/)

  async function enter(phone, email: string) {
    await field(phone, 'Email или фамилия и имя').fill(email)
    await button(phone, 'Присоединиться').click()
  }
  await anna.getByRole('link', { name: /Устный счёт/ }).click({ timeout: 15_000 })
  await enter(anna, '')
  await expect(anna.getByRole('alert')).toHaveText('Введите фамилию и имя или email целиком')
  await enter(anna, 'stranger@school.example')
  await expect(anna.getByRole('alert')).toHaveText('Данного email нет в списке участников')
  await inspect(anna, 'phone-member')
  await enter(anna, 'Anna@school.example')
  await expect(anna.getByRole('banner')).toContainText('Анна Белова')

  const ivan = await device(PHONE)
  await ivan.goto(personalLink)
  await expect(ivan.getByText('Здравствуйте, Иван Петров!')).toBeVisible()
  await inspect(ivan, 'phone-group')
  await ivan.getByRole('link', { name: /Устный счёт/ }).click()
  await button(ivan, 'Присоединиться').click()
  await expect(ivan.getByRole('banner')).toContainText('Иван Петров')

  const newPhone = await device(PHONE)
  await newPhone.goto(anna.url())
  await enter(newPhone, 'anna@school.example')
  await expect(newPhone.getByRole('alert')).toContainText('Под этим именем уже вошли')
  await button(page, /^Участников: /).click()
  await button(page, /^Освободить место.*Анна Белова$/).click()
  await expect(field(anna, 'Email или фамилия и имя')).toBeVisible()
  await inspect(page, 'room-members')
  await enter(newPhone, 'anna@school.example')
  await expect(newPhone.getByRole('banner')).toContainText('Анна Белова')

  await newPhone.goto(personalLink)
  await newPhone.getByRole('link', { name: /Устный счёт/ }).click()
  await button(newPhone, 'Присоединиться').click()
  await expect(newPhone.getByRole('banner')).toContainText('Иван Петров')

  await enter(anna, 'Ким Анна')
  await expect(anna.getByRole('alert')).toContainText('Такого имени в списке нет')
  await enter(anna, 'ким алена')
  await expect(anna.getByRole('banner')).toContainText('Алёна Ким')

  await page.goto(`/groups/${id}`)
  await link(page, 'Отчёт').click()
  await expect(heading(page, 'Устный счёт')).toBeVisible()
  await inspectBoth(page, 'group-session-report')
  await link(page, 'Журнал').click()
  await expect(page.getByRole('table').locator('tbody tr')).toHaveCount(4)
  await expect(page.getByRole('table').getByRole('cell').getByRole('link')).toHaveCount(3)

  await page.goto('/library')
  await button(page, 'Выбрать режим запуска «Устный счёт»').click()
  await page.getByRole('menuitem', { name: 'Для группы' }).click()
  await page.getByRole('radio', { name: 'Отложенный запуск' }).check()
  await inspectBoth(page, 'launch-group')
  await press(page, 'Продолжить')
  await press(page, 'Получить ссылку')
  await page.waitForURL(/\/room\/\d+$/)

  await page.goto(`/groups/${id}`)
  await expect(items(page)).toHaveText([/Группа: 7 Б · Отложенный/, /Группа: 7 Б · С ведущим/])
  await items(page).last().getByRole('checkbox').check()
  await inspectBoth(page, 'group-sessions')
  await button(page, 'Удалить').click()
  await press(page, 'Удалить навсегда')
  await expect(items(page)).toHaveCount(1)
  await expect(ivan.getByText('Сессии с таким кодом нет')).toBeVisible()
})

import { strFromU8, unzipSync } from 'fflate'
import { expect } from 'playwright/test'
import { startSocialFake } from '#e2e/fakes/social.ts'
import { createAccount, createMailedAccount, newEmail, PASSWORD } from '#e2e/harness/api.ts'
import { button, field, heading, inspect, openAs, resize, test } from '#e2e/harness/browser.ts'
import { dialog, inspectBoth, link } from '#e2e/harness/lists.ts'
import { startSmtp } from '#e2e/harness/smtp.ts'
import { download } from '../harness/downloads.ts'

async function fill(page, values: Record<string, string>, action: string) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value)
  await button(page, action).click()
}

async function myData(page) {
  const { content } = await download(page, 'Скачать мои данные')
  return JSON.parse(strFromU8(unzipSync(content)['account.json']))
}

test('a teacher changes the profile, the address and the password, recovers it, and leaves', async ({
  device,
  startServer,
}) => {
  const smtp = await startSmtp()
  const server = await startServer({ SMTP_URL: smtp.url })
  const me = await createMailedAccount(server.origin, smtp, 'Мария')
  const page = await openAs(await device(), me, '/account')
  const elsewhere = await openAs(await device(), me, '/help')
  const follow = (email: string) => page.goto(server.origin + new URL(smtp.to(email).link).pathname)
  await expect(page).toHaveURL(/\/account\/main$/)

  await field(page, 'Формат использования').selectOption('Преподаватель в вузе')
  await field(page, 'Язык').selectOption('English')
  await fill(page, { Имя: 'Мария Орлова' }, 'Сохранить')
  await expect(heading(page, 'My profile')).toBeVisible()
  await page.reload()
  await expect(field(page, 'Usage format')).toHaveValue('university')
  await inspect(page, 'account-en')
  await button(page, 'Русский').click()
  await expect(field(page, 'Язык')).toHaveValue('ru')
  await inspectBoth(page, 'account')

  const email = newEmail()
  await button(page, 'Сменить адрес').click()
  await fill(page, { 'Новый email': email, 'Текущий пароль': PASSWORD }, 'Отправить ссылку')
  await expect(dialog(page)).toBeHidden()
  await follow(email)
  await expect(heading(page, 'Адрес подтверждён')).toBeVisible()
  await link(page, 'Перейти в профиль').click()

  await link(page, 'Уведомления').click()
  const byMail = page
    .getByRole('group', { name: 'Со мной поделились презентацией' })
    .getByRole('switch', { name: 'По почте' })
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === 'PATCH'),
    byMail.uncheck(),
  ])
  await page.reload()
  await expect(byMail).not.toBeChecked()
  await inspectBoth(page, 'account-notifications')

  await link(page, 'Смена пароля').click()
  await fill(page, { 'Повторите пароль': 'x' }, 'Сохранить')
  await expect(page.getByRole('main')).toContainText(
    /Введите текущий пароль.*Введите новый пароль.*Пароли не совпадают/,
  )
  const change = (old: string, next: string) =>
    fill(page, { 'Текущий пароль': old, 'Новый пароль': next, 'Повторите пароль': next }, 'Сохранить')
  await change(PASSWORD, PASSWORD)
  await expect(page.getByText('Новый пароль должен отличаться от текущего')).toBeVisible()
  await inspectBoth(page, 'account-password')
  await change(PASSWORD, 'второй пароль')
  await expect(page.getByText('Пароль изменён')).toBeVisible()
  await elsewhere.reload()
  await expect(heading(elsewhere, 'Вход')).toBeVisible()

  await button(page, 'Выйти').click()
  await field(page, 'Email').fill(email)
  await link(page, 'Забыли пароль?').click()
  await expect(heading(page, 'Восстановление пароля')).toBeVisible()
  await inspectBoth(page, 'recovery')
  await button(page, 'Отправить ссылку').click()
  await expect(heading(page, 'Проверьте почту')).toBeVisible()
  await follow(email)
  await fill(page, { Пароль: 'третий пароль', 'Повторите пароль': 'третий пароль' }, 'Сохранить и войти')
  await link(page, 'Мой профиль').click()

  expect(await myData(page)).toMatchObject({
    email,
    name: 'Мария Орлова',
    notificationSettings: { shared: { mail: false } },
  })
  // On a small phone the dialog scrolls under its buttons, and the refusal has to come out from there.
  const size = page.viewportSize()
  await resize(page, { width: 320, height: 568 })
  await button(page, 'Удалить аккаунт').click()
  await fill(page, { 'Текущий пароль': PASSWORD }, 'Удалить навсегда')
  const refusal = dialog(page).getByRole('alert')
  await expect(refusal).toContainText('Неверный пароль')
  await expect
    .poll(async () => {
      const [alert, cancel] = [await refusal.boundingBox(), await button(page, 'Отмена').boundingBox()]
      return cancel.y - alert.y - alert.height
    })
    .toBeGreaterThanOrEqual(0)
  await resize(page, size)
  await expect(dialog(page)).toContainText(
    /В чужих сессиях.*сотрутся.*Сохранятся ваши данные и результаты в группах/,
  )
  await inspectBoth(page, 'account-delete')
  await fill(page, { 'Текущий пароль': 'третий пароль' }, 'Удалить навсегда')
  await expect(heading(page, 'Вход')).toBeVisible()
  await follow(email)
  await expect(heading(page, 'Ссылка недействительна или устарела')).toBeVisible()
  await smtp.close()
})

test('VK ID and Yandex ID sign people in, and join an account only from inside it', async ({
  device,
  startServer,
}) => {
  const fake = await startSocialFake()
  const server = await startServer(fake.settings)
  const { publicUrl } = await (await fetch(`${server.origin}/api/server`)).json()
  const page = await device({ baseURL: publicUrl })
  const anna = { id: '1', first: 'Анна', last: 'Белова', email: newEmail() }
  async function refused(provider: string, person, reason: string) {
    fake.person = person
    await link(page, provider).click()
    await expect(page.getByRole('main')).toContainText(reason)
    await link(page, 'Вернуться ко входу').click()
  }

  await page.goto('/?utm_source=poster&ref=friend')
  await expect(link(page, 'VK ID')).toBeVisible()
  await inspectBoth(page, 'sign-in-social')
  await refused('VK ID', null, 'Вы не разрешили доступ')
  await refused('Яндекс ID', { ...anna, email: undefined }, 'нет email, поэтому авторизация невозможна')
  await refused(
    'VK ID',
    { ...anna, email: (await createAccount(server.origin)).user.email },
    'Аккаунт с таким email уже есть',
  )

  fake.person = anna
  await page.goto('/account/main')
  await link(page, 'VK ID').click()
  await expect(field(page, 'Имя')).toHaveValue('Анна Белова')
  expect(await myData(page)).toMatchObject({ utm: { utm_source: 'poster' }, ref: 'friend' })
  await button(page, 'Отключить VK ID').click()
  await expect(page.getByText('Это ваш единственный способ входа')).toBeVisible()
  fake.person = { ...anna, id: 'ya-1', email: newEmail() }
  await button(page, 'Подключить Яндекс ID').click()
  await button(page, 'Продолжить').click()
  await button(page, 'Отключить Яндекс ID').scrollIntoViewIfNeeded()
  await inspectBoth(page, 'account-social')

  await button(page, 'Выйти').click()
  await link(page, 'Яндекс ID').click()
  await expect(heading(page, 'Здравствуйте, Анна Белова!')).toBeVisible()
  await page.goto('/login/vk')
  await expect(heading(page, 'Здравствуйте, Анна Белова!')).toBeVisible()
  fake.close()
})

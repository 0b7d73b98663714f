import { expect } from 'playwright/test'
import { startSocialFake } from '../fakes/social.ts'
import { createMailedAccount, newEmail, PASSWORD } from '../harness/api.ts'
import { button, field, heading, test } from '../harness/browser.ts'
import { link, press } from '../harness/lists.ts'
import { startSmtp } from '../harness/smtp.ts'
import { look, lookAtDialog, lookAtPath } from './look.ts'

test('signing in, and the account', async ({ device, startServer }) => {
  const [smtp, social] = [await startSmtp(), await startSocialFake()]
  const server = await startServer({ ...social.settings, SMTP_URL: smtp.url })
  const page = await device({ baseURL: server.origin.replace('127.0.0.1', 'classroom.test') })
  const mailed = async (email) => {
    await expect.poll(() => smtp.to(email).link).toBeDefined()
    return smtp.to(email).link
  }

  await lookAtPath(page, 'not-found', '/no/such/page')
  await lookAtPath(page, 'sign-in', '/login')
  await button(page, 'Войти').click()
  await look(page, 'sign-in-errors')
  await lookAtPath(page, 'sign-in-vk-failed', '/login/vk')
  await lookAtPath(page, 'sign-in-yandex-failed', '/login/yandex')
  await lookAtPath(page, 'sign-up', '/signup')
  const newcomer = newEmail()
  await field(page, 'Имя').fill('Олег')
  await field(page, 'Email').fill(newcomer)
  await button(page, 'Зарегистрироваться').click()
  await expect(heading(page, 'Проверьте почту')).toBeVisible()
  await look(page, 'sign-up-mailed')
  await lookAtPath(page, 'set-password', await mailed(newcomer))

  const { user } = await createMailedAccount(server.origin, smtp, 'Мария Константинопольская')
  await lookAtPath(page, 'recovery', '/recovery')
  await field(page, 'Email').fill(user.email)
  await button(page, 'Отправить ссылку').click()
  await expect.poll(() => smtp.to(user.email).link).toContain('/recovery/')
  await look(page, 'recovery-mailed')
  await lookAtPath(page, 'recovery-password', smtp.to(user.email).link)
  for (const name of ['Пароль', 'Повторите пароль']) await field(page, name).fill(PASSWORD)
  await button(page, 'Сохранить и войти').click()
  await expect(link(page, 'Мой профиль')).toBeVisible()

  await lookAtPath(page, 'operator-claim', /\/operator\/\S+/.exec(server.output)[0])
  await lookAtPath(page, 'account-password', '/account/password')
  await lookAtPath(page, 'account-notifications', '/account/notifications')
  await lookAtPath(page, 'account', '/account')
  await lookAtDialog(page, 'account-connect', () => button(page, 'Подключить VK ID').click())
  await lookAtDialog(page, 'account-delete', () => button(page, 'Удалить аккаунт').click())
  await button(page, 'Сменить адрес').click()
  await look(page, 'account-email')
  const email = newEmail()
  await field(page, 'Новый email').fill(email)
  await field(page, 'Текущий пароль').fill(PASSWORD)
  await press(page, 'Отправить ссылку')
  await lookAtPath(page, 'account-email-confirmed', await mailed(email))
  smtp.close()
  social.close()
})

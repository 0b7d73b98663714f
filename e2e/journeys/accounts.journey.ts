import { expect } from 'playwright/test'
import { signOut } from '#schema/api/auth.ts'
import { Caller, createAccount, newEmail, PASSWORD } from '../harness/api.ts'
import { button, field, heading, inspect, openAs, PHONE, test } from '../harness/browser.ts'
import { startSmtp } from '../harness/smtp.ts'

const storedToken = (page) => page.evaluate(() => JSON.parse(localStorage['rostra.sign-in']).accessToken)

test('a guest is sent to sign in, told what is wrong, and brought back', async ({ device, server }) => {
  const { user } = await createAccount(server.origin)
  const page = await device()
  await page.goto('/')
  await expect(page).toHaveURL('/login')
  await page.goto('/library')
  await expect(page).toHaveURL('/login?redirect=%2Flibrary')
  await expect(page).toHaveTitle('Вход · Ростра')

  for (const [email, password, message] of [
    ['nobody', PASSWORD, 'Неверный формат email'],
    [newEmail(), PASSWORD, 'Пользователя с таким email нет'],
    [user.email, 'not this one', 'Неверный пароль'],
  ]) {
    await field(page, 'Email').fill(email)
    await field(page, 'Пароль').fill(password)
    await button(page, 'Войти').click()
    await expect(page.getByText(message)).toBeVisible()
  }
  await inspect(page, 'sign-in')
  await field(page, 'Пароль').fill(PASSWORD)
  const request = page.waitForRequest('**/api/sign-in')
  await button(page, 'Войти').click()
  expect((await request).headers().fingerprint).toBe(
    await page.evaluate(() => JSON.parse(localStorage['rostra.fingerprint'])),
  )
  await expect(page).toHaveTitle('Библиотека · Ростра')

  for (const path of ['/signup', '/login?redirect=//other.example', '/library?id_tariff=6']) {
    await page.goto(path)
    await expect(page).toHaveURL('/')
  }
  await page.goto('/no/such/page')
  await expect(heading(page, 'Страница не найдена')).toBeVisible()
  await inspect(page, 'not-found')
})

test('in English on a phone, sign-up checks each field, goes through the mail, and keeps the language', async ({
  device,
  startServer,
}) => {
  const smtp = await startSmtp()
  const server = await startServer({ SMTP_URL: smtp.url, SIGNUP_DOMAINS: 'example.org' })
  const page = await device({ ...PHONE, baseURL: server.origin })
  // The participants' pages are an app of their own, and a later address does not wipe what an earlier one said.
  await page.goto('/join?utm_source=blog')
  await expect(field(page, 'Код сессии')).toBeVisible()
  await page.goto('/signup?ref=friend')
  await button(page, 'English').click()
  await button(page, 'Sign up').click()
  await expect(page.getByText('Enter your name')).toBeVisible()
  await expect(page.getByText('Invalid email format')).toBeVisible()
  await inspect(page, 'sign-up-phone-en')
  await field(page, 'Name').fill('<img src=x onerror=alert(1)>')
  await field(page, 'E-mail').fill('someone@other.example')
  await button(page, 'Sign up').click()
  await expect(page.getByText('This e-mail is not supported')).toBeVisible()
  await field(page, 'E-mail').fill(newEmail())
  const request = page.waitForRequest('**/api/sign-up')
  await button(page, 'Sign up').click()
  expect((await request).postDataJSON()).toMatchObject({
    utm: { utm_source: 'blog' },
    ref: 'friend',
    id_tariff: 5,
  })
  await expect(heading(page, 'Check your inbox')).toBeVisible()

  // The link has the server's public name: another origin, which is plain HTTP and knows no language yet.
  await page.goto(/http\S+/.exec(smtp.letters[0].text)[0])
  await smtp.close()
  await button(page, 'English').click()
  await field(page, 'Password').fill('12345')
  await button(page, 'Save and sign in').click()
  await expect(page.getByText('Password must be at least 6 characters')).toBeVisible()
  await expect(page.getByText('Passwords are not equal')).toBeVisible()
  await field(page, 'Password').fill(PASSWORD)
  await field(page, 'Repeat the password').fill(PASSWORD)
  await button(page, 'Save and sign in').click()
  await expect(heading(page, 'Hello, <img src=x onerror=alert(1)>!')).toBeVisible()

  await page.evaluate(() => localStorage.clear())
  await page.reload()
  await expect(page).toHaveTitle('Home · Rostra')
  await inspect(page, 'home-phone-en')
  await button(page, 'Menu').click()
  await button(page, 'Русский').click()
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru')
  await inspect(page, 'menu-phone')
})

test('an invalid link says so, and leads to sign-in after 5 seconds', async ({ device }) => {
  const page = await device()
  await page.clock.install()
  await page.goto('/signup/not-a-token')
  await expect(heading(page, 'Ссылка недействительна или устарела')).toBeVisible()
  await page.clock.fastForward(5000)
  await expect(page).toHaveURL('/login')
})

test("a closed server takes no accounts, except through the operator's link", async ({
  device,
  startServer,
}) => {
  const server = await startServer({ SIGNUP: 'closed' })
  const page = await device({ baseURL: server.origin })
  await page.goto('/signup')
  await expect(page.getByText('Регистрация на этом сервере закрыта')).toBeVisible()

  await expect.poll(() => server.output).toMatch(/\/operator\/\S+\n/)
  await page.goto(/http\S+\/operator\/\S+/.exec(server.output)[0])
  await page.getByRole('link', { name: 'Зарегистрироваться' }).click()
  await field(page, 'Имя').fill('Директор')
  await field(page, 'Email').fill(newEmail())
  await button(page, 'Зарегистрироваться').click()
  await field(page, 'Пароль').fill(PASSWORD)
  await field(page, 'Повторите пароль').fill(PASSWORD)
  await button(page, 'Сохранить и войти').click()
  await button(page, 'Стать оператором').click()
  await expect(heading(page, 'Вы — оператор этого сервера')).toBeVisible()
})

test('a 401 gets one refresh and one retry; a failed network signs nobody out; a refused refresh does', async ({
  device,
  server,
}) => {
  const page = await openAs(await device(), await createAccount(server.origin), '/groups')
  await expect(heading(page, 'Групп пока нет')).toBeVisible()
  const calls = []
  page.on(
    'request',
    (request) => /api\/(?!notifications)/.test(request.url()) && calls.push(new URL(request.url()).pathname),
  )
  await page.route(
    '**/api/presentationswfolders*',
    (route) => route.continue({ headers: { authorization: 'Bearer stale' } }),
    { times: 1 },
  )
  await page.getByRole('link', { name: 'Библиотека' }).click()
  await expect
    .poll(() => calls)
    .toEqual(['/api/presentationswfolders', '/api/refresh_token', '/api/presentationswfolders'])

  await page.route('**/api/**', (route) => route.abort())
  await page.reload()
  await expect(page.getByText('Сервер сейчас недоступен')).toBeVisible()
  await page.unrouteAll()

  await expect(heading(page, 'Презентаций пока нет')).toBeVisible()

  await new Caller(server.origin, await storedToken(page)).call(signOut, {})
  await page.getByRole('link', { name: 'Сессии' }).click()
  await expect(page).toHaveURL('/login?redirect=%2Froom')
  await expect(page.getByText('Срок действия авторизации истёк')).toBeVisible()
})

test('tabs that open at once stay signed in, and signing out in one signs out all', async ({
  device,
  server,
}) => {
  const first = await openAs(await device(), await createAccount(server.origin), '/')
  const tabs = [first, await first.context().newPage(), await first.context().newPage()]
  for (const _ of [1, 2]) {
    await Promise.all(tabs.map((tab) => tab.goto('/library')))
    for (const tab of tabs) await expect(heading(tab, 'Презентаций пока нет')).toBeVisible()
  }
  await button(first, 'Выйти').click()
  await expect(first).toHaveURL('/login')
  await expect(heading(tabs[1], 'Вход')).toBeVisible()
  await first.reload()
  await expect(heading(first, 'Вход')).toBeVisible()
})

test('the dark theme is remembered', async ({ device, server }) => {
  const page = await openAs(await device(), await createAccount(server.origin), '/library')
  await button(page, 'Тёмная тема').click()
  await page.reload()
  await expect(heading(page, 'Презентаций пока нет')).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark')
  await inspect(page, 'library-empty-dark')
})

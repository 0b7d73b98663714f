import { expect, type Page } from 'playwright/test'
import { question } from '../harness/api.ts'
import { button, field, heading, inspect, joinAs, openAs, PHONE, test } from '../harness/browser.ts'
import { openClassroom, option } from '../harness/classroom.ts'
import { alone, clickAt, colorAt, slideText, strip, together } from '../harness/editor.ts'
import { ELEMENT_SLIDES } from '../harness/every-element.ts'
import { content, words } from '../harness/slides.ts'

const formula = (page: Page, tex: string) => page.getByRole('img', { name: tex, exact: true })
const preview = (page: Page) => page.getByRole('complementary', { name: 'Предпросмотр формулы' })

/** The chunks for formulas and code that a page asks for from now on. */
function watchChunks(page: Page): string[] {
  const chunks: string[] = []
  page.on('request', (request) => chunks.push(...(/mathjax|highlighter|Notation/.exec(request.url()) ?? [])))
  return chunks
}

test('formulas are written in a question and on a slide, and prices load nothing', async ({
  device,
  server,
}) => {
  const drafts = [question('$5 или $10?', ['=5$ и 10$', 'нет']), content(words('От $5 до $10'))]
  const { page, slides, elements } = await alone({ device, server }, drafts)
  const chunks = watchChunks(page)
  await page.reload()
  await expect(field(page, 'Вопрос')).toHaveValue('$5 или $10?')
  await inspect(page, 'prices')
  expect(chunks).toEqual([])
  const kept = await (await page.request.get('/sw.js')).text()
  expect(kept.match(/assets\/(mathjax|highlighter|Notation|app)-[\w-]+\.js/g)).toEqual([
    expect.stringContaining('app'),
  ])

  await field(page, 'Вопрос').fill('Чему равно ')
  await button(page, 'Формула').click()
  await page.keyboard.type('\\foo')
  await expect(preview(page)).toContainText('В формулах нет команды \\foo')
  for (let left = 4; left > 1; left--) await page.keyboard.press('Backspace')
  await page.keyboard.press('Shift+ArrowLeft')
  await page.keyboard.type('v_{ср}=')
  await button(page, 'Дробь').click()
  await page.keyboard.type('2s')
  await expect(formula(page, 'v_{ср}=\\frac{2s}{b}')).toBeVisible()
  await inspect(page, 'formula-typed')
  await field(page, 'Вариант B').fill('$\\sqrt{2}$ или `a != b`')
  await page.keyboard.press('Escape')
  await field(page, 'Заметки докладчика').click()
  await expect(preview(page)).toBeHidden()
  await expect(page.getByRole('main').locator('[aria-label^="v_"] text')).toHaveText(['с', 'р'])
  await inspect(page, 'formula-shown')
  expect(JSON.stringify(await slides())).toContain(JSON.stringify('Чему равно $v_{ср}=\\frac{2s}{b}$'))

  await strip(page).nth(1).click()
  await button(page, 'Формула').click()
  await expect(slideText(page)).toHaveText('$$x^2$$')
  await page.keyboard.type('\\color{red}\\rule[-1em]{4em}{2em}')
  await inspect(page, 'formula-in-text')
  await page.keyboard.press('Escape')
  await expect.poll(() => colorAt(page, [640, 380])).toEqual([255, 0, 0])
  expect(await elements(1)).toHaveLength(2)
  expect(chunks).not.toContain('highlighter')
})

test('two people type in one code block, with Tab and Enter', async ({ device, server }) => {
  const { mine, theirs, sockets, elements } = await together({ device, server }, [content()])
  const code = (page: Page) => page.getByRole('textbox', { name: 'Блок кода' })
  await button(mine, 'Блок кода').click()
  await mine.keyboard.type('def f(x):\nif x != 0:\nreturn "да"\n')
  await mine.keyboard.press('Shift+Tab')
  await mine.keyboard.type('return 1')
  const typed = 'def f(x):\n    if x != 0:\n        return "да"\n    return 1'
  await expect(code(mine)).toHaveValue(typed)
  await expect.poll(() => colorAt(theirs, [900, 500])).toEqual([0x17, 0x1a, 0x24])

  await clickAt(theirs, [900, 195], { clickCount: 2 })
  await expect(code(theirs)).toHaveValue(typed)
  await sockets.cut()
  await theirs.keyboard.press('Tab')
  await theirs.keyboard.type('# знак')
  await mine.keyboard.type('0')
  await sockets.restore()
  const merged = `${typed.replace(':', ':   # знак')}0`
  for (const page of [mine, theirs]) await expect(code(page)).toHaveValue(merged)
  await mine.keyboard.press('Shift+Home')
  await inspect(mine, 'code-typed')

  await mine.keyboard.press('Escape')
  await expect(code(mine)).toBeHidden()
  await field(mine, 'Язык').selectOption('Pascal')
  await field(mine, 'Тема').selectOption('Светлая')
  await expect.poll(() => colorAt(theirs, [900, 500])).toEqual([0xf4, 0xf5, 0xf9])
  expect(await elements()).toMatchObject([{ source: merged, language: 'pascal', scheme: 'light' }])
})

test('formulas and code reach the projector and the phone', async ({ device, server }) => {
  const long = '(a+b)^3 = a^3 + 3a^2b + 3ab^2 + b^3 + \\sqrt{a^2+b^2}'
  const drafts = [
    question('Solve $$\\begin{cases}x+y=3\\\\x-y=1\\end{cases}$$ for $x$.', [
      '=$\\frac{4}{2}$',
      `$${long}$`,
      '$\\frac{1}{$',
      '$\\ce{H2SO4}$',
    ]),
    question(
      'What does `f(2)` print?\n```python\ndef f(n):\n    for i in range(n):\n        print("$i$", i != 1)  # twice\n```',
      ['=`True`', '```js\nlet a = 1\nlet b = 2\n```'],
    ),
    ELEMENT_SLIDES.notation,
    {
      type: 'wheel',
      title: 'Spin',
      options: ['$\\frac{\\pi}{2}$', '$x^2+1$', 'Plain'].map((text) => ({ text, correct: false })),
    },
  ]
  const { projector, link } = await openClassroom({ device, server }, drafts, {
    language: 'en',
    settings: { countdown: false },
  })
  const phone = await joinAs(await device({ ...PHONE, viewport: { width: 320, height: 640 } }), link, 'Аня')
  const both = async (name: string) => {
    await inspect(projector, `${name}-projector`)
    await inspect(phone, `${name}-phone`)
  }
  const next = () => button(projector, 'Next').click()
  await button(projector, 'Start').click()

  for (const page of [projector, phone]) {
    await expect(formula(page, long)).toBeVisible()
    await expect(page.getByRole('main').getByText('$\\frac{1}{$')).toBeVisible()
  }
  await both('formulas')
  await phone
    .getByRole('button')
    .filter({ has: formula(phone, '\\frac{4}{2}') })
    .click()
  await expect(projector.getByRole('img', { name: 'Right answer' })).toBeVisible()
  await both('formulas-revealed')
  await next()

  for (const page of [projector, phone])
    await expect(page.getByRole('main').getByText('def', { exact: true })).toHaveCSS(
      'color',
      'rgb(255, 143, 163)',
    )
  await expect(phone.getByRole('main').getByText('"$i$"')).toBeVisible()
  await both('listing')
  await option(phone, 'True').click()
  await expect(projector.getByRole('img', { name: 'Right answer' })).toBeVisible()
  await next()

  await expect(phone.getByText('def mean(values):')).toBeAttached()
  await both('notation')
  await next()
  await expect(projector.locator('foreignObject svg')).toHaveCount(2)
  await both('wheel')
})

test('a room with only prices loads nothing for formulas', async ({ device, server }) => {
  const drafts = [question('$5 или $10?', ['=$5', '10$'])]
  const { projector, link } = await openClassroom({ device, server }, drafts, {
    settings: { countdown: false },
  })
  const phone = await device(PHONE)
  const chunks = [watchChunks(projector), watchChunks(phone)]
  await projector.reload()
  await joinAs(phone, link, 'Аня')
  await button(projector, 'Начать').click()
  for (const page of [projector, phone]) await expect(heading(page, '$5 или $10?')).toBeVisible()
  await option(phone, '\\$5').click()
  await expect(heading(phone, 'Верно!')).toBeVisible()
  expect(chunks).toEqual([[], []])
})

test('a phone that could not fetch the formulas answers from their source, and fetches them later', async ({
  device,
  server,
}) => {
  const drafts = [question('Корень $x^2=4$?', ['=два', 'три']), question('Корень $x^3=8$?', ['=два', 'три'])]
  const { projector, link } = await openClassroom({ device, server }, drafts, {
    settings: { countdown: false },
  })
  const phone = await device(PHONE)
  await phone.clock.install()
  await phone.route(/mathjax/, (route) => route.abort())
  const failed = phone.waitForEvent('requestfailed')
  await joinAs(phone, link, 'Аня')
  await failed
  await button(projector, 'Начать').click()
  await expect(heading(phone, 'Корень $x^2=4$?')).toBeVisible()
  await option(phone, 'два').click()
  await expect(heading(phone, 'Верно!')).toBeVisible()

  await phone.unrouteAll()
  await phone.clock.fastForward(10_000)
  await button(projector, 'Далее').click()
  await expect(formula(phone, 'x^3=8')).toBeVisible()
})

test('an editor that has shown a formula shows it with no server', async ({ device, startServer }) => {
  const server = await startServer({})
  const { account, id } = await alone({ device, server }, [question('Корень $x^2=4$?', ['=два', 'три'])])
  const page = await openAs(await device({ serviceWorkers: 'allow' }), account, `/editor/${id}`)
  const typeset = page.getByRole('main').locator('[aria-label="x^2=4"]')
  await expect(typeset).toBeVisible()
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  const kept = () =>
    page.evaluate(async () => (await (await caches.open('notation')).keys()).map(({ url }) => url).sort())
  await expect
    .poll(kept)
    .toEqual(
      [/Notation.*\.(js|css)$/, /Notation.*\.(js|css)$/, /mathjax/].map((name) =>
        expect.stringMatching(name),
      ),
    )
  await server.stop()
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')

  await page.reload()
  await expect(typeset).toBeVisible()
})

// What a person at the editor feels, measured in Chromium.
import type { Browser, Page } from 'playwright'
import { SLIDE_SIZE } from '#schema/elements/frame.ts'
import { type Account, PASSWORD } from '../harness/api.ts'
import { DRAGGED } from './decks.ts'

const nextFrames = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))

/** A browser profile that is signed in, and has nothing cached. */
export async function newProfile(browser: Browser, { origin, user }: Account): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  })
  await context.request.post(`${origin}/api/sign-in`, { data: { email: user.email, password: PASSWORD } })
  return context.newPage()
}

/** The page's own time when the first slide is painted, the deck is in step with the server, and a task can run. */
async function editableAt(page: Page): Promise<number> {
  await page.waitForFunction(
    () =>
      document.querySelector('#slide-canvas canvas') &&
      document.querySelector('[role=status][data-state=saved]'),
  )
  await nextFrames(page)
  return page.evaluate(() => performance.now())
}

/** From the start of navigation to the editor's address. */
export async function open(page: Page, origin: string, deckId: number): Promise<number> {
  await page.goto(`${origin}/editor/${deckId}`, { waitUntil: 'commit' })
  return editableAt(page)
}

/** From a click in the library, once that page has gone quiet. */
export async function openFromLibrary(page: Page, origin: string, deckId: number): Promise<number> {
  await page.goto(`${origin}/library`, { waitUntil: 'networkidle' })
  const clickedAt = await page.locator(`a[href="/editor/${deckId}"]`).evaluate((link: HTMLElement) => {
    const now = performance.now()
    link.click()
    return now
  })
  return (await editableAt(page)) - clickedAt
}

async function onScreen(page: Page, { x, y }: { x: number; y: number }): Promise<[number, number]> {
  const sheet = await page.locator('#slide-sheet').boundingBox()
  if (!sheet) throw new Error('The slide is not on the screen')
  return [sheet.x + (x * sheet.width) / SLIDE_SIZE.width, sheet.y + (y * sheet.height) / SLIDE_SIZE.height]
}

/** All that the page's main thread does for each step, up to the frame that shows it: script, layout and paint. */
async function workOf(page: Page, steps: number, step: (index: number) => Promise<void>): Promise<number[]> {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const busyMs = async () =>
    1000 *
    ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? Number.NaN)
  const work: number[] = []
  let before = await busyMs()
  for (let index = 0; index < steps; index++) {
    await step(index)
    await nextFrames(page)
    const after = await busyMs()
    work.push(after - before)
    before = after
  }
  return work
}

export async function dragWork(page: Page, frames: number): Promise<number[]> {
  const [x, y] = await onScreen(page, DRAGGED)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await nextFrames(page)
  const work = await workOf(page, frames, (at) =>
    page.mouse.move(x + 300 * Math.sin((at + 1) / 20), y + 150 * Math.sin((at + 1) / 13)),
  )
  await page.mouse.up()
  return work
}

/** Types in the first slide's title, and deletes every other letter. */
export async function typingWork(page: Page, keys: number): Promise<number[]> {
  await page.mouse.click(...(await onScreen(page, { x: 1000, y: 340 })))
  await page.getByRole('textbox', { name: 'Текст на слайде' }).waitFor()
  return workOf(page, keys, (at) => page.keyboard.press(at % 2 ? 'Backspace' : 'a'))
}

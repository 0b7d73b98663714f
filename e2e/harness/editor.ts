import { expect, type Page } from 'playwright/test'
import { listSlides } from '#schema/api/presentations.ts'
import { shareWith } from '#schema/api/sharing.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { SLIDE_SIZE } from '#schema/elements/frame.ts'
import { createAccount, question } from './api.ts'
import { button, controlSockets, openAs } from './browser.ts'

type Spot = [x: number, y: number]

export const saveState = (page: Page) => page.getByRole('banner').getByRole('status')
export const strip = (page: Page) => page.getByRole('button', { name: /^(Слайд|Slide) \d+:/ })
export const stripLabels = (page: Page) =>
  strip(page).evaluateAll((buttons) => buttons.map((each) => each.ariaLabel.replace(/^.*?: /, '')))
export const slideText = (page: Page) =>
  page.getByRole('textbox', { name: /^(Текст на слайде|Text on the slide)$/ })
export const tab = (page: Page, name: string) => page.getByRole('tab', { name })

export const storedSlides = async (account, presentation_id: number) =>
  (await account.call(listSlides, { query: { presentation_id } })).slides

export async function choose(page: Page, menu: string | RegExp, item: string): Promise<void> {
  await button(page, menu).click()
  await page.getByRole('menuitem', { name: item }).click()
  await expect(page.getByRole('menu')).toBeHidden()
}

/** Waits until Konva has drawn what changed, which is when the pointer can hit it. */
export const painted = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))

/** A point of the slide, on the screen. */
export async function onScreen(page: Page, [x, y]: Spot): Promise<Spot> {
  await painted(page)
  const sheet = await page.locator('#slide-sheet').boundingBox()
  return [sheet.x + (x * sheet.width) / SLIDE_SIZE.width, sheet.y + (y * sheet.height) / SLIDE_SIZE.height]
}

export async function clickAt(page: Page, spot: Spot, options: Parameters<Page['mouse']['click']>[2] = {}) {
  await page.mouse.click(...(await onScreen(page, spot)), options)
}

/** `midway` runs before the button is released. */
export async function drag(page: Page, from: Spot, to: Spot, midway?: () => Promise<unknown>): Promise<void> {
  await page.mouse.move(...(await onScreen(page, from)))
  await page.mouse.down()
  await page.mouse.move(...(await onScreen(page, to)), { steps: 6 })
  await midway?.()
  await page.mouse.up()
}

/** The colour that the editor shows at a point of the slide, through all its canvases. */
export async function colorAt(page: Page, spot: Spot): Promise<number[]> {
  const [x, y] = await onScreen(page, spot)
  return page.evaluate(
    (at) => {
      const probe = new OffscreenCanvas(1, 1).getContext('2d')
      for (const layer of document.querySelectorAll<HTMLCanvasElement>('#slide-canvas canvas')) {
        const { left, top, width } = layer.getBoundingClientRect()
        const scale = layer.width / width
        probe.drawImage(layer, Math.round((left - at.x) * scale), Math.round((top - at.y) * scale))
      }
      return [...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)]
    },
    { x, y },
  )
}

/** Sends the event that pasting or dropping something from another program would. */
export async function bring(
  page: Page,
  how: 'paste' | Spot,
  content: { text?: string; html?: string; file?: Buffer },
) {
  const at = how === 'paste' ? null : await onScreen(page, how)
  await page.evaluate(
    ({ at, text, html, bytes }) => {
      const data = new DataTransfer()
      if (text) data.setData('text/plain', text)
      if (html) data.setData('text/html', html)
      if (bytes) data.items.add(new File([new Uint8Array(bytes)], 'picture.png'))
      const init = { bubbles: true, cancelable: true }
      if (!at)
        return document.activeElement.dispatchEvent(
          new ClipboardEvent('paste', { ...init, clipboardData: data }),
        )
      const [clientX, clientY] = at
      document
        .elementFromPoint(clientX, clientY)
        .dispatchEvent(new DragEvent('drop', { ...init, clientX, clientY, dataTransfer: data }))
    },
    { at, text: content.text, html: content.html, bytes: content.file && [...content.file] },
  )
}

export async function upload(
  page: Page,
  control: string,
  buffer: Buffer,
  name = 'picture.png',
): Promise<void> {
  const choosing = page.waitForEvent('filechooser')
  await button(page, control).click()
  await (await choosing).setFiles({ name, mimeType: 'image/png', buffer })
}

function storedDeck(account, id: number, page: Page) {
  const slides = async () => {
    await expect(saveState(page)).toHaveText(/^(Сохранено|Saved)$/)
    return storedSlides(account, id)
  }
  return {
    slides,
    elements: async (index = 0) => (await slides())[index].contentSlide.map(({ element }) => element),
  }
}

/** A new user's new deck, open in the editor. `slides` and `elements` give what the server has, once it is saved. */
export async function alone({ device, server }, drafts: SlideDraft[], { language = 'ru', ...screen } = {}) {
  const account = await createAccount(server.origin, 'Мария', language)
  const id = await account.createDeck(drafts, 'Урок')
  const page: Page = await openAs(await device(screen), account, `/editor/${id}`)
  await expect(saveState(page)).toHaveText(/^(Сохранено|Saved)$/)
  return { account, id, page, ...storedDeck(account, id, page) }
}

/** One deck, open for its owner and for an editor whose sockets the test controls. */
export async function together({ device, server }, drafts = [question('Вопрос', ['=да', 'нет'])]) {
  const [owner, editor] = [
    await createAccount(server.origin, 'Мария'),
    await createAccount(server.origin, 'Олег'),
  ]
  const id = await owner.createDeck(drafts, 'Урок')
  await owner.call(shareWith, { body: { presentation_id: id, email: editor.user.email, role: 'editor' } })
  const [mine, theirs]: Page[] = [await device(), await device()]
  const sockets = await controlSockets(theirs)
  await openAs(mine, owner, `/editor/${id}`)
  await openAs(theirs, editor, `/editor/${id}`)
  for (const page of [mine, theirs]) await expect(saveState(page)).toHaveText('Сохранено')
  return { owner, editor, id, mine, theirs, sockets, ...storedDeck(owner, id, mine) }
}

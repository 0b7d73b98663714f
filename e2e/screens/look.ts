import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, type Page } from 'playwright/test'
import { accessibilityFaults } from '../harness/accessibility.ts'
import { button, resize, stillness } from '../harness/browser.ts'
import { isInterfaceText, isUntranslated } from './interface-texts.ts'
import { readPage } from './read-page.ts'
import { FOLDER, VIEWS } from './views.ts'

const LOADING = '.mantine-Skeleton-root:visible, .mantine-Loader-root:visible'
const OVERLAYS = '[role=dialog]:visible, [role=menu]:visible'

/** As if it were chosen in another tab. */
async function speak(page: Page, language: string): Promise<void> {
  await page.evaluate((language) => {
    localStorage['rostra.language'] = JSON.stringify(language)
    dispatchEvent(new StorageEvent('storage', { key: 'rostra.language' }))
  }, language)
  await expect(page.locator('html')).toHaveAttribute('lang', language)
}

export async function faultsOf(page: Page) {
  const { texts, sideways, dialogs } = await page.evaluate(readPage)
  const faults = [
    ...sideways.map((box) => `the ${box} overflows`),
    ...texts.filter(({ text }) => isUntranslated(text)).map(({ text }) => `untranslated: ${text}`),
    ...texts
      // Users' own words may end in an ellipsis: a name in a list, for one.
      .filter(({ text, fault }) => fault && (fault !== 'shortened' || isInterfaceText(text)))
      .map(({ text, fault }) => `${fault}: ${text.slice(0, 80)}`),
    ...(await accessibilityFaults(page)),
  ]
  return { faults: [...new Set(faults)], dialogs }
}

/** For a whole page the window is made taller: Playwright's own way lays the page out at another width on the way. */
async function photograph(page: Page, file: string, whole: boolean): Promise<void> {
  const size = page.viewportSize()
  const height = whole ? await page.evaluate(() => document.documentElement.scrollHeight) : 0
  if (height > size.height) await page.setViewportSize({ ...size, height })
  await page.screenshot({ path: join(FOLDER, file) })
  await page.setViewportSize(size)
}

interface Options {
  /** Opens a menu or a dialog anew for each size and language. The page is in Russian until `translate`. */
  open?(translate: () => Promise<void>): Promise<unknown>
  /** The screen is about waiting. */
  busy?: boolean
}

/** Checks and photographs the page's present state in every view, and leaves it in Russian, at its own size. */
export async function look(page: Page, name: string, { open, busy }: Options = {}): Promise<void> {
  const ownSize = page.viewportSize()
  const settle = async () => {
    await stillness(page)
    if (busy || (await page.locator(LOADING).count()) === 0) return
    await expect(page.locator(LOADING)).toHaveCount(0, { timeout: 60_000 })
    await stillness(page)
  }
  // A toast leaves by itself, at a moment of its own.
  await page
    .locator('.mantine-Notifications-root .mantine-Notification-closeButton')
    .evaluateAll((buttons) => buttons.map((each) => each.click()))
  await expect(page.locator('.mantine-Notifications-root .mantine-Notification-root')).toHaveCount(0)
  await page.mouse.move(0, 0)
  await settle()
  // A menu that led here is still fading.
  await expect(page.getByRole('menu')).toBeHidden()
  const overlays = open ? 1 : await page.locator(OVERLAYS).count()
  const seen = { name, path: new URL(page.url()).pathname, dialogs: [], faults: {} }
  await mkdir(FOLDER, { recursive: true })

  for (const [at, view] of VIEWS.entries()) {
    const isAlike = (other) => other?.size === view.size && other.language === view.language
    await page.emulateMedia({ colorScheme: view.scheme })
    if (!isAlike(VIEWS[at - 1])) {
      await resize(page, view.size)
      await open?.(() => speak(page, view.language))
      await speak(page, view.language)
    }
    await settle()
    await expect(page.locator(OVERLAYS), `${name} stays open at ${view.name}`).toHaveCount(overlays)
    const { faults, dialogs } = await faultsOf(page)
    seen.dialogs.push(...dialogs)
    seen.faults[view.name] = faults
    if (!process.env.CI) await photograph(page, `${name}.${view.name}.png`, overlays === 0)
    if (isAlike(VIEWS[at + 1])) continue
    if (open) await close(page)
    await speak(page, 'ru')
  }
  await resize(page, ownSize)
  await writeFile(join(FOLDER, `${name}.json`), JSON.stringify(seen))
  const faults = Object.entries(seen.faults).flatMap(([view, list]) => list.map((each) => `${view} ${each}`))
  expect.soft(faults, name).toEqual([])
}

/** Closes the topmost dialog or menu. */
export async function close(page: Page): Promise<void> {
  const open = await page.locator(OVERLAYS).count()
  await page.keyboard.press('Escape')
  await expect(page.locator(OVERLAYS)).toHaveCount(open - 1)
}

/** Looks at the dialog that `opening` brings up, and closes it. */
export async function lookAtDialog(page: Page, name: string, opening: () => Promise<unknown>): Promise<void> {
  const dialogs = page.getByRole('dialog')
  const before = await dialogs.count()
  await opening()
  await expect(dialogs).toHaveCount(before + 1)
  await look(page, name)
  await close(page)
}

/** Looks at what a path shows once it has loaded. */
export async function lookAtPath(page: Page, name: string, path: string): Promise<void> {
  await page.goto(path)
  await expect(page.getByRole('heading').first()).toBeAttached()
  await look(page, name)
}

/** Looks at the dialog behind an action in an item's menu. It keeps the language in which it was opened. */
export const lookAtAction = (page: Page, name: string, item: string, action: string) =>
  look(page, name, {
    async open(translate) {
      await button(page, `Действия: «${item}»`).click()
      const choices = page.getByRole('menuitem')
      await expect(choices).toContainText([action])
      const place = (await choices.allTextContents()).indexOf(action)
      await translate()
      await choices.nth(place).click()
      await expect(page.getByRole('menu')).toBeHidden()
    },
  })

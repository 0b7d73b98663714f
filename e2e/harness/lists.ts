import { expect, type Page } from 'playwright/test'
import { button, inspect, PHONE, resize } from './browser.ts'

/** The items of the page's list: cards or rows. */
export const items = (page: Page) => page.getByRole('main').getByRole('listitem')
export const dialog = (page: Page) => page.getByRole('dialog')
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true })
export const tick = (page: Page, name: string) => page.getByRole('checkbox', { name: `Выбрать «${name}»` })

/** Picks from an item's menu. */
export async function act(page: Page, name: string, action: string): Promise<void> {
  await button(page, `Действия: «${name}»`).click()
  await page.getByRole('menuitem', { name: action, exact: true }).click()
}

/** Presses a button of the open dialog. */
export const press = (page: Page, name: string | RegExp) =>
  dialog(page).getByRole('button', { name, exact: true }).click()

/** Inspects the page as it is, and at a phone's size. With QUICK_TESTS that size is left to `npm run look`. */
export async function inspectBoth(page: Page, name: string): Promise<void> {
  const size = page.viewportSize()
  // A toast covers whatever is under it, for five seconds.
  await page
    .locator('.mantine-Notifications-root .mantine-Notification-closeButton')
    .evaluateAll((buttons) => buttons.map((each) => each.click()))
  await expect(page.locator('.mantine-Notifications-root .mantine-Notification-root')).toHaveCount(0)
  await inspect(page, name)
  if (process.env.QUICK_TESTS) return
  await resize(page, PHONE.viewport)
  await inspect(page, `${name}-phone`)
  await resize(page, size)
}

// A page used without a pointer, and what a screen reader would get from it.
import { expect, type Locator, type Page } from 'playwright/test'

const MOST_TABS = 30

/** Presses Tab until the focus is on the target. It fails if the target is then hidden under something. */
export async function tabTo(target: Locator, key = 'Tab'): Promise<void> {
  await expect(target).toBeVisible()
  const isFocused = () => target.evaluate((element) => element === document.activeElement)
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++) await target.page().keyboard.press(key)
  await expect(target).toBeFocused()
  const isOnTop = await target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })
  expect(isOnTop, `${target} is in sight`).toBe(true)
}

export async function press(target: Locator, key = 'Enter'): Promise<void> {
  await tabTo(target)
  await target.page().keyboard.press(key)
}

/**
 * Records what is added to live regions that were on the page before. Call it before the page opens.
 * The function that it gives expects this line, and no other, since its last call.
 */
export async function listen(page: Page) {
  const heard: string[] = []
  await page.exposeFunction('hear', (line: string) => heard.push(line.replace(/\s+/g, ' ')))
  await page.addInitScript(() => {
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes)
        if (target instanceof Element && target.matches('[aria-live=polite], [aria-live=assertive]'))
          for (const node of addedNodes) window.hear(node.textContent)
    }).observe(document, { subtree: true, childList: true })
  })
  const patience = { intervals: [50], timeout: 15_000 }
  async function hears(line: string | RegExp) {
    await expect
      .poll(() => heard, patience)
      .toEqual([typeof line === 'string' ? line : expect.stringMatching(line)])
    heard.length = 0
  }
  /** For news that may come in one piece or in several. */
  async function joined(lines: RegExp) {
    await expect.poll(() => heard.join(' '), patience).toMatch(lines)
    heard.length = 0
  }
  return Object.assign(hears, { joined })
}

// A presenter's real browser beside the crowd.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from 'playwright'
import type { Account } from '../harness/api.ts'
import { findChromium } from '../harness/chromium.js'
import { percentile } from './benchmark.ts'
import { newProfile } from './in-browser.ts'

const PRESS_EVERY_MS = 200

/** Opens the room with the list of participants showing, and keeps pressing a key until `stop`. */
export async function watchInBrowser(host: Account, code: string) {
  const browser = await chromium.launch({ executablePath: await findChromium() })
  const page = await newProfile(browser, host)
  await page.goto(`${host.origin}/room/${code}`)
  await page.getByTitle('Панель ведущего').click()
  await page.getByRole('searchbox').waitFor()
  // From each press until the frame after it, by the page's own clock. A string, since tsx would add helpers.
  await page.evaluate(`{
    window.waits = []
    addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - timeStamp))), true)
  }`)
  let stopped = false
  const pressing = (async () => {
    for (; !stopped; await sleep(PRESS_EVERY_MS)) await page.keyboard.press('Shift')
  })()
  return async function stop() {
    stopped = true
    await pressing
    const waits = await page.evaluate<number[]>('waits')
    if (process.env.SCREENSHOT_DIR)
      await page.screenshot({ path: join(process.env.SCREENSHOT_DIR, 'crowd.png') })
    await browser.close()
    return {
      browserInputP50Ms: percentile(waits, 50),
      browserInputP95Ms: percentile(waits, 95),
      browserInputLongestMs: percentile(waits, 100),
    }
  }
}

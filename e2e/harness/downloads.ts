import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright/test'
import { button } from './browser.ts'

/** The file that the page saves as a result of `cause`. The wait is long enough for an export to be drawn. */
export async function downloadAfter(page: Page, cause: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 60_000 }), cause()])
  return { name: file.suggestedFilename(), content: await readFile(await file.path()) }
}

/** Presses a button, and gives the file that it saves. */
export const download = (page: Page, name: string) => downloadAfter(page, () => button(page, name).click())

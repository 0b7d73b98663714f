import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import {
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
  type ViewportSize,
} from 'playwright/test'
import { accessibilityFaults } from './accessibility.ts'
import { type Account, PASSWORD } from './api.ts'
import { newDataDir } from './blank-database.ts'
import { freePort, ServerProcess } from './server-process.ts'

export const PHONE = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
  locale: 'ru-RU',
}

/** What a browser itself reports when a request or a socket fails, as they do in these journeys by design. */
const NETWORK_NOISE =
  /Failed to load resource|WebSocket (connection to|is already in CLOSING)|connection to (the server at )?ws:/
/** In Firefox, Playwright adds the style `body {}` for a screenshot, and the page's policy refuses it. */
const SCREENSHOT_STYLE = 'sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA='
const isNoise = (text: string) => NETWORK_NOISE.test(text) || text.includes(SCREENSHOT_STYLE)

type Settings = Record<string, string>

interface Fixtures {
  /** Starts another server, for one test. */
  startServer(settings: Settings, nodeArguments?: string[]): Promise<ServerProcess>
  /** Opens a page in a browser profile of its own. The test fails if any page reports an error. */
  device(options?: BrowserContextOptions): Promise<Page>
}

async function withServers(use: (start: Fixtures['startServer']) => Promise<void>) {
  const started: { server: ServerProcess; folder: string }[] = []
  await use(async (settings, nodeArguments) => {
    const [PORT, folder] = [String(await freePort()), await newDataDir()]
    const server = new ServerProcess(
      {
        PORT,
        DATA_DIR: folder,
        PUBLIC_URL: `http://classroom.test:${PORT}`,
        ...settings,
      },
      nodeArguments,
    )
    started.push({ server, folder })
    await server.start()
    return server
  })
  for (const { server, folder } of started) {
    await server.stop()
    await rm(folder, { recursive: true, force: true })
  }
}

/** Makes a page's scripts `rate` times slower, as on an old computer. Chromium only. */
export async function slowDown(page: Page, rate: number): Promise<void> {
  const browser = await page.context().newCDPSession(page)
  await browser.send('Emulation.setCPUThrottlingRate', { rate })
}

export const test = base.extend<Fixtures, { server: ServerProcess }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: [({}, use) => withServers(async (start) => use(await start({}))), { scope: 'worker' }],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  startServer: ({}, use) => withServers(use),
  async device({ browser, server }, use) {
    const pages: Page[] = []
    const errors: string[] = []
    await use(async (options) => {
      const context = await browser.newContext({
        baseURL: server.origin,
        serviceWorkers: 'block',
        ...options,
      })
      context.on('weberror', (error) => errors.push(String(error.error())))
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      const page = await context.newPage()
      pages.push(page)
      if (process.env.SLOW_PAGES) await slowDown(page, Number(process.env.SLOW_PAGES))
      return page
    })
    for (const page of pages) await page.context().close()
    expect(errors.filter((text) => !isNoise(text))).toEqual([])
  },
})

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true })
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true })

/** Gives the page's browser the account's refresh cookie, and opens a path. */
export async function openAs(page: Page, account: Account, path: string): Promise<Page> {
  await page.request.post(`${account.origin}/api/sign-in`, {
    data: { email: account.user.email, password: PASSWORD },
  })
  await page.goto(account.origin + path)
  return page
}

export async function joinAs(phone: Page, link: string, name: string): Promise<Page> {
  await phone.goto(link)
  await field(phone, 'Ваше имя').fill(name)
  await button(phone, 'Присоединиться').click()
  await expect(phone.getByRole('banner')).toContainText(name)
  return phone
}

/** Lets a test cut a page's sockets, or leave them open and silent as a sleeping phone's are. */
export async function controlSockets(page: Page) {
  let cut = false
  const open = new Set<{ silent: boolean; close(): void }>()
  await page.routeWebSocket(/\/(collab|live)/, (socket) => {
    if (cut) return socket.close()
    const server = socket.connectToServer()
    const link = { silent: false, close: () => Promise.all([socket.close(), server.close()]) }
    open.add(link)
    socket.onMessage((message) => link.silent || server.send(message))
    server.onMessage((message) => link.silent || socket.send(message))
    server.onClose((code, reason) => link.silent || socket.close({ code, reason }))
  })
  return {
    cut() {
      cut = true
      for (const link of open) link.close()
      open.clear()
    },
    restore() {
      cut = false
    },
    silence() {
      for (const link of open) link.silent = true
    },
  }
}

/** Waits for the fonts, and brings the page's animations to their end. */
export const stillness = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    // Twice over: an animation starts a frame after its element appears.
    for (const _ of [1, 2]) {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
      for (const animation of document.getAnimations())
        if (animation.effect?.getTiming().iterations === 1) animation.finish()
    }
  })

/** The layout slides to a new size, and a click meanwhile can miss. */
export async function resize(page: Page, size: ViewportSize): Promise<void> {
  await page.setViewportSize(size)
  await stillness(page)
}

/** Fails on sideways overflow and on serious accessibility faults. Saves a picture where SCREENSHOT_DIR is set. */
export async function inspect(page: Page, name: string): Promise<void> {
  await stillness(page)
  const folder = process.env.SCREENSHOT_DIR
  if (folder) {
    await mkdir(folder, { recursive: true })
    await page.screenshot({ path: join(folder, `${name}.png`) })
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth)
  expect.soft(width, `${name} overflows`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0)
  expect.soft(await accessibilityFaults(page), `${name} is accessible`).toEqual([])
}

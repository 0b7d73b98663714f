// npm run bench:editor -- [--json] [--quick]. `docs/performance.md` has the method and the figures.
import { parseArgs } from 'node:util'
import { type Browser, chromium, type Page } from 'playwright'
import { listSlides } from '#schema/api/presentations.ts'
import { type Account, createAccount } from '../harness/api.ts'
import { findChromium } from '../harness/chromium.js'
import { percentile, runBenchmark } from './benchmark.ts'
import { commitTimes, propagation } from './co-editors.ts'
import { crowdedSlide, DRAGGED, lecture } from './decks.ts'
import { dragWork, newProfile, open, openFromLibrary, typingWork } from './in-browser.ts'

const { values } = parseArgs({ options: { json: { type: 'boolean' }, quick: { type: 'boolean' } } })

/** A quick run only shows that the benchmark works. */
const RUN = values.quick
  ? { openings: 1, steps: 10, editors: 3, editsEach: 2 }
  : { openings: 5, steps: 300, editors: 50, editsEach: 60 }

async function opening(browser: Browser, account: Account) {
  async function medianOf(openIn: (page: Page, deckId: number) => Promise<number>): Promise<number> {
    const times: number[] = []
    while (times.length < RUN.openings) {
      const [deckId, page] = [await account.createDeck(lecture(200)), await newProfile(browser, account)]
      times.push(await openIn(page, deckId))
      await page.context().close()
    }
    return percentile(times, 50)
  }
  const { origin } = account
  return {
    openFromLibraryMs: await medianOf((page, deckId) => openFromLibrary(page, origin, deckId)),
    openColdMs: await medianOf((page, deckId) => open(page, origin, deckId)),
    reopenMs: await medianOf(async (page, deckId) => {
      await open(page, origin, deckId)
      await page.goto('about:blank')
      return open(page, origin, deckId)
    }),
  }
}

async function dragging(browser: Browser, account: Account) {
  const [deckId, page] = [await account.createDeck([crowdedSlide()]), await newProfile(browser, account)]
  await open(page, account.origin, deckId)
  const work = await dragWork(page, RUN.steps)
  await page.locator('[role=status][data-state=saved]').waitFor()
  await page.context().close()
  const { slides } = await account.call(listSlides, { query: { presentation_id: deckId } })
  const stayed = slides[0]?.contentSlide.some(
    ({ element }) => element?.frame.x === DRAGGED.x - 28 && element.frame.y === DRAGGED.y - 28,
  )
  if (stayed) throw new Error('The drag moved nothing')
  return { dragFrameMedianMs: percentile(work, 50), dragFrameP95Ms: percentile(work, 95) }
}

async function editCost(browser: Browser, account: Account, slides: number) {
  const [deckId, page] = [await account.createDeck(lecture(slides)), await newProfile(browser, account)]
  await open(page, account.origin, deckId)
  const keystrokes = await typingWork(page, RUN.steps)
  await page.context().close()
  const commits = await commitTimes(account, deckId, RUN.steps)
  return {
    [`keystrokeMsAt${slides}`]: percentile(keystrokes, 50),
    [`commitMsAt${slides}`]: percentile(commits, 50),
  }
}

const figures = await runBenchmark(async ({ origin }) => {
  const account = await createAccount(origin)
  const browser = await chromium.launch({ executablePath: await findChromium() })
  const inBrowser = await (async () => ({
    ...(await opening(browser, account)),
    ...(await dragging(browser, account)),
    ...(await editCost(browser, account, 10)),
    ...(await editCost(browser, account, 500)),
  }))().finally(() => browser.close())
  const { delays, undelivered } = await propagation(
    account,
    await account.createDeck(lecture(200)),
    RUN.editors,
    RUN.editsEach,
  )
  return {
    ...inBrowser,
    coEditors: RUN.editors,
    undelivered,
    propagationMedianMs: percentile(delays, 50),
    propagationP99Ms: percentile(delays, 99),
  }
}, values.json)
process.exitCode = figures.undelivered === 0 ? 0 : 1

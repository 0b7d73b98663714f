// The journeys in an ordinary Firefox, which Playwright drives over WebDriver BiDi. `test:firefox` installs
// Playwright 1.61 for it: later ones fill fields in a way that React misses, and from 1.65 need a Firefox newer than 153.
import { defineConfig } from 'playwright/test'
import journeys from '../../playwright.config.ts'

export default defineConfig({
  ...journeys,
  testDir: '../journeys',
  outputDir: '../../test-results/firefox',
  globalSetup: '../harness/blank-database.ts',
  timeout: 360_000,
  use: {
    ...journeys.use,
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
      firefoxUserPrefs: { 'network.dns.localDomains': 'classroom.test', 'network.proxy.type': 0 },
    },
  },
})

import { defineConfig } from 'playwright/test'
import journeys from '../../playwright.config.ts'
import { DESKTOP, VIEWS } from './views.ts'

export default defineConfig({
  ...journeys,
  testDir: '.',
  testMatch: '*.screens.ts',
  outputDir: '../../test-results/screens-failed',
  fullyParallel: true,
  timeout: 240_000 * VIEWS.length,
  globalSetup: ['../harness/blank-database.ts'],
  use: { ...journeys.use, viewport: DESKTOP },
})

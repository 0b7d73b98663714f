import { defineConfig } from 'playwright/test'
import { findChromium } from './e2e/harness/chromium.js'

export default defineConfig({
  testDir: 'e2e/journeys',
  testMatch: '*.journey.ts',
  // Each has a server of its own.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  globalSetup: './e2e/harness/blank-database.ts',
  use: {
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: await findChromium(),
      // classroom.test is this machine under a name that is not localhost, and so not a secure context.
      args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server', '--disable-quic'],
    },
  },
})

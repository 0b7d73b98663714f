import { findChromium } from '../e2e/harness/chromium.js'
import { build, runPackage } from './prepare.js'

build()
runPackage('vitest/vitest.mjs', ['run'], { env: { ...process.env, BUILT_WORKERS: '1' } })
if (!(await findChromium())) runPackage('playwright/cli.js', ['install', 'chromium'])
runPackage('playwright/cli.js', ['test'])

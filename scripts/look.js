// Checks and photographs every screen. Arguments go to Playwright, and narrow it to some of them.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { build, ROOT, runPackage } from './prepare.js'

const narrowing = process.argv.slice(2)
build()
if (narrowing.length === 0) rmSync(join(ROOT, 'test-results/screens'), { recursive: true, force: true })
runPackage('playwright/cli.js', ['test', '--config', 'e2e/screens', ...narrowing])
if (narrowing.length === 0) runPackage('tsx/dist/cli.mjs', ['e2e/screens/coverage.ts'])

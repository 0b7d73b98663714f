import { build, runPackage } from './prepare.js'

build()
runPackage('tsx/dist/cli.mjs', ['e2e/bench/export.ts', ...process.argv.slice(2)])

import { build, runPackage } from './prepare.js'

const [name, ...args] = process.argv.slice(2)

build()
runPackage('tsx/dist/cli.mjs', [`e2e/bench/${name}.ts`, ...args])

import { build, runPackage } from './prepare.js'

build()
const args = ['run', '--project', 'operations', '--reporter', 'verbose', '--silent=false', 'faults']
runPackage('vitest/vitest.mjs', args, { env: { ...process.env, ALL_FAULTS: '1', REQUIRE_PROGRAMS: '1' } })

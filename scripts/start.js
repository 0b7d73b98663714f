import { build } from './prepare.js'

build()
// In this same process, so that a signal to it reaches the server.
await import('../dist/server/rostra.js')

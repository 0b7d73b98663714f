// Loaded into a server process before its own code. It adds the number in the file `time-ahead` to the clock, which
// PGlite reads too.

import { readFileSync } from 'node:fs'

const realNow = Date.now
let ahead = 0

function read() {
  ahead = Number(readFileSync('time-ahead', { encoding: 'utf8', flag: 'a+' }))
}

read()
process.on('message', () => {
  read()
  process.send('moved')
})
process.channel.unref()
Date.now = () => realNow() + ahead

import { rm } from 'node:fs/promises'
import { onTestFinished } from 'vitest'
import { newDataDir } from '../harness/blank-database.ts'
import { freePort, ServerProcess } from '../harness/server-process.ts'

/** A built server on an empty folder, not started. `whenDone` is told how to end it. */
export async function scratchServer(settings = {}, whenDone = onTestFinished) {
  const DATA_DIR = await newDataDir('bare')
  const server = new ServerProcess({ PORT: String(await freePort()), DATA_DIR, ...settings })
  whenDone(async () => {
    await server.stop()
    await rm(DATA_DIR, { recursive: true, force: true })
  })
  return Object.assign(server, { DATA_DIR })
}

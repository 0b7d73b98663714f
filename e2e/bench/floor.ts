import { fork } from 'node:child_process'
import { once } from 'node:events'
import { freePort } from '../harness/server-process.ts'
import { PROBE } from './benchmark.ts'
import { playGame } from './hall.ts'

/** Plays the plain game against `floor-server.ts`, in a process of its own. */
export async function measureFloor(participants: number, rooms: number, reconnect?: boolean) {
  const port = await freePort()
  const child = fork(new URL('./floor-server.ts', import.meta.url), {
    execArgv: ['--import', 'tsx', ...PROBE],
    env: { ...process.env, PORT: String(port) },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  })
  const exited = once(child, 'exit')
  try {
    await Promise.race([
      once(child.stdout ?? child, 'data'),
      exited.then(() => Promise.reject(new Error('The floor did not start'))),
    ])
    const codes = Array.from({ length: rooms }, (_, index) => String(100_000 + index))
    const venue = { origin: `http://127.0.0.1:${port}`, child, codes, accessToken: '' }
    return (await playGame(venue, { participants, reconnect })).figures
  } finally {
    child.kill()
    await exited
  }
}

import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'

/** How long a stop waits for calls that are under way. */
const CALLS_MS = 10_000
/** Long enough for the request of a connection that was just accepted to be read. */
const LOOK_MS = 50

/** Gives the function that stops listening at once, and lets calls finish. Connections with no call do not hold it up. */
export function createDrain(app: FastifyInstance): () => Promise<void> {
  let underWay = 0
  app.server.on('request', (_request, response) => {
    underWay++
    response.once('close', () => underWay--)
  })
  return async () => {
    app.server.close()
    const until = performance.now() + CALLS_MS
    do await sleep(LOOK_MS)
    while (underWay > 0 && performance.now() < until)
    await app.close()
  }
}

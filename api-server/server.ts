import { setTimeout as sleep } from 'node:timers/promises'
import { createCollab } from '#collab-server/collab.ts'
import { startArrivalClock } from '#collab-server/live/arrivals.ts'
import { repeat } from '#collab-server/repeat.ts'
import type { CollabServices } from '#collab-server/services.ts'
import { limitPasswordGuesses } from './account/password.ts'
import { createChat } from './ai/model/chat.ts'
import { createPictureSources } from './ai/pictures/sources.ts'
import { createAccessTokens } from './auth/access-tokens.ts'
import { startBackground } from './background.ts'
import { createYooKassa } from './billing/yookassa.ts'
import { noteComments } from './comments/note-comments.ts'
import { addFeatures } from './features.ts'
import { createApp } from './http/app.ts'
import { createDrain } from './http/drain.ts'
import { createRoute } from './http/route.ts'
import { healthRoutes, serverRoutes } from './http/server-routes.ts'
import { serveWebApp } from './http/web-app.ts'
import { tendFullRooms } from './plans/full-rooms.ts'
import { addressesOf } from './platform/addresses.ts'
import { inProcessBus } from './platform/bus.ts'
import { clientAddress } from './platform/client-address.ts'
import { startClock } from './platform/clock.ts'
import { type Config, StartError } from './platform/config.ts'
import { openDatabase } from './platform/database.ts'
import { checkFileStore, createFileStore } from './platform/files.ts'
import { createGuardedFetch } from './platform/guarded-fetch.ts'
import { startJobs } from './platform/jobs.ts'
import { createMailer } from './platform/mail.ts'
import { createMetrics } from './platform/metrics.ts'
import { connectRedis } from './platform/redis.ts'
import { loadSecret } from './platform/secret.ts'
import { createTasks } from './platform/tasks.ts'
import { createWorkers } from './platform/worker.ts'
import { createReporter } from './reports/reporter.ts'
import type { Services } from './services.ts'

/** Room for a whole hall that scans the code at once. */
const BACKLOG = 4096
const FULL_ROOMS_MS = 5000

export interface Server {
  services: Services
  close(): Promise<void>
}

/** Starts this node's roles on one port. `announce` gets the lines that are meant for the operator's terminal. */
export async function startServer(config: Config, announce: (line: string) => void): Promise<Server> {
  const stops: (() => unknown)[] = []
  let stopping = false
  async function close(): Promise<void> {
    stopping = true
    // One that fails must not keep the database from being closed.
    const failures: unknown[] = []
    for (const stop of stops.splice(0).reverse())
      await Promise.resolve()
        .then(stop)
        .catch((error) => failures.push(error))
    if (failures.length > 0) throw failures[0]
  }

  try {
    const { roles } = config
    const app = await createApp(config)
    const { log } = app
    const metrics = await createMetrics(config, app)
    const database = await openDatabase(config)
    stops.push(database.close)
    const { db } = database
    const clock = await startClock(db, log)
    const arrivals = startArrivalClock(clock)
    stops.push(clock.stop, arrivals.stop)
    const secret = await loadSecret(db)
    const redis = config.redisUrl ? await connectRedis(config.redisUrl, secret, log) : undefined
    stops.push(() => redis?.close())
    const bus = redis?.bus ?? inProcessBus()
    const jobs = await startJobs(database, bus, log)
    const [workers, tasks] = [createWorkers(), createTasks()]
    // Together: no new job is taken, and those that wait for a worker hand their work back.
    stops.push(() => Promise.all([jobs.stop(), workers.stop(), tasks.stop()]))

    const accessTokens = await createAccessTokens(app, { db, clock, secret })
    const { identify, isSignedIn } = accessTokens
    const shared: CollabServices = {
      db,
      clock,
      arrivals,
      log,
      bus,
      counters: redis?.counters,
      meter: metrics.meter,
      identify,
      isSignedIn,
      noteComments: (...written) => noteComments(services, ...written),
    }
    const collab = createCollab(shared, clientAddress(config.trustedProxies))
    stops.push(collab.close)
    const addresses = () => {
      const bound = app.server.address()
      return addressesOf(config, bound && typeof bound === 'object' ? bound.port : config.port)
    }
    const mailer = createMailer(config, config.banner ? announce : (line) => log.info(line))
    const guardedFetch = createGuardedFetch(config.fetchAllow)
    const services: Services = {
      ...shared,
      ...collab,
      config,
      secret,
      accessTokens,
      passwordGuesses: limitPasswordGuesses(shared),
      jobs,
      mailer,
      addresses,
      startWorker: workers.startWorker,
      reporter: createReporter(db, workers.startWorker),
      fileStore: createFileStore(config),
      guardedFetch,
      tasks,
      provider: config.billing.yookassa && createYooKassa(config.billing.yookassa),
      chat: config.ai.text && createChat(config.ai.text, config.ai.parallel),
      pictureSources: createPictureSources(config.ai, guardedFetch),
    }

    await checkFileStore(services.fileStore, config, log)

    const route = createRoute(app, services)
    healthRoutes(route, services, () => stopping)
    if (roles.has('api')) {
      await serveWebApp(app)
      serverRoutes(route, services)
      addFeatures(app, route, services)
    }
    if (roles.has('collab')) app.server.on('upgrade', collab.upgrade)
    const drain = createDrain(app)
    stops.push(await metrics.serve(services))
    const chores = [
      ...(roles.has('jobs') ? startBackground(services) : []),
      repeat(FULL_ROOMS_MS, log, 'Tending full rooms', () => tendFullRooms(services)),
    ]
    // It stops listening first, so that whoever is sent away comes back to another node.
    stops.push(() => Promise.all([drain, collab.dismiss, tasks.stop, ...chores].map((stop) => stop())))

    await app.ready()
    await app.listen({ port: config.port, host: config.host, backlog: BACKLOG }).catch((error: Error) => {
      throw new StartError(`Cannot listen with HOST=${config.host} and PORT=${config.port}: ${error.message}`)
    })
    stops.push(() => config.drainMs > 0 && sleep(config.drainMs))
    return { services, close }
  } catch (error) {
    await close().catch(() => {})
    throw error
  }
}

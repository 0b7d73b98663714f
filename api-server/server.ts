import { createCollab } from '#collab-server/collab.ts'
import { startArrivalClock } from '#collab-server/live/arrivals.ts'
import { repeat } from '#collab-server/repeat.ts'
import { accountRoutes } from './account/routes.ts'
import { artRoutes } from './ai/art/routes.ts'
import { aiDeckRoutes } from './ai/deck/routes.ts'
import { sweepGenerations, tendGenerations } from './ai/generations/tend.ts'
import { createChat } from './ai/model/chat.ts'
import { pictureRoutes } from './ai/pictures/routes.ts'
import { createPictureSources } from './ai/pictures/sources.ts'
import { questionRoutes } from './ai/questions/routes.ts'
import { aiReportRoutes } from './ai/report/routes.ts'
import { textRoutes } from './ai/text/routes.ts'
import { createAccessTokens } from './auth/access-tokens.ts'
import { authRoutes } from './auth/routes.ts'
import { reconcilePayments, reconcileRefunds } from './billing/reconcile.ts'
import { tendRenewals } from './billing/renewals.ts'
import { billingRoutes } from './billing/routes.ts'
import { createYooKassa } from './billing/yookassa.ts'
import { exploreRoutes } from './explore/routes.ts'
import { tendExports } from './export/expiry.ts'
import { exportRoutes } from './export/routes.ts'
import { runExport } from './export/run-export.ts'
import { folderRoutes } from './folders/routes.ts'
import { memberRoutes } from './groups/member-routes.ts'
import { groupRoutes } from './groups/routes.ts'
import { createApp } from './http/app.ts'
import { createRoute } from './http/route.ts'
import { serverRoutes } from './http/server-routes.ts'
import { sweepImports } from './import/import-status.ts'
import { LANES } from './import/lanes.ts'
import { importRoutes } from './import/routes.ts'
import { runImport } from './import/run-import.ts'
import { sweepBin } from './library/bin.ts'
import { libraryRoutes } from './library/routes.ts'
import { sweepFiles } from './media/pictures.ts'
import { mediaRoutes, serveFiles } from './media/routes.ts'
import { announceEnds } from './notifications/announce-ends.ts'
import { sweepNotifications } from './notifications/inbox.ts'
import { mailNotification } from './notifications/mail-notification.ts'
import { notificationRoutes } from './notifications/routes.ts'
import { operatorRoutes } from './operator/routes.ts'
import { tendFullRooms } from './plans/full-rooms.ts'
import { addressesOf } from './platform/addresses.ts'
import { inProcessBus } from './platform/bus.ts'
import { clientAddress } from './platform/client-address.ts'
import { startClock } from './platform/clock.ts'
import { type Config, StartError } from './platform/config.ts'
import { openDatabase } from './platform/database.ts'
import { createFileStore } from './platform/files.ts'
import { createGuardedFetch } from './platform/guarded-fetch.ts'
import { startJobs } from './platform/jobs.ts'
import { createMailer } from './platform/mail.ts'
import { loadSecret } from './platform/secret.ts'
import { createTasks } from './platform/tasks.ts'
import { createWorkers } from './platform/worker.ts'
import { createReporter } from './reports/reporter.ts'
import { reportRoutes } from './reports/routes.ts'
import { summariseJustEnded } from './reports/summaries.ts'
import type { Services } from './services.ts'
import { sessionRoutes } from './sessions/routes.ts'
import { settingsRoutes } from './settings/routes.ts'
import { sharingRoutes } from './sharing/routes.ts'
import { socialRoutes } from './social/routes.ts'
import { templateRoutes } from './templates/routes.ts'
import { versionRoutes } from './versions/routes.ts'

const FEATURES = [
  serverRoutes,
  authRoutes,
  accountRoutes,
  socialRoutes,
  notificationRoutes,
  libraryRoutes,
  folderRoutes,
  exploreRoutes,
  groupRoutes,
  memberRoutes,
  settingsRoutes,
  templateRoutes,
  versionRoutes,
  sharingRoutes,
  mediaRoutes,
  importRoutes,
  sessionRoutes,
  reportRoutes,
  exportRoutes,
  aiDeckRoutes,
  questionRoutes,
  textRoutes,
  artRoutes,
  pictureRoutes,
  aiReportRoutes,
  billingRoutes,
  operatorRoutes,
]
/** Room for a whole hall that scans the code at once. */
const BACKLOG = 4096
const SWEEP_MS = 20 * 60_000
const ANNOUNCE_MS = 5000
const TEND_MS = 5000

export interface Server {
  services: Services
  close(): Promise<void>
}

/** Starts everything on one port. `announce` gets the lines that are meant for the operator's terminal. */
export async function startServer(config: Config, announce: (line: string) => void): Promise<Server> {
  const stops: (() => unknown)[] = []
  async function close(): Promise<void> {
    for (const stop of stops.splice(0).reverse()) await stop()
  }

  try {
    const app = await createApp(config)
    const { log } = app
    const database = await openDatabase(config)
    stops.push(database.close)
    const { db } = database
    const clock = await startClock(db, log)
    const arrivals = startArrivalClock(clock)
    stops.push(clock.stop, arrivals.stop)
    const jobs = await startJobs(database, log)
    const [workers, tasks] = [createWorkers(), createTasks()]
    // Together: no new job is taken, and those that wait for a worker hand their work back.
    stops.push(() => Promise.all([jobs.stop(), workers.stop(), tasks.stop()]))

    const secret = await loadSecret(db)
    const accessTokens = await createAccessTokens(app, { db, clock, secret })
    const { identify, isSignedIn } = accessTokens
    const shared = { db, clock, arrivals, log, bus: inProcessBus(), identify, isSignedIn }
    const collab = createCollab(shared, clientAddress(config.trustedProxies))
    const addresses = () => {
      const bound = app.server.address()
      return addressesOf(config, bound && typeof bound === 'object' ? bound.port : config.port)
    }
    const mailer = createMailer(config, announce)
    const guardedFetch = createGuardedFetch(config.fetchAllow)
    const services: Services = {
      ...shared,
      ...collab,
      config,
      secret,
      accessTokens,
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

    const route = createRoute(app, services)
    for (const addRoutes of FEATURES) addRoutes(route, services)
    serveFiles(app, services)
    app.server.on('upgrade', collab.upgrade)
    stops.push(() => app.close(), collab.close)
    await jobs.work('notification', (id) => mailNotification(services, id))
    for (const { queue } of Object.values(LANES)) await jobs.work(queue, (id) => runImport(services, id))
    await jobs.work('deck-export', (id) => runExport(services, id))
    await jobs.work('report-export', (id) => runExport(services, id))
    stops.push(
      repeat(TEND_MS, log, 'Tending exports', () => tendExports(services)),
      repeat(TEND_MS, log, 'Tending generations', () => tendGenerations(services)),
      repeat(TEND_MS, log, 'Summing up ended sessions', () => summariseJustEnded(services)),
      repeat(TEND_MS, log, 'Renewing plans', () => tendRenewals(services)),
      repeat(TEND_MS, log, 'Reconciling payments', () => reconcilePayments(services)),
      repeat(SWEEP_MS, log, 'Reconciling refunds', () => reconcileRefunds(services)),
      repeat(TEND_MS, log, 'Tending full rooms', () => tendFullRooms(services)),
      repeat(ANNOUNCE_MS, log, 'Announcing ended sessions', () => announceEnds(services)),
      repeat(SWEEP_MS, log, 'Sweeping', async () => {
        for (const sweep of [sweepBin, sweepFiles, sweepNotifications, sweepImports, sweepGenerations])
          await sweep(services)
      }),
    )

    await app.ready()
    await app.listen({ port: config.port, host: config.host, backlog: BACKLOG }).catch((error: Error) => {
      throw new StartError(`Cannot listen with HOST=${config.host} and PORT=${config.port}: ${error.message}`)
    })
    return { services, close }
  } catch (error) {
    await close()
    throw error
  }
}

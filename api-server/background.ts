import { repeat } from '#collab-server/repeat.ts'
import { sweepGenerations, tendGenerations } from './ai/generations/tend.ts'
import { reconcilePayments, reconcileRefunds } from './billing/reconcile.ts'
import { tendRenewals } from './billing/renewals.ts'
import { tendExports } from './export/expiry.ts'
import { runExport } from './export/run-export.ts'
import { sweepImports } from './import/import-status.ts'
import { LANES } from './import/lanes.ts'
import { runImport } from './import/run-import.ts'
import { sweepBin } from './library/bin.ts'
import { sweepFiles } from './media/pictures.ts'
import { announceEnds } from './notifications/announce-ends.ts'
import { sweepNotifications } from './notifications/inbox.ts'
import { mailNotification } from './notifications/mail-notification.ts'
import { summariseJustEnded } from './reports/summaries.ts'
import type { Services } from './services.ts'
import { endForbiddenSessions } from './sessions/end-forbidden.ts'

const SWEEP_MS = 20 * 60_000
const TEND_MS = 5000

/** The work of the `jobs` role. Any number of nodes may do it at once. Returns what stops the chores. */
export function startBackground(services: Services): (() => Promise<void>)[] {
  const { jobs, log } = services
  jobs.work('notification', (id) => mailNotification(services, id))
  for (const { queue } of Object.values(LANES)) jobs.work(queue, (id) => runImport(services, id))
  jobs.work('deck-export', (id) => runExport(services, id))
  jobs.work('report-export', (id) => runExport(services, id))
  return [
    repeat(TEND_MS, log, 'Tending exports', () => tendExports(services)),
    repeat(TEND_MS, log, 'Tending generations', () => tendGenerations(services)),
    repeat(TEND_MS, log, 'Summing up ended sessions', () => summariseJustEnded(services)),
    repeat(TEND_MS, log, 'Renewing plans', () => tendRenewals(services)),
    repeat(TEND_MS, log, 'Reconciling payments', () => reconcilePayments(services)),
    repeat(SWEEP_MS, log, 'Reconciling refunds', () => reconcileRefunds(services)),
    repeat(TEND_MS, log, 'Announcing ended sessions', () => announceEnds(services)),
    repeat(SWEEP_MS, log, 'Ending forbidden sessions', () => endForbiddenSessions(services)),
    repeat(SWEEP_MS, log, 'Sweeping', async () => {
      for (const sweep of [sweepBin, sweepFiles, sweepNotifications, sweepImports, sweepGenerations])
        await sweep(services)
    }),
  ]
}

import { sql } from 'drizzle-orm'
import PgBoss from 'pg-boss'
import type { Log } from '#collab-server/services.ts'
import type { Database } from '#schema/db/database.ts'
import { type OpenDatabase, rowsOf } from './database.ts'

/**
 * In seconds. A job that a dead process held is run again when it expires, at the next maintenance. A mail server
 * gets about two hours to come back. An export is taken over sooner, by its lease.
 */
const RETRIES = {
  import: { expireInSeconds: 45, retryLimit: 2, retryDelay: 2 },
  'archive-import': { expireInSeconds: 90, retryLimit: 2, retryDelay: 2 },
  notification: { expireInSeconds: 45, retryLimit: 9, retryDelay: 10, retryBackoff: true },
  'deck-export': { expireInSeconds: 300, retryLimit: 5, retryDelay: 2 },
  'report-export': { expireInSeconds: 300, retryLimit: 5, retryDelay: 2 },
}

type Queue = keyof typeof RETRIES

export interface Jobs {
  /** Adds a job in the caller's transaction, so that it exists exactly if the row that it names does. */
  enqueue(tx: Database, queue: Queue, id: string): Promise<void>
  /** Has the queue's worker look now rather than at its next poll. Call it after the commit. */
  hurry(queue: Queue): void
  /** `handle` may be given one job twice, and is retried if it throws. */
  work(queue: Queue, handle: (id: string) => Promise<void>): Promise<void>
  stop(): Promise<void>
}

/** pg-boss's `$1` statements, on our own connection or transaction. */
function adapter(db: Database, runScript?: OpenDatabase['runScript']): PgBoss.Db {
  const asParameter = (value: unknown) =>
    sql.param(value?.constructor === Object ? JSON.stringify(value) : (value ?? null))
  return {
    async executeSql(text, values: unknown[] = []) {
      if (values.length === 0 && runScript) return { rows: await runScript(text) }
      const parts = text
        .split(/\$(\d+)/)
        .map((part, index) => (index % 2 ? asParameter(values[Number(part) - 1]) : sql.raw(part)))
      return { rows: await rowsOf(db, sql.join(parts)) }
    },
  }
}

export async function startJobs({ db, runScript }: OpenDatabase, log: Log): Promise<Jobs> {
  const boss = new PgBoss({ db: adapter(db, runScript), schedule: false, maintenanceIntervalSeconds: 20 })
  boss.on('error', (err) => log.warn({ err }, 'The job queue failed'))
  await boss.start()
  const workers = new Map<Queue, string>()

  return {
    async enqueue(tx, queue, id) {
      await boss.send(queue, { id }, { db: adapter(tx), ...RETRIES[queue] })
    },
    hurry(queue) {
      const worker = workers.get(queue)
      if (worker) boss.notifyWorker(worker)
    },
    async work(queue, handle) {
      await boss.createQueue(queue)
      const worker = await boss.work<{ id: string }>(queue, { pollingIntervalSeconds: 1 }, async (jobs) => {
        for (const job of jobs) await handle(job.data.id)
      })
      workers.set(queue, worker)
    },
    stop: () => boss.stop({ wait: true, timeout: 10_000 }),
  }
}

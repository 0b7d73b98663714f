import { setImmediate as nextTurn } from 'node:timers/promises'
import { sql } from 'drizzle-orm'
import PgBoss from 'pg-boss'
import { repeat } from '#collab-server/repeat.ts'
import type { Bus, Log } from '#collab-server/services.ts'
import type { Database } from '#schema/db/database.ts'
import { rowsOf } from '#schema/db/database.ts'
import type { OpenDatabase } from './database.ts'

/**
 * In seconds. A job that a dead process held is run again when it expires, at the next maintenance. A mail server
 * gets about two hours to come back. An export is taken over sooner, by its lease.
 */
const RETRIES = {
  import: { expireInSeconds: 60, retryLimit: 2, retryDelay: 2 },
  'deck-import': { expireInSeconds: 90, retryLimit: 2, retryDelay: 2 },
  'slide-import': { expireInSeconds: 210, retryLimit: 2, retryDelay: 2 },
  notification: { expireInSeconds: 45, retryLimit: 9, retryDelay: 10, retryBackoff: true },
  'deck-export': { expireInSeconds: 300, retryLimit: 5, retryDelay: 2 },
  'report-export': { expireInSeconds: 300, retryLimit: 5, retryDelay: 2 },
}

const POLL_MS = 1000
/** How long a stop waits for a job before it hands the job back. */
const STOP_MS = 10_000

export type Queue = keyof typeof RETRIES
export const isQueue = (name: string): name is Queue => name in RETRIES
type Handle = (id: string) => Promise<void>

export interface Jobs {
  /** Adds a job in the caller's transaction, so that it exists exactly if the row that it names does. */
  enqueue(tx: Database, queue: Queue, id: string): Promise<void>
  /** Has the queue's workers look now rather than at their next poll. Call it after the commit. */
  hurry(queue: Queue): void
  /** `handle` may be given one job twice, and is retried if it throws. */
  work(queue: Queue, handle: Handle): void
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

/**
 * Takes a queue's jobs one at a time. pg-boss's own `work` waits a second between jobs, and its stop awaits neither
 * a fetch that is under way nor the record of a job's end, which then meet a closed database.
 */
function serveQueue(boss: PgBoss, queue: Queue, handle: Handle, warn: (error: unknown) => void) {
  let stopping = false
  let wake = () => {}
  let giveUp = () => {}

  async function run(job: PgBoss.Job<{ id: string }>): Promise<void> {
    const givenUp = new Promise((_, reject) => {
      giveUp = () => reject(new Error('The job took too long'))
    })
    const timer = setTimeout(giveUp, RETRIES[queue].expireInSeconds * 1000)
    await Promise.race([handle(job.data.id), givenUp])
      .then(
        () => boss.complete(queue, job.id),
        (error: Error) => boss.fail(queue, job.id, error),
      )
      .catch(warn)
    clearTimeout(timer)
  }

  async function serve(): Promise<void> {
    while (!stopping) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve
      })
      // A fetch that fails gives no jobs.
      const [job] = await boss.fetch<{ id: string }>(queue)
      await (job ? run(job) : woken)
      // PGlite answers without a turn of the event loop, so a run of quick jobs would hold up everything else.
      await nextTurn()
    }
  }

  const serving = serve()
  return {
    hurry: () => wake(),
    async stop(): Promise<void> {
      stopping = true
      wake()
      const timer = setTimeout(() => giveUp(), STOP_MS)
      await serving
      clearTimeout(timer)
    },
  }
}

export async function startJobs(
  { db, runScript, exclusively }: OpenDatabase,
  bus: Bus,
  log: Log,
): Promise<Jobs> {
  const boss = new PgBoss({ db: adapter(db, runScript), schedule: false, maintenanceIntervalSeconds: 20 })
  const warn = (err: unknown) => log.warn({ err }, 'The job queue failed')
  boss.on('error', warn)
  // On every role, since a job for a queue that is not there is dropped. Two nodes at once would deadlock.
  await exclusively(async () => {
    await boss.start()
    for (const queue of Object.keys(RETRIES)) await boss.createQueue(queue)
  })
  const served = new Map<string, ReturnType<typeof serveQueue>>()
  bus.subscribe('job-queued', ({ queue }) => served.get(queue)?.hurry())
  // One plain statement for all queues. A fetch for each would be most of what an idle server does.
  const stopPolling = repeat(POLL_MS, log, 'Polling jobs', async () => {
    if (served.size === 0) return
    const due = sql`select distinct name from pgboss.job where state < 'active' and start_after < now()`
    for (const { name } of await rowsOf<{ name: string }>(db, due)) served.get(name)?.hurry()
  })

  return {
    async enqueue(tx, queue, id) {
      await boss.send(queue, { id }, { db: adapter(tx), ...RETRIES[queue] })
    },
    hurry: (queue) => bus.publish('job-queued', { queue }),
    work(queue, handle) {
      served.set(queue, serveQueue(boss, queue, handle, warn))
    },
    async stop() {
      await stopPolling()
      await Promise.all([...served.values()].map((queue) => queue.stop()))
      await boss.stop({ graceful: false })
    },
  }
}

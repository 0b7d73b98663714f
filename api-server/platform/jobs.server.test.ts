import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'drizzle-orm'
import { expect, onTestFinished, test, vi } from 'vitest'
import { testDatabase } from '#e2e/harness/test-server.ts'
import { rowsOf } from '#schema/db/database.ts'
import { inProcessBus } from './bus.ts'
import { startJobs } from './jobs.ts'

const database = await testDatabase()

const stateOf = async (id) =>
  (await rowsOf(database.db, sql`select state from pgboss.job where data->>'id' = ${id}`))[0].state

async function startQueue(handle) {
  const log = { warn: vi.fn() }
  const jobs = await startJobs(database, inProcessBus(), log)
  onTestFinished(jobs.stop)
  jobs.work('import', handle)
  return { jobs, log }
}

test('a stop waits for a job that was being fetched when it came, and records its end', async () => {
  const handled = []
  const { jobs } = await startQueue(async (id) => handled.push(await sleep(50, id)))
  await jobs.stop()
  await jobs.enqueue(database.db, 'import', 'late')

  const next = await startQueue(async (id) => handled.push(await sleep(50, id)))
  await next.jobs.stop()
  expect(handled).toEqual(['late'])
  expect(await stateOf('late')).toBe('completed')
})

test('a job that throws is run again', async () => {
  const handle = vi.fn().mockRejectedValueOnce(new Error('not now')).mockResolvedValue()
  const { jobs } = await startQueue(handle)
  await jobs.enqueue(database.db, 'import', 'twice')
  await expect.poll(() => stateOf('twice')).toBe('completed')
  expect(handle.mock.calls).toEqual([['twice'], ['twice']])
})

test('a database that fails as a job ends is logged, and the next job runs', async () => {
  const rename = (from, to) => database.db.execute(sql.raw(`alter table pgboss.${from} rename to ${to}`))
  const { jobs, log } = await startQueue(async (id) => id === 'breaks' && rename('job', 'broken'))
  await jobs.enqueue(database.db, 'import', 'breaks')
  await expect.poll(() => log.warn).toHaveBeenCalledWith(expect.anything(), 'The job queue failed')

  await rename('broken', 'job')
  await jobs.enqueue(database.db, 'import', 'after')
  await expect.poll(() => stateOf('after')).toBe('completed')
})

test('jobs that follow each other without waiting for anything leave turns to the rest of the server', async () => {
  const turns = []
  let turn = 0
  const { jobs } = await startQueue(async (id) => {
    turns.push(turn)
    setImmediate(() => turn++)
    if (turns.length < 5) await jobs.enqueue(database.db, 'import', id)
  })
  await jobs.enqueue(database.db, 'import', 'again')
  await expect.poll(() => turns.length).toBe(5)
  expect(turns).toEqual([0, 1, 2, 3, 4])
})

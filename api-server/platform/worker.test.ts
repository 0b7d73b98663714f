import { readdirSync } from 'node:fs'
import { getPriority } from 'node:os'
import { expect, test } from 'vitest'
import { createWorkers, Stopping } from './worker.ts'

test('a task that calls its worker only after the server has begun to stop learns why it failed', async () => {
  const workers = createWorkers()
  const worker = workers.startWorker('export-worker', {})
  await workers.stop()
  await expect(worker.run((calls) => calls.deck({}, []))).rejects.toBeInstanceOf(Stopping)
})

test.runIf(process.platform === 'linux')(
  'a worker runs at the lowest priority, and the server keeps its own',
  async () => {
    const priorities = () => readdirSync('/proc/self/task').map((thread) => getPriority(Number(thread)))
    const own = getPriority()
    const workers = createWorkers()
    workers.startWorker('export-worker', {})
    await expect.poll(priorities, { timeout: 15_000 }).toContain(19)
    expect(getPriority()).toBe(own)
    await workers.stop()
  },
)

import { expect, test } from 'vitest'
import { createWorkers, Stopping } from './worker.ts'

test('a task that calls its worker only after the server has begun to stop learns why it failed', async () => {
  const workers = createWorkers()
  const worker = workers.startWorker('export-worker', {})
  await workers.stop()
  await expect(worker.run((calls) => calls.deck({}, []))).rejects.toBeInstanceOf(Stopping)
})

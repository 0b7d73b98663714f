import { expect, it } from 'vitest'
import { pdfOf, written } from '#e2e/harness/pdf-files.ts'
import { createWorkers, Overrun } from '../../platform/worker.ts'
import { readMaterial } from './read-material.ts'

const log = { error() {} }
const workerThat = (run) => ({ log, startWorker: () => ({ run, close() {} }) })

it('reads a file in a thread of its own', async () => {
  const text = 'Water boils at a hundred degrees. '.repeat(4).trim()
  const file = pdfOf([{}, { content: written(text, 8) }])
  expect(await readMaterial({ log, ...createWorkers() }, file, 2)).toEqual({
    text,
    isCut: false,
    nextPage: null,
  })
})

it.each([
  [new Overrun(), 'import_too_large'],
  [new TypeError(), 'file_unreadable'],
])('tells the user of a reader that fails: %s', async (error, code) => {
  const services = workerThat(() => Promise.reject(error))
  await expect(readMaterial(services, new Uint8Array(), 1)).rejects.toMatchObject({ code })
})

it('reads two files at once, and turns away a crowd', async () => {
  let [running, most] = [0, 0]
  const services = workerThat(async () => {
    most = Math.max(most, ++running)
    await new Promise(setImmediate)
    running--
  })
  const results = await Promise.allSettled(
    Array.from({ length: 19 }, () => readMaterial(services, new Uint8Array(), 1)),
  )
  expect(most).toBe(2)
  expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['unavailable'])
})

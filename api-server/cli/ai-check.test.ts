import { execFile } from 'node:child_process'
import { tmpdir } from 'node:os'
import { afterAll, expect, test } from 'vitest'
import { startModelFake } from '#e2e/fakes/model.ts'
import { startPictureFakes } from '#e2e/fakes/pictures.ts'
import { readConfig } from '../platform/config.ts'
import { packagePath } from '../platform/package-root.ts'
import { checkAi } from './ai-check.ts'

const [model, pictures] = [await startModelFake(), await startPictureFakes()]
afterAll(model.close)
afterAll(pictures.close)

async function check(settings) {
  const lines = []
  return { works: await checkAi(readConfig(settings), (line) => lines.push(line)), output: lines.join('\n') }
}

test('it tries every service that is set up', async () => {
  const { works, output } = await check({ ...model.settings, ...pictures.settings })
  expect(output.match(/^ok /gm)).toHaveLength(7)
  expect(output).toContain('20 slides fit')
  expect([works, ...model.faults, ...pictures.faults]).toEqual([true])
})

test('with nothing set up it names the settings', async () => {
  expect(await check({})).toEqual({
    works: false,
    output: expect.stringMatching(/AI_MODEL.*PEXELS_API_KEY/s),
  })
})

test('the command fails on a wrong key, and says what to do without printing the key', async () => {
  const options = { cwd: tmpdir(), env: { ...model.settings, AI_API_KEY: 'sk-not-the-key' } }
  const [error, output] = await new Promise((resolve) =>
    execFile(process.execPath, [packagePath('dist/server/rostra.js'), 'ai-check'], options, (...ended) =>
      resolve(ended),
    ),
  )
  expect(error.code).toBe(1)
  expect(output).toMatch(/FAILED .* HTTP 401.*\n +Check the key/)
  expect(output).not.toContain('sk-not-the-key')
})

import fs from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import lockfile from 'proper-lockfile'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lockDataDir } from './data-lock.ts'

/** A lock whose holder is about to look at it. `look` lets it do so, once the lock is gone. */
async function lockInMidLook() {
  const folder = await mkdtemp(join(tmpdir(), 'rostra-lock-'))
  const { lock } = lockfile
  const stat = vi.fn(fs.stat)
  const spy = vi
    .spyOn(lockfile, 'lock')
    .mockImplementation((file, options) => lock(file, { ...options, fs: { ...fs, stat } }))
  onTestFinished(async () => {
    spy.mockRestore()
    await rm(folder, { recursive: true })
  })
  const unlock = await lockDataDir(folder)
  const [path, answer] = await new Promise((resolve) => stat.mockImplementation((...args) => resolve(args)))
  const look = async () => answer(await fs.promises.stat(path).catch((error) => error))
  return { path, unlock, look }
}

test('a lock that its holder has just released is not taken for lost', async () => {
  const { unlock, look } = await lockInMidLook()
  await unlock()
  await expect(look()).resolves.toBeUndefined()
})

test('a lock that someone else removes ends its holder', async () => {
  const { path, look } = await lockInMidLook()
  await rm(path, { recursive: true })
  await expect(look()).rejects.toMatchObject({ code: 'ECOMPROMISED' })
})

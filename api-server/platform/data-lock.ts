// PGlite lets a second process open its folder, which corrupts it. The lock is a folder whose holder keeps
// touching it. A note of the holder's process lets the next start take over a dead one's lock at once.
import { readFile, rm, stat, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import lockfile from 'proper-lockfile'
import { StartError } from './config.ts'

/** Longer than PGlite ever keeps the event loop from touching the lock. */
const STALE_MS = 15_000

export class FolderInUse extends StartError {}

function isGone(note: string): boolean {
  const [pid, host] = note.split(' ')
  if (host !== hostname()) return false
  try {
    process.kill(Number(pid), 0)
    return false
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ESRCH'
  }
}

export async function lockDataDir(dataDir: string): Promise<() => Promise<void>> {
  const lockPath = join(dataDir, 'db.lock')
  const notePath = join(dataDir, 'db.lock.owner')
  const touchedAt = () =>
    stat(lockPath).then(
      ({ mtimeMs }) => mtimeMs,
      () => undefined,
    )

  // Of two starts that both read the note, only the one that removes it may remove the lock.
  if (isGone(await readFile(notePath, 'utf8').catch(() => ''))) {
    await rm(notePath).then(
      () => rm(lockPath, { recursive: true, force: true }),
      () => {},
    )
  }
  let isReleased = false
  // proper-lockfile also reports a lock as lost if it is released between a look at it and the answer.
  function onCompromised(error: Error): void {
    if (!isReleased) throw error
  }
  const options = { lockfilePath: lockPath, stale: STALE_MS, update: 1000, onCompromised }
  let firstSeen: number | undefined
  for (;;) {
    try {
      const release = await lockfile.lock(dataDir, options)
      await writeFile(notePath, `${process.pid} ${hostname()}`)
      return async () => {
        await rm(notePath, { force: true })
        isReleased = true
        await release()
      }
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === 'ELOCKED')) throw error
    }
    const seen = await touchedAt()
    firstSeen ??= seen
    if (seen !== undefined && seen !== firstSeen) {
      throw new FolderInUse(`Another Rostra is using ${dataDir}. Stop it, or set a different DATA_DIR.`)
    }
    await sleep(200)
  }
}

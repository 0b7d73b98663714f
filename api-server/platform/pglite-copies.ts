// Only one process may open PGlite's folder, so a command reads a copy of it. If a server holds the folder, the
// command leaves a request in `DATA_DIR/copies`, and the server makes the copy between two of its statements.
// Whoever can write there can read the database anyway, so this needs no port and no token.

import { existsSync, rmSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { repeat } from '#collab-server/repeat.ts'
import { StartError } from './config.ts'
import { FolderInUse, lockDataDir } from './data-lock.ts'

const LOOK_MS = 1000
/** For a server to take the request up. The copying itself takes as long as it takes. */
const ANSWER_MS = 30_000
const COPY_MS = 30 * 60_000
/** A copy this old was left by a command that was killed. It may hold people who have been erased since. */
const ABANDONED_MS = 6 * 60 * 60_000

async function copyInto(place: string, dataDir: string): Promise<void> {
  await cp(join(dataDir, 'db'), join(place, 'db.new'), { recursive: true })
  await rename(join(place, 'db.new'), join(place, 'db'))
}

/** `atRest` runs a task while nothing writes. The result stops it. */
export function serveCopies(dataDir: string, atRest: (task: () => Promise<void>) => Promise<void>) {
  const copies = join(dataDir, 'copies')
  async function serve(): Promise<void> {
    for (const name of existsSync(copies) ? await readdir(copies) : []) {
      const place = join(copies, name)
      if (Date.now() - (await stat(place)).mtimeMs > ABANDONED_MS) await rm(place, { recursive: true })
      if (!existsSync(join(place, 'wanted'))) continue
      await rm(join(place, 'wanted'))
      await atRest(() => copyInto(place, dataDir)).catch((error: Error) =>
        writeFile(join(place, 'failed'), error.message),
      )
    }
  }
  // A request that cannot be read or answered times out in its command, which reports it.
  return repeat(LOOK_MS, { warn() {} }, 'Copying the database', serve)
}

async function askServer(place: string): Promise<void> {
  await writeFile(join(place, 'wanted'), '')
  for (const start = Date.now(); !existsSync(join(place, 'db')); await sleep(50)) {
    if (existsSync(join(place, 'failed')))
      throw new StartError(`The server could not copy its database: ${await readFile(join(place, 'failed'))}`)
    if (Date.now() - start > (existsSync(join(place, 'wanted')) ? ANSWER_MS : COPY_MS))
      throw new StartError(
        'The running server does not copy its database. Run this as the user that it runs as.',
      )
  }
}

/** Gives `use` a data folder that holds the database as it is now, and removes that folder afterwards. */
export async function withCopy<Result>(
  dataDir: string,
  use: (dataDir: string) => Promise<Result>,
): Promise<Result> {
  if (!existsSync(join(dataDir, 'db')))
    throw new StartError(`There is no database in ${dataDir}. Check DATA_DIR and DATABASE_URL.`)
  await mkdir(join(dataDir, 'copies'), { recursive: true })
  const place = await mkdtemp(join(dataDir, 'copies', 'copy-'))
  const remove = () => rmSync(place, { recursive: true, force: true, maxRetries: 5 })
  process.on('exit', remove)
  try {
    const unlock = await lockDataDir(dataDir).catch((error: unknown) => {
      if (!(error instanceof FolderInUse)) throw error
    })
    await (unlock ? copyInto(place, dataDir).finally(unlock) : askServer(place))
    return await use(place)
  } finally {
    process.off('exit', remove)
    remove()
  }
}

import { randomUUID } from 'node:crypto'
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Config } from './config.ts'

/** Immutable blobs by key. A key is made of URL-safe characters. */
export interface FileStore {
  /** The blob is on the disk, whole, when this resolves. */
  put(key: string, content: Uint8Array): Promise<void>
  get(key: string): Promise<Buffer>
  delete(key: string): Promise<void>
}

export function createFileStore({ dataDir }: Config): FileStore {
  // In hex, because keys differ by case and some file systems do not.
  function pathOf(key: string): string {
    const name = Buffer.from(key).toString('hex')
    return join(dataDir, 'files', name.slice(0, 2), name)
  }

  return {
    async put(key, content) {
      const path = pathOf(key)
      const draft = `${path}.${randomUUID()}`
      await mkdir(dirname(path), { recursive: true })
      const file = await open(draft, 'wx')
      try {
        await file.writeFile(content)
        await file.sync()
        await file.close()
        await rename(draft, path)
      } finally {
        await file.close()
        await rm(draft, { force: true })
      }
    },
    get: (key) => readFile(pathOf(key)),
    delete: (key) => rm(pathOf(key), { force: true }),
  }
}

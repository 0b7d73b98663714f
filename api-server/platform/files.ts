import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Log } from '#collab-server/services.ts'
import { type Config, StartError } from './config.ts'
import { createS3Store } from './s3-files.ts'

const PROBE_KEY = 'probe'

/** Immutable blobs by key. A key is made of URL-safe characters. */
export interface FileStore {
  /** The blob is stored, whole, when this resolves. */
  put(key: string, content: Uint8Array): Promise<void>
  /** Fails with the code `ENOENT` if there is none. */
  get(key: string): Promise<Buffer>
  delete(key: string): Promise<void>
  keys(): AsyncIterable<string>
}

export const isMissing = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === 'ENOENT'

export const createFileStore = ({ dataDir, s3 }: Config): FileStore =>
  s3 ? createS3Store(s3) : createFolderStore(join(dataDir, 'files'))

function createFolderStore(root: string): FileStore {
  // In hex, because keys differ by case and some file systems do not.
  function pathOf(key: string): string {
    const name = Buffer.from(key).toString('hex')
    return join(root, name.slice(0, 2), name)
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
    async *keys() {
      for (const folder of existsSync(root) ? await readdir(root) : []) {
        for (const name of /^[\da-f]{2}$/.test(folder) ? await readdir(join(root, folder)) : [])
          if (/^[\da-f]+$/.test(name)) yield Buffer.from(name, 'hex').toString()
      }
    },
  }
}

/** Wrong keys stop the start. A store that is merely down may come back, and live sessions need not wait for it. */
export async function checkFileStore(store: FileStore, { s3 }: Config, log: Log): Promise<void> {
  if (!s3) return
  await store.put(PROBE_KEY, new Uint8Array(1)).then(
    () => store.delete(PROBE_KEY),
    (err: Error & { status?: number }) => {
      if (err.status && err.status < 500) throw new StartError(`S3_BUCKET cannot be used. ${err.message}`)
      log.warn({ err }, 'The S3 store is out of reach')
    },
  )
}

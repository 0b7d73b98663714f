// This browser's copies of a user's pictures: those of the decks that were opened, for offline use, and those
// that are still to be uploaded.
import * as idb from 'lib0/indexeddb'
import { nanoid } from 'nanoid'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { pictureUrl } from '#schema/picture.ts'
import { call } from '../../../app/api.ts'
import { type Owner, pictureDatabaseName, setUnsentPicture, unsentPictureIds } from './local-copies.ts'
import { STORAGE_TIMEOUT_MS } from './stored-copy.ts'

const STORE = 'pictures'
const PASSING_FAULTS: ErrorCode[] = ['unavailable', 'token_expired', 'internal']

/** Unsent pictures outlive their editor here, even where IndexedDB is broken. By user, then by id. */
const held = new Map<string, Map<string, Blob>>()

export function openPictureCopies(user: Owner) {
  const inMemory = held.get(user.storageKey) ?? new Map<string, Blob>()
  held.set(user.storageKey, inMemory)
  let database: Promise<IDBDatabase> | undefined
  let closed = false

  /** Rejects if IndexedDB fails or hangs. A write has been committed by the time this resolves. */
  async function inStore<Result>(
    mode: IDBTransactionMode,
    ask: (store: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result> {
    if (closed) throw new Error('The copies are closed')
    database ??= new Promise((resolve, reject) => {
      setTimeout(reject, STORAGE_TIMEOUT_MS)
      idb
        .openDB(pictureDatabaseName(user), (created) => created.createObjectStore(STORE))
        .then(resolve, reject)
    })
    const transaction = (await database).transaction(STORE, mode)
    const request = ask(transaction.objectStore(STORE))
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result)
      transaction.onabort = reject
    })
  }

  const put = (fileId: string, blob: Blob) => inStore('readwrite', (store) => store.put(blob, fileId))
  const read = async (fileId: string) =>
    inMemory.get(fileId) ?? inStore<Blob | undefined>('readonly', (store) => store.get(fileId))
  /** Why a picture was not sent. It stays on the list, for the next visit. */
  const faults = new Map<string, ErrorCode>()
  const waitingIds = () =>
    [...new Set([...unsentPictureIds(user), ...inMemory.keys()])].filter((id) => !faults.has(id))

  async function upload(fileId: string): Promise<void> {
    try {
      const blob = await read(fileId)
      if (blob) await call(uploadPicture, { query: { id: fileId }, file: new File([blob], 'picture') })
      inMemory.delete(fileId)
      setUnsentPicture(user, fileId, false)
    } catch (error) {
      if (error instanceof ApiError && PASSING_FAULTS.includes(error.code)) throw error
      faults.set(fileId, error instanceof ApiError ? error.code : 'internal')
    }
  }

  let uploading: Promise<void> | undefined

  return {
    find: (fileId: string) => read(fileId).catch(() => undefined),
    faults,
    /** Gives the refused pictures, and a database that failed to open, another chance. */
    forgetFaults(): void {
      faults.clear()
      database?.catch(() => {
        database = undefined
      })
    },
    waitingIds,

    /** Gives the picture its id. `keeping` says whether it would outlive the page. */
    add(blob: Blob): { fileId: string; keeping: Promise<boolean> } {
      const fileId = nanoid()
      inMemory.set(fileId, blob)
      const listed = () => {
        if (inMemory.has(fileId)) setUnsentPicture(user, fileId, true)
        return true
      }
      return { fileId, keeping: put(fileId, blob).then(listed, () => false) }
    },

    /** Rejects while the server is out of reach. */
    send(): Promise<void> {
      uploading ??= (async () => {
        for (let [next] = waitingIds(); next && !closed; [next] = waitingIds()) await upload(next)
      })().finally(() => {
        uploading = undefined
      })
      return uploading
    },

    /** Fetches those of the pictures that this browser lacks, as far as it can. */
    async fetchMissing(fileIds: readonly string[]): Promise<void> {
      if (fileIds.length === 0) return
      const present = new Set(await inStore('readonly', (store) => store.getAllKeys()))
      for (const fileId of fileIds.filter((id) => !present.has(id))) {
        const response = await fetch(pictureUrl(fileId))
        if (response.ok) await put(fileId, await response.blob())
      }
    },

    close(): void {
      closed = true
      database?.then((open) => open.close()).catch(() => {})
    },
  }
}

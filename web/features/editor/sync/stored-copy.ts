import { fetchUpdates, IndexeddbPersistence, PREFERRED_TRIM_SIZE, storeState } from 'y-indexeddb'
import type * as Y from 'yjs'

/** IndexedDB can hang without ever failing. */
export const STORAGE_TIMEOUT_MS = 3000

/** The library's store. Many updates in it are folded into one, at a pause in the editing. */
const UPDATES = 'updates'
const FOLD_AFTER_MS = 1000

/** Keeps a document in IndexedDB. `onWorking` is called when the copy has loaded, and when it fails. */
export function keepCopy(name: string, doc: Y.Doc, onWorking: (working: boolean) => void) {
  const copy = new IndexeddbPersistence(name, doc)
  const fail = () => onWorking(false)
  const timeout = setTimeout(fail, STORAGE_TIMEOUT_MS)
  doc.on('destroy', () => clearTimeout(timeout))
  let folding: ReturnType<typeof setTimeout> | undefined
  copy._db.catch(fail)
  void copy.whenSynced.then(() => {
    clearTimeout(timeout)
    onWorking(true)
  })

  // In place of the library's listener, which has two faults. It leaves its transaction to commit by itself, which
  // a reload right after a keystroke aborts. And it throws once the browser has closed the database, which would
  // keep the update from every later listener, the server's link among them.
  doc.off('update', copy._storeUpdate)
  doc.on('update', (update, origin) => {
    if (!copy.db || origin === copy) return
    try {
      const transaction = copy.db.transaction(UPDATES, 'readwrite')
      transaction.objectStore(UPDATES).add(update)
      transaction.onabort = fail
      transaction.commit()
      if (++copy._dbsize < PREFERRED_TRIM_SIZE) return
      clearTimeout(folding)
      folding = setTimeout(
        () =>
          doc.isDestroyed ||
          Promise.resolve()
            .then(() => storeState(copy, false))
            .catch(fail),
        FOLD_AFTER_MS,
      )
    } catch {
      fail()
    }
  })

  return {
    /** Takes in what other tabs have stored. False if there may be edits in the copy that were not read. */
    async readOtherTabs(): Promise<boolean> {
      if (!copy.synced) return false
      try {
        await fetchUpdates(copy)
      } catch {
        // The database is gone, and with it whatever it held.
        fail()
      }
      return true
    },
  }
}

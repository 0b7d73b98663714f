import { fetchUpdates, IndexeddbPersistence } from 'y-indexeddb'
import type * as Y from 'yjs'

/** IndexedDB can hang without ever failing. */
export const STORAGE_TIMEOUT_MS = 3000

/** Keeps a document in IndexedDB. `onWorking` is called when the copy has loaded, and when it fails. */
export function keepCopy(name: string, doc: Y.Doc, onWorking: (working: boolean) => void) {
  const copy = new IndexeddbPersistence(name, doc)
  const fail = () => onWorking(false)
  const timeout = setTimeout(fail, STORAGE_TIMEOUT_MS)
  doc.on('destroy', () => clearTimeout(timeout))
  copy._db.catch(fail)
  void copy.whenSynced.then(() => {
    clearTimeout(timeout)
    onWorking(true)
  })

  // The library's listener throws once the browser has closed the database. Left alone, that would keep the
  // update from every later listener, the server's link among them.
  doc.off('update', copy._storeUpdate)
  doc.on('update', (update, origin) => {
    try {
      copy._storeUpdate(update, origin)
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

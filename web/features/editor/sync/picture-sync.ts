// When a deck's pictures are uploaded and fetched, and what that means for its save state.
import type { ErrorCode } from '#schema/api/errors.ts'
import { pictureCache } from '../../../ui/slide/host.ts'
import type { Owner } from './local-copies.ts'
import { openPictureCopies } from './picture-copies.ts'

const SYNC_MS = 2000

/** `shownFiles` gives the deck's pictures. `onChange` is called when `status` may give something else. */
export function syncPictures(user: Owner, shownFiles: () => string[], onChange: () => void) {
  const copies = openPictureCopies(user)
  /** Added here, and perhaps not in the deck yet. */
  const added = new Set<string>()
  let timer: ReturnType<typeof setTimeout> | undefined
  let [isWanted, isClosed] = [false, false]

  async function send(): Promise<void> {
    await copies.send().catch(() => {})
    if (!isClosed) onChange()
  }

  async function run(): Promise<void> {
    isWanted = false
    await send()
    // What fails now is tried again when the deck changes, or a picture is wanted.
    await copies.fetchMissing(shownFiles()).catch(() => {})
    timer = undefined
    if (isWanted || copies.waitingIds().length > 0) soon()
  }

  function soon(): void {
    isWanted = true
    if (!timer && !isClosed) timer = setTimeout(run, SYNC_MS)
  }

  const stopPreferring = pictureCache.prefer((fileId) => {
    soon()
    return copies.find(fileId)
  })

  return {
    soon,
    /** Rejects while the server is out of reach. */
    send: copies.send,

    /** Whether a picture of this deck is on its way, and why one that it shows was not taken. */
    status(): { isSending: boolean; fault: ErrorCode | null } {
      const waiting = copies.waitingIds()
      const shown = waiting.length + copies.faults.size > 0 ? shownFiles() : []
      const fault = shown.map((fileId) => copies.faults.get(fileId)).find(Boolean) ?? null
      return { isSending: waiting.some((fileId) => added.has(fileId) || shown.includes(fileId)), fault }
    },

    /** Gives the picture's id, and says whether it would outlive the page. */
    async add(blob: Blob): Promise<{ fileId: string; kept: boolean }> {
      const { fileId, keeping } = copies.add(blob)
      added.add(fileId)
      onChange()
      const kept = await keeping
      void send()
      soon()
      return { fileId, kept }
    },

    retry(): void {
      copies.forgetFaults()
      onChange()
      void send()
      soon()
    },

    close(): void {
      isClosed = true
      clearTimeout(timer)
      stopPreferring()
      copies.close()
    },
  }
}

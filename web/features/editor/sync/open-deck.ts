import * as Y from 'yjs'
import { createStore } from 'zustand/vanilla'
import { ApiError } from '#schema/api/errors.ts'
import { getPresentation } from '#schema/api/presentations.ts'
import { type Deck, deckFiles } from '#schema/deck/deck.ts'
import { createUndo } from '#schema/deck/undo.ts'
import { watchDeck } from '#schema/deck/watch.ts'
import { refetch } from '../../../app/api.ts'
import { pictureCache } from '../../../ui/slide/host.ts'
import { linkDeck, type Rejection, type SaveState } from './deck-link.ts'
import { databaseName, type Note, noteOn, type Owner, updateNote } from './local-copies.ts'
import { openPictureCopies } from './picture-copies.ts'
import { createPresence } from './presence.ts'
import { keepCopy } from './stored-copy.ts'

const PICTURE_SYNC_MS = 2000

interface OpenDeckState {
  /** Null until it has come from this browser's copy or from the server. */
  deck: Deck | null
  /** `saved` means that the server has every edit and every picture. */
  save: SaveState | 'connecting'
  writable: boolean
  unsent: boolean
  rejection: Rejection | null
  /** Whether edits made offline would outlive the page. */
  keptLocally: boolean
  canUndo: boolean
  canRedo: boolean
}

export type OpenDeck = ReturnType<typeof openDeck>

/** A deck for the editor: its document, this browser's copy of it, and its link to the server. */
export function openDeck(user: Owner, deckId: number) {
  const doc = new Y.Doc()
  const { writable, unsent: hadUnsent } = noteOn(user, deckId)
  const store = createStore<OpenDeckState>(() => ({
    writable,
    unsent: hadUnsent,
    deck: null,
    save: 'connecting',
    rejection: null,
    keptLocally: true,
    canUndo: false,
    canRedo: false,
  }))

  function note(changes: Partial<Pick<Note, 'writable' | 'unsent'>>): void {
    store.setState(changes)
    updateNote(user, deckId, changes)
  }

  const history = createUndo(doc)
  const read = watchDeck(doc, () => {
    const deck = read()
    if (deck.name !== store.getState().deck?.name) updateNote(user, deckId, { name: deck.name })
    store.setState({ deck })
    syncPicturesSoon()
  })
  doc.on('afterAllTransactions', () =>
    store.setState({ canUndo: history.canUndo(), canRedo: history.canRedo() }),
  )
  doc.on('update', (_update, origin) => history.trackedOrigins.has(origin) && note({ unsent: true }))

  /** The note is shared by all tabs, so "saved" clears it only once this tab has sent their edits too. */
  async function clearUnsent(): Promise<void> {
    if (!store.getState().unsent && !noteOn(user, deckId).unsent) return
    const readAll = (await copy.readOtherTabs()) || !hadUnsent
    if (readAll && store.getState().save === 'saved' && !doc.isDestroyed) note({ unsent: false })
  }

  let linkState: OpenDeckState['save'] = 'connecting'
  function reportSave(): void {
    const save = linkState === 'saved' && pictures.hasUnsent() ? 'saving' : linkState
    store.setState({ save })
    if (save === 'saved') void clearUnsent()
    else if (linkState === 'saved') syncPicturesSoon()
  }

  const pictures = openPictureCopies(user)
  const stopPreferring = pictureCache.prefer((fileId) => {
    syncPicturesSoon()
    return pictures.find(fileId)
  })
  let pictureTimer: ReturnType<typeof setTimeout> | undefined
  function syncPicturesSoon(): void {
    pictureTimer ??= setTimeout(async () => {
      await sendPictures()
      // What fails now is tried again when the deck changes, or a picture is wanted.
      await pictures.fetchMissing(deckFiles(read())).catch(() => {})
      pictureTimer = undefined
      if (!doc.isDestroyed && pictures.hasUnsent()) syncPicturesSoon()
    }, PICTURE_SYNC_MS)
  }
  async function sendPictures(): Promise<void> {
    await pictures.send().catch(() => {})
    if (!doc.isDestroyed) reportSave()
  }

  let link: ReturnType<typeof linkDeck> | undefined
  const presence = createPresence((mine) => link?.share(mine))
  function connect(): void {
    if (link || doc.isDestroyed) return
    link = linkDeck(doc, deckId, {
      onSaveState(state) {
        linkState = state
        reportSave()
      },
      onAccess(granted) {
        note({ writable: granted })
        syncPicturesSoon()
        void refetch(getPresentation)
      },
      onRejected: (rejection) => store.setState({ rejection }),
      onPeers: (peers) => presence.store.setState({ peers }),
    })
    link.share(presence.mine())
  }

  // The copy first, so that the first handshake carries what was edited offline.
  const copy = keepCopy(databaseName(user, deckId), doc, (keptLocally) => {
    store.setState({ keptLocally })
    connect()
  })

  /** A reader's edits are stopped here too: the server would take them once the reader was promoted. */
  function edit<Result>(command: (doc: Y.Doc) => Result): Result | undefined {
    const now = store.getState()
    return now.writable && !now.rejection ? command(doc) : undefined
  }

  return {
    id: deckId,
    store,
    presence,
    history,
    edit,
    /** As `edit`, but a step of its own in the undo history, however soon it follows the last. */
    step<Result>(command: (doc: Y.Doc) => Result): Result | undefined {
      history.stopCapturing()
      const result = edit(command)
      history.stopCapturing()
      return result
    },
    undo: () => void edit(() => history.undo()),
    redo: () => void edit(() => history.redo()),

    /** Gives the id under which the deck can show the picture at once. It is uploaded when it can be. */
    async addPicture(blob: Blob): Promise<string> {
      note({ unsent: true })
      const adding = pictures.add(blob)
      reportSave()
      const { fileId, kept } = await adding
      if (!kept) store.setState({ keptLocally: false })
      void sendPictures()
      return fileId
    },
    sendPictures: pictures.send,

    /** For what works on the server's copy of the deck. Rejects if that cannot be brought up to date now. */
    whenSaved(): Promise<void> {
      return new Promise((resolve, reject) => {
        const check = ({ save }: OpenDeckState) => {
          if (save === 'saving' || save === 'connecting') return
          unsubscribe()
          if (save === 'saved') resolve()
          else reject(new ApiError('unavailable'))
        }
        const unsubscribe = store.subscribe(check)
        check(store.getState())
      })
    },

    close(): void {
      clearTimeout(pictureTimer)
      stopPreferring()
      pictures.close()
      link?.close()
      doc.destroy()
    },
  }
}

import i18next from 'i18next'
import * as Y from 'yjs'
import { createStore } from 'zustand/vanilla'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { getPresentation } from '#schema/api/presentations.ts'
import { commentsOf, readThreads, type Thread } from '#schema/deck/comments.ts'
import { type Deck, deckFiles } from '#schema/deck/deck.ts'
import { createUndo } from '#schema/deck/undo.ts'
import { watchDeck } from '#schema/deck/watch.ts'
import { refetch } from '../../../app/api.ts'
import { refresh, useSignIn } from '../../../app/sign-in-state.ts'
import { toast } from '../../../ui/toast.ts'
import { linkDeck, type Rejection, type SaveState } from './deck-link.ts'
import { clipboardKeyOf, databaseName, type Note, noteOn, type Owner, updateNote } from './local-copies.ts'
import { syncPictures } from './picture-sync.ts'
import { createPresence } from './presence.ts'
import { keepCopy } from './stored-copy.ts'

interface OpenDeckState {
  /** Null until it has come from this browser's copy or from the server. */
  deck: Deck | null
  /** Those of deleted slides too. */
  threads: readonly Thread[]
  /** `saved` means that the server has every edit and every picture. */
  save: SaveState | 'connecting'
  writable: boolean
  unsent: boolean
  rejection: Rejection | null
  /** Whether edits made offline would outlive the page. */
  keptLocally: boolean
  /** Why a picture that the deck shows was not uploaded. */
  pictureFault: ErrorCode | null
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
    threads: [],
    save: 'connecting',
    rejection: null,
    keptLocally: true,
    pictureFault: null,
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
    pictures.soon()
  })
  commentsOf(doc).observe(() => store.setState({ threads: readThreads(doc) }))
  const reportHistory = () => store.setState({ canUndo: history.canUndo(), canRedo: history.canRedo() })
  doc.on('afterAllTransactions', reportHistory)
  doc.on('update', (_update, origin) => history.isOwn(origin) && note({ unsent: true }))

  /** The note is shared by all tabs, so "saved" clears it only once this tab has sent their edits too. */
  async function clearUnsent(): Promise<void> {
    if (!store.getState().unsent && !noteOn(user, deckId).unsent) return
    const readAll = (await copy.readOtherTabs()) || !hadUnsent
    if (readAll && store.getState().save === 'saved' && !doc.isDestroyed) note({ unsent: false })
  }

  let linkState: OpenDeckState['save'] = 'connecting'
  function reportSave(): void {
    const { isSending, fault } = pictures.status()
    const save = linkState === 'saved' && isSending ? 'saving' : linkState
    store.setState({ save, pictureFault: fault })
    if (save === 'saved' && !fault) void clearUnsent()
  }
  const pictures = syncPictures(user, () => deckFiles(read()), reportSave)

  let link: ReturnType<typeof linkDeck> | undefined
  const presence = createPresence((mine) => link?.share(mine))
  function connect(): void {
    if (link || doc.isDestroyed) return
    const accessToken = () => useSignIn.getState().current?.accessToken ?? ''
    link = linkDeck({ origin: location.origin, accessToken, refresh }, doc, deckId, {
      onSaveState(state) {
        linkState = state
        reportSave()
      },
      onAccess(granted) {
        note({ writable: granted })
        pictures.soon()
        void refetch(getPresentation)
      },
      onRejected: (rejection) => store.setState({ rejection }),
      onPeers: (peers) => presence.store.setState({ peers }),
      onCommentsDropped: () => toast('error', i18next.t('comments.dropped')),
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
    user,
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
    travel(way: 'undo' | 'redo'): void {
      edit(history[way])
      reportHistory()
    },

    /** Gives the id under which the deck can show the picture at once. It is uploaded when it can be. */
    async addPicture(blob: Blob): Promise<string> {
      note({ unsent: true })
      const { fileId, kept } = await pictures.add(blob)
      if (!kept) store.setState({ keptLocally: false })
      return fileId
    },
    sendPictures: pictures.send,
    retryPictures: pictures.retry,
    /** The size of the deck's Yjs data. It takes a pass over all of it. */
    bytes: () => Y.encodeStateAsUpdate(doc).length,
    clipboardKey: clipboardKeyOf(user),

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
      pictures.close()
      link?.close()
      doc.destroy()
    },
  }
}

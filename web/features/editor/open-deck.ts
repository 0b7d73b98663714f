import * as Y from 'yjs'
import { createStore } from 'zustand/vanilla'
import type { User } from '#schema/api/auth.ts'
import { getPresentation } from '#schema/api/presentations.ts'
import type { Deck } from '#schema/deck/deck.ts'
import type { Presence } from '#schema/deck/sync.ts'
import { createUndo, LOCAL } from '#schema/deck/undo.ts'
import { watchDeck } from '#schema/deck/watch.ts'
import { refetch } from '../../app/api.ts'
import { linkDeck, type Rejection, type SaveState } from './deck-link.ts'
import { databaseName, noteOn, updateNote } from './local-copies.ts'
import { keepCopy } from './stored-copy.ts'

interface OpenDeckState {
  /** Null until it has come from this browser's copy or from the server. */
  deck: Deck | null
  save: SaveState | 'connecting'
  writable: boolean
  unsent: boolean
  rejection: Rejection | null
  /** Whether edits made offline would outlive the page. */
  keptLocally: boolean
  peers: Presence[]
  canUndo: boolean
  canRedo: boolean
}

export type OpenDeck = ReturnType<typeof openDeck>

/** A deck for the editor: its document, this browser's copy of it, and its link to the server. */
export function openDeck(user: Pick<User, 'storageKey'>, deckId: number) {
  const doc = new Y.Doc()
  const store = createStore<OpenDeckState>(() => ({
    ...noteOn(user, deckId),
    deck: null,
    save: 'connecting',
    rejection: null,
    keptLocally: true,
    peers: [],
    canUndo: false,
    canRedo: false,
  }))

  function note(changes: { writable: boolean } | { unsent: boolean }): void {
    store.setState(changes)
    updateNote(user, deckId, changes)
  }

  watchDeck(doc, (deck) => doc.store.clients.size > 0 && store.setState({ deck }))
  const history = createUndo(doc)
  doc.on('afterAllTransactions', () =>
    store.setState({ canUndo: history.canUndo(), canRedo: history.canRedo() }),
  )
  doc.on('update', (_update, origin) => {
    if (origin === LOCAL || origin === history) note({ unsent: true })
  })

  /** The note is shared by all tabs, so "saved" clears it only once this tab has sent their edits too. */
  async function clearUnsent(): Promise<void> {
    if (!store.getState().unsent && !noteOn(user, deckId).unsent) return
    const readAll = (await copy.readOtherTabs()) || !hadUnsent
    if (readAll && store.getState().save === 'saved' && !doc.isDestroyed) note({ unsent: false })
  }

  let link: ReturnType<typeof linkDeck> | undefined
  let shownSlide: string | null = null
  function connect(): void {
    if (link || doc.isDestroyed) return
    link = linkDeck(doc, deckId, {
      onSaveState(save) {
        store.setState({ save })
        if (save === 'saved') void clearUnsent()
      },
      onAccess(writable) {
        note({ writable })
        void refetch(getPresentation)
      },
      onRejected: (rejection) => store.setState({ rejection }),
      onPeers: (peers) => store.setState({ peers }),
    })
    link.showSlide(shownSlide)
  }

  // The copy first, so that the first handshake carries what was edited offline.
  const hadUnsent = store.getState().unsent
  const copy = keepCopy(databaseName(user, deckId), doc, (keptLocally) => {
    store.setState({ keptLocally })
    connect()
  })

  /** A reader's edits are stopped here too: the server would take them once the reader was promoted. */
  function edit(command: (doc: Y.Doc) => void): void {
    const { writable, rejection } = store.getState()
    if (writable && !rejection) command(doc)
  }

  return {
    id: deckId,
    store,
    edit,
    /** As `edit`, but a step of its own in the undo history, however soon it follows the last. */
    step(command: (doc: Y.Doc) => void): void {
      history.stopCapturing()
      edit(command)
      history.stopCapturing()
    },
    undo: () => edit(() => history.undo()),
    redo: () => edit(() => history.redo()),
    showSlide(slideId: string | null): void {
      shownSlide = slideId
      link?.showSlide(slideId)
    },
    close(): void {
      link?.close()
      doc.destroy()
    },
  }
}

// Hocuspocus on its own acknowledges an update before it stores it. Here the update is committed in
// `beforeSync`, which is awaited, so the acknowledgement means "committed". When that fails the connection
// closes: if one update were dropped and the socket carried on, every later one would stall behind it.
import type { Document, Extension } from '@hocuspocus/server'
import { inArray } from 'drizzle-orm'
import { messageYjsSyncStep1 } from 'y-protocols/sync'
import * as Y from 'yjs'
import { hasCode } from '#schema/api/errors.ts'
import { decks } from '#schema/db/decks.ts'
import { deckIdOf } from '#schema/deck/sync.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { repeat } from '../../repeat.ts'
import type { CollabServices } from '../../services.ts'
import { closing, type DeckContext } from '../connection.ts'
import type { DeckLog } from '../deck-log.ts'

const POLL_MS = 2000

/** Whether an update holds anything that the document lacks. Throws if it does not decode. */
function isNews(document: Y.Doc, update: Uint8Array): boolean {
  const { structs } = Y.decodeUpdate(update)
  if (structs.some(({ id, length }) => id.clock + length > Y.getState(document.store, id.client))) return true
  return !Y.snapshotContainsUpdate(Y.snapshot(document), update)
}

export function persist({ db, bus, log }: CollabServices, deckLog: DeckLog): Extension<DeckContext> {
  /** Each loaded deck, and the `seq` up to which its document has every row. */
  const loaded = new Map<number, { document: Document; seq: number }>()

  async function catchUp(deckId: number, headSeq: number): Promise<void> {
    const deck = loaded.get(deckId)
    if (!deck || deck.seq >= headSeq) return
    const { seq } = await deckLog.replay(deck.document, deckId, deck.seq)
    deck.seq = Math.max(deck.seq, seq)
  }

  bus.subscribe('deck-updated', ({ deckId, seq }) => {
    catchUp(deckId, seq).catch((err: unknown) => log.warn({ err, deckId }, 'A deck could not catch up'))
  })

  const stopPolling = repeat(POLL_MS, log, 'Polling decks', async () => {
    if (loaded.size === 0) return
    const heads = await db
      .select({ id: decks.id, seq: decks.headSeq })
      .from(decks)
      .where(inArray(decks.id, [...loaded.keys()]))
    for (const head of heads) await catchUp(head.id, head.seq)
  })

  return {
    async onLoadDocument({ document, context: { deckId } }) {
      try {
        const { seq } = await deckLog.replay(document, deckId, 0)
        loaded.set(deckId, { document, seq })
      } catch (err) {
        log.warn({ err, deckId }, 'A deck could not be loaded')
        throw closing('unavailable')
      }
    },

    async beforeSync({ type, payload, document, connection, context: { deckId } }) {
      if (type === messageYjsSyncStep1 || connection.readOnly) return
      if (payload.length > LIMITS.deckUpdateBytes) throw closing('update_refused')
      try {
        if (!isNews(document, payload)) return
      } catch {
        throw closing('update_refused')
      }
      const seq = await deckLog.append(deckId, payload).catch((err: unknown) => {
        log.warn({ err, deckId }, 'A deck update could not be stored')
        throw closing(hasCode(err, 'deck_too_large') ? 'update_refused' : 'unavailable')
      })
      // Hocuspocus applies the update as soon as this hook returns.
      const deck = loaded.get(deckId)
      if (deck?.document === document && deck.seq === seq - 1) deck.seq = seq
      bus.publish('deck-updated', { deckId, seq })
    },

    // Debounced by Hocuspocus. A failure loses nothing: lists project stale decks before they read them.
    async onStoreDocument({ documentName }) {
      const deckId = deckIdOf(documentName)
      if (!deckId) return
      await deckLog
        .project(deckId)
        .catch((err: unknown) => log.warn({ err, deckId }, 'A deck could not be projected'))
    },

    async afterUnloadDocument({ documentName }) {
      const deckId = deckIdOf(documentName)
      if (deckId && loaded.get(deckId)?.document.isDestroyed) loaded.delete(deckId)
    },

    onDestroy: stopPolling,
  }
}

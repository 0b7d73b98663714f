// Hocuspocus on its own acknowledges an update before it stores it. Here the update is committed in
// `beforeSync`, which is awaited, so the acknowledgement means "committed". When that fails the connection
// closes: if one update were dropped and the socket carried on, every later one would stall behind it.

import type { Connection, Document, Extension } from '@hocuspocus/server'
import { inArray } from 'drizzle-orm'
import { messageYjsSyncStep1 } from 'y-protocols/sync'
import * as Y from 'yjs'
import { hasCode } from '#schema/api/errors.ts'
import { decks } from '#schema/db/decks.ts'
import type { Deck } from '#schema/deck/deck.ts'
import { COMMENTS_DROPPED, deckIdOf } from '#schema/deck/sync.ts'
import { watchDeck } from '#schema/deck/watch.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { poll } from '../../repeat.ts'
import type { CollabServices } from '../../services.ts'
import { corrected, isAllowed, reviewComments } from '../comment-review.ts'
import { closing, type DeckContext } from '../connection.ts'
import type { DeckLog } from '../deck-log.ts'
import { isNews } from '../is-news.ts'
import { writeProjection } from '../projection.ts'

const POLL_MS = { linked: 2000, cut: 500 }

/** Reading the whole log again holds up everyone's edits. While a deck is open it waits for one of these. */
const CHECKPOINT = { ms: 10 * 60_000, bytes: LIMITS.deckBytes / 8 }

interface Loaded {
  document: Document
  /** The document has every row up to this one. */
  seq: number
  read(): Deck
  checkpoint: { at: number; bytesSince: number }
}

export function persist({ db, bus, clock, log }: CollabServices, deckLog: DeckLog): Extension<DeckContext> {
  const loaded = new Map<number, Loaded>()
  const checkpoints = new Set<Promise<void>>()

  async function catchUp(deckId: number, headSeq: number): Promise<void> {
    const deck = loaded.get(deckId)
    if (!deck || deck.seq >= headSeq) return
    const { seq } = await deckLog.replay(deck.document, deckId, deck.seq)
    deck.seq = Math.max(deck.seq, seq)
  }

  async function store(document: Document, connection: Connection<DeckContext>, update: Uint8Array) {
    const { deckId, identity, role } = connection.context
    const { userId } = identity
    let comments = reviewComments(document, update, { userId, role })
    if (!isAllowed(comments)) {
      // It may pass on a colleague's own change, which another node has stored and this one has yet to hear of.
      await catchUp(deckId, Number.POSITIVE_INFINITY)
      comments = reviewComments(document, update, { userId, role })
    }
    if (isAllowed(comments)) return deckLog.append(deckId, update, userId, comments)
    const [forged, surplus, erased] = [
      comments.forged.length,
      comments.surplus.length,
      comments.erased.length,
    ]
    log.warn({ deckId, userId, forged, surplus, erased }, 'Changes of comments were undone')
    const allowed = corrected(update, comments)
    const seq = await deckLog.append(deckId, allowed, userId, comments)
    // Ahead of Hocuspocus, which would show them to everyone.
    Y.applyUpdate(document, allowed, { source: 'local' })
    if (surplus > 0) connection.sendStateless(COMMENTS_DROPPED)
    return seq
  }

  /** A failure loses nothing: the next checkpoint takes in what this one missed. */
  function checkpoint(deckId: number): Promise<void> {
    const running = deckLog
      .checkpoint(deckId)
      .catch((err: unknown) => log.warn({ err, deckId }, 'A version of a deck could not be kept'))
      .finally(() => checkpoints.delete(running))
    checkpoints.add(running)
    return running
  }

  bus.subscribe('deck-updated', ({ deckId, seq }) => {
    catchUp(deckId, seq).catch((err: unknown) => log.warn({ err, deckId }, 'A deck could not catch up'))
  })

  const stopPolling = poll(POLL_MS, { bus, log }, 'Polling decks', async () => {
    if (loaded.size === 0) return
    const heads = await db
      .select({ id: decks.id, seq: decks.headSeq })
      .from(decks)
      .where(inArray(decks.id, [...loaded.keys()]))
    for (const head of heads) await catchUp(head.id, head.seq)
  })

  let stopping = false

  return {
    async onLoadDocument({ document, context: { deckId } }) {
      // For what was changed by a call, or just before a crash.
      await checkpoint(deckId)
      try {
        const { seq } = await deckLog.replay(document, deckId, 0)
        // Or the loaded rows would be broadcast to the first editor, who gets them in the handshake too.
        document.flush()
        loaded.set(deckId, {
          document,
          seq,
          read: watchDeck(document),
          checkpoint: { at: clock.now(), bytesSince: 0 },
        })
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
      const seq = await store(document, connection, payload).catch((err: unknown) => {
        log.warn({ err, deckId }, 'A deck update could not be stored')
        throw closing(hasCode(err, 'deck_too_large') ? 'update_refused' : 'unavailable')
      })
      // Hocuspocus applies the update as soon as this hook returns.
      const deck = loaded.get(deckId)
      if (deck?.document === document && deck.seq === seq - 1) deck.seq = seq
      if (deck) deck.checkpoint.bytesSince += payload.length
      bus.publish('deck-updated', { deckId, seq })
    },

    // Debounced by Hocuspocus. A failure loses nothing: lists project stale decks before they read them.
    async onStoreDocument({ documentName }) {
      const deckId = deckIdOf(documentName)
      const deck = deckId && loaded.get(deckId)
      if (!deckId || !deck) return
      if (clock.now() - deck.checkpoint.at > CHECKPOINT.ms || deck.checkpoint.bytesSince > CHECKPOINT.bytes) {
        deck.checkpoint = { at: clock.now(), bytesSince: 0 }
        return checkpoint(deckId)
      }
      await writeProjection(db, deckId, deck.read(), deck.seq).catch((err: unknown) =>
        log.warn({ err, deckId }, 'A deck could not be projected'),
      )
    },

    async afterUnloadDocument({ documentName }) {
      const deckId = deckIdOf(documentName)
      if (!deckId) return
      if (loaded.get(deckId)?.document.isDestroyed) loaded.delete(deckId)
      if (!stopping) void checkpoint(deckId)
    },

    async onDestroy() {
      stopping = true
      await Promise.all([stopPolling(), ...checkpoints])
    },
  }
}

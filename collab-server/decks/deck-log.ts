// A deck is its rows in `deck_updates`. Editors' updates and the server's own edits take one path:
// append, commit, apply, publish. Appending locks the deck's row, so `seq` has no gaps and commits in order.

import { and, asc, eq, gt, lt, lte, type SQL, sql } from 'drizzle-orm'
import * as Y from 'yjs'
import { ApiError } from '#schema/api/errors.ts'
import { type Database, only } from '#schema/db/database.ts'
import { decks, deckUpdates } from '#schema/db/decks.ts'
import type { Deck } from '#schema/deck/deck.ts'
import { readDeck } from '#schema/deck/read.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { nextTurn } from '../next-turn.ts'
import type { CollabServices } from '../services.ts'
import { type CommentReview, withoutComments } from './comment-review.ts'
import { noteFiles, projectionOf, writeProjection } from './projection.ts'
import { addVersion, type VersionLabel } from './version-log.ts'

const PAGE_ROWS = 500
export const COMPACT_AFTER_ROWS = 200

export class DeckLog {
  readonly #services: CollabServices

  constructor(services: CollabServices) {
    this.#services = services
  }

  /** Stores a new deck that `write` fills, and returns its id. */
  create(
    db: Database,
    deck: { ownerId: number | null; visible: boolean; copyOf?: string; barred?: boolean },
    write: (doc: Y.Doc) => void,
  ): Promise<number> {
    const doc = new Y.Doc()
    write(doc)
    const data = Y.encodeStateAsUpdate(doc)
    if (data.length > LIMITS.deckBytes) throw new ApiError('deck_too_large')
    const content = readDeck(doc)
    const row = {
      ...deck,
      ...projectionOf(content),
      authorIds: deck.ownerId === null ? [] : [deck.ownerId],
      headSeq: 1,
      projectedSeq: 1,
      logBytes: data.length,
    }
    return db.transaction(async (tx) => {
      const { id } = only(await tx.insert(decks).values(row).returning({ id: decks.id }))
      await tx.insert(deckUpdates).values({ deckId: id, seq: 1, data })
      await noteFiles(tx, id, content)
      await addVersion(tx, id, data)
      return id
    })
  }

  /** Commits an update and returns its `seq`. */
  append(deckId: number, update: Uint8Array, authorId: number, comments: CommentReview): Promise<number> {
    const { db, meter, noteComments } = this.#services
    return meter.commit(
      'deck_update',
      db.transaction(async (tx) => {
        const seq = await this.#append(tx, deckId, update, comments.onlyComments ? null : authorId)
        if (comments.written.length > 0) await noteComments(tx, deckId, authorId, comments.written)
        return seq
      }),
    )
  }

  /**
   * Runs the editor's commands on the stored deck. `write` may use the transaction, so that its own rows
   * commit with the edit. Open editors have been told by the time this resolves.
   */
  async edit(deckId: number, authorId: number, write: (doc: Y.Doc, tx: Database) => unknown): Promise<void> {
    const seq = await this.#services.db.transaction(async (tx) => {
      const { doc } = await this.#loadLocked(tx, deckId)
      const updates: Uint8Array[] = []
      doc.on('update', (update) => updates.push(update))
      await write(doc, tx)
      return updates.length > 0 ? this.#append(tx, deckId, Y.mergeUpdates(updates), authorId) : null
    })
    if (seq !== null) this.#services.bus.publish('deck-updated', { deckId, seq })
  }

  async read(deckId: number): Promise<Deck> {
    const doc = new Y.Doc()
    await this.replay(doc, deckId, 0)
    return readDeck(doc)
  }

  /** As `read`, for another thread to put together. */
  async updates(deckId: number): Promise<Uint8Array[]> {
    const rows = await this.#services.db
      .select({ data: deckUpdates.data })
      .from(deckUpdates)
      .where(eq(deckUpdates.deckId, deckId))
      .orderBy(asc(deckUpdates.seq))
    return rows.map(({ data }) => data)
  }

  /** Applies the rows after `afterSeq` to a document, and says how far it got. */
  async replay(doc: Y.Doc, deckId: number, afterSeq: number, db = this.#services.db) {
    let seq = afterSeq
    let rows = 0
    for (;;) {
      const page = await db
        .select({ seq: deckUpdates.seq, data: deckUpdates.data })
        .from(deckUpdates)
        .where(and(eq(deckUpdates.deckId, deckId), gt(deckUpdates.seq, seq)))
        .orderBy(asc(deckUpdates.seq))
        .limit(PAGE_ROWS)
      for (const row of page) {
        try {
          Y.applyUpdate(doc, row.data, { source: 'local' })
        } catch (err) {
          // It failed the same way when it arrived, so it was never acknowledged. The deck must still open.
          this.#services.log.error({ err, deckId, seq: row.seq }, 'A stored deck update does not apply')
        }
        seq = row.seq
      }
      rows += page.length
      if (page.length < PAGE_ROWS) return { seq, rows }
    }
  }

  /** Brings the deck's list columns up to date, and folds a long log into one row. Reads only stored rows. */
  async project(deckId: number): Promise<void> {
    await this.#services.db.transaction((tx) => this.#project(tx, deckId))
  }

  /** Projections trail an open editor by a few seconds, and a crash can leave one behind for good. */
  async projectStale(among?: SQL): Promise<void> {
    const stale = await this.#services.db
      .select({ id: decks.id })
      .from(decks)
      .where(and(among, lt(decks.projectedSeq, decks.headSeq)))
    for (const { id } of stale) {
      await this.project(id)
      await nextTurn()
    }
  }

  /** Projects the deck, keeps it as a version, and returns the version's id. */
  keepVersion(deckId: number, label: VersionLabel): Promise<number> {
    return this.#services.db.transaction(async (tx) =>
      addVersion(tx, deckId, withoutComments(await this.#project(tx, deckId)), label),
    )
  }

  /** Keeps an automatic version, if the deck has changed since its last one. */
  async checkpoint(deckId: number): Promise<void> {
    await this.#services.db.transaction(async (tx) => {
      const changed = await tx
        .select({ id: decks.id })
        .from(decks)
        .where(and(eq(decks.id, deckId), lt(decks.versionedSeq, decks.headSeq)))
        .for('no key update')
      if (changed.length > 0) await addVersion(tx, deckId, withoutComments(await this.#project(tx, deckId)))
      // Comments alone make no version, and can still make a long log.
      else if ((await tx.$count(deckUpdates, eq(deckUpdates.deckId, deckId))) > COMPACT_AFTER_ROWS)
        await this.#project(tx, deckId)
    })
  }

  async #project(tx: Database, deckId: number): Promise<Y.Doc> {
    const { doc, seq, rows, logBytes } = await this.#loadLocked(tx, deckId)
    if (rows > COMPACT_AFTER_ROWS || (rows > 1 && logBytes > LIMITS.deckBytes / 2)) {
      // The folded row takes the newest seq, so a document that is behind still picks it up.
      const data = Y.encodeStateAsUpdate(doc)
      await tx.delete(deckUpdates).where(and(eq(deckUpdates.deckId, deckId), lte(deckUpdates.seq, seq)))
      await tx.insert(deckUpdates).values({ deckId, seq, data })
      await tx.update(decks).set({ logBytes: data.length }).where(eq(decks.id, deckId))
    }
    await writeProjection(tx, deckId, readDeck(doc), seq)
    return doc
  }

  async #loadLocked(tx: Database, deckId: number) {
    const locked = await tx
      .select({ logBytes: decks.logBytes })
      .from(decks)
      .where(eq(decks.id, deckId))
      .for('no key update')
    const doc = new Y.Doc()
    return { doc, ...only(locked), ...(await this.replay(doc, deckId, 0, tx)) }
  }

  /** With no `editorId` the slides stay as they were, so the deck is not "changed", and needs no new version. */
  async #append(tx: Database, deckId: number, data: Uint8Array, editorId: number | null): Promise<number> {
    const change =
      editorId === null
        ? { versionedSeq: sql`${decks.versionedSeq} + (${decks.versionedSeq} = ${decks.headSeq})::int` }
        : {
            modifiedAt: sql`now()`,
            authorIds: sql`array_append(array_remove(${decks.authorIds}, ${editorId}), ${editorId})`,
          }
    const { seq, logBytes } = only(
      await tx
        .update(decks)
        .set({
          headSeq: sql`${decks.headSeq} + 1`,
          logBytes: sql`${decks.logBytes} + ${data.length}`,
          ...change,
        })
        .where(eq(decks.id, deckId))
        .returning({ seq: decks.headSeq, logBytes: decks.logBytes }),
    )
    if (logBytes > LIMITS.deckBytes) throw new ApiError('deck_too_large')
    await tx.insert(deckUpdates).values({ deckId, seq, data })
    return seq
  }
}

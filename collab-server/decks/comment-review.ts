// What an editor's update does to the comments. `schema/deck/comments.ts` says why only first writes
// can add to them.
import { encode, writeVarUint } from 'lib0/encoding'
import * as Y from 'yjs'
import { countedComments, reinstateComments } from '#schema/deck/commands/comments.ts'
import {
  COMMENTS_ROOT,
  type Comment,
  type CommentEntry,
  commentsOf,
  entryOf,
  parseEntry,
  parseKey,
} from '#schema/deck/comments.ts'
import { can, type Role } from '#schema/plans/can.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { deletedItems, hasNewDeletions, newStructs } from './is-news.ts'

export interface CommentReview {
  /** Entries under another name than the sender's. */
  forged: Y.Item[]
  /** The sender's new comments for which the deck has no room. */
  surplus: Y.Item[]
  /** Others' comments that the update removes, though the sender may not. */
  erased: Comment[]
  /** The sender's new comments and resolutions, without edits of earlier ones. */
  written: CommentEntry[]
  /** The update leaves the slides alone. */
  onlyComments: boolean
}

export interface Sender {
  userId: number
  role: Role
}

type Decoded = ReturnType<typeof Y.decodeUpdate>

/** The editor stops at the limit. The margin is for those who wrote offline while colleagues filled the deck. */
const MOST_COMMENTS = LIMITS.commentsPerDeck + LIMITS.offlineComments

/** In a decoded update, a first write has its root's name for a parent. Any other write has none. */
const isEntry = (struct: object): struct is Y.Item =>
  struct instanceof Y.Item && (struct.parent as unknown) === COMMENTS_ROOT

/** Writing to an entry's key removes it too, and an update need not list that among its deletions. */
function removedComments(document: Y.Doc, decoded: Decoded, structs: readonly object[]): Comment[] {
  const [root, { store }] = [commentsOf(document), document]
  const overwritten = structs.flatMap((struct) => {
    if (!(struct instanceof Y.Item)) return []
    const { origin, parentSub } = struct
    if (origin) return origin.clock < Y.getState(store, origin.client) ? Y.getItem(store, origin) : []
    return (isEntry(struct) && root._map.get(parentSub ?? '')) || []
  })
  return [...new Set([...deletedItems(document, decoded), ...overwritten])]
    .flatMap((item) => (item.parent === root && entryOf(item)) || [])
    .filter((entry) => entry.kind === 'comment')
}

export function reviewComments(document: Y.Doc, update: Uint8Array, { userId, role }: Sender): CommentReview {
  const decoded = Y.decodeUpdate(update)
  const structs = newStructs(document, decoded)
  const entries = structs.filter(isEntry)
  const root = commentsOf(document)
  const isOwn = ({ parentSub }: Y.Item) => parseKey(parentSub ?? '')?.authorId === userId
  const own = entries.filter(isOwn).flatMap((item) => {
    const entry = parseEntry(item.parentSub ?? '', item.content.getContent().at(-1))
    return entry ? { item, entry } : []
  })
  const known = new Set(own.length > 0 ? [...root._map.keys()].map((key) => parseKey(key)?.id) : [])
  const written = own.filter(({ entry }) => !known.has(entry.id))

  const removed = root._map.size > 0 ? removedComments(document, decoded, structs) : []
  const mayRemove = ({ authorId }: Comment) =>
    authorId === userId || can({ role, visible: false }, 'moderate')
  const added = written.filter(({ entry }) => entry.kind === 'comment')
  const mayBeFull = added.length > 0 && known.size + added.length > MOST_COMMENTS
  const freed = new Set(removed.filter(mayRemove))
  const kept = mayBeFull ? countedComments(document).filter((comment) => !freed.has(comment)).length : 0
  const surplus = new Set(added.slice(Math.max(0, MOST_COMMENTS - kept)).map(({ item }) => item))
  return {
    forged: entries.filter((item) => !isOwn(item) && !(item.content instanceof Y.ContentDeleted)),
    surplus: [...surplus],
    erased: removed.filter((comment) => !mayRemove(comment)),
    written: written.flatMap(({ item, entry }) => (surplus.has(item) ? [] : entry)),
    onlyComments:
      entries.length === structs.length &&
      !hasNewDeletions(document, decoded, ({ parent }) => parent === root),
  }
}

export const isAllowed = ({ forged, surplus, erased }: CommentReview): boolean =>
  forged.length + surplus.length + erased.length === 0

function deletionOf(items: readonly Y.Item[]): Uint8Array {
  const byClient = new Map<number, number[][]>()
  for (const { id, length } of items) {
    if (!byClient.has(id.client)) byClient.set(id.client, [])
    byClient.get(id.client)?.push([id.clock, length])
  }
  // Yjs has no writer for an update of deletions alone: no structs, and then each client's ranges.
  const ranges = [...byClient].flatMap(([client, own]) => [client, own.length, ...own.flat()])
  return encode((encoder) => {
    for (const number of [0, byClient.size, ...ranges]) writeVarUint(encoder, number)
  })
}

/**
 * The update, with what it may not do undone as it arrives. To refuse it would cost an honest editor their work: after
 * the server is restored from a backup, their browser brings back what colleagues wrote and deleted, too.
 */
export function corrected(update: Uint8Array, { forged, surplus, erased }: CommentReview): Uint8Array {
  const reinstated = new Y.Doc()
  reinstateComments(reinstated, erased)
  return Y.mergeUpdates([update, deletionOf([...forged, ...surplus]), Y.encodeStateAsUpdate(reinstated)])
}

/** A version has no comments: restoring it keeps today's, and a deleted one must not live on in it. */
export function withoutComments(scratch: Y.Doc): Uint8Array {
  commentsOf(scratch).clear()
  return Y.encodeStateAsUpdate(scratch)
}

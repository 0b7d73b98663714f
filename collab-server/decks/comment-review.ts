// What an editor's update does to the comments. `schema/deck/comments.ts` says why first writes are all that
// has to be looked at.
import { encode, writeVarUint } from 'lib0/encoding'
import * as Y from 'yjs'
import { COMMENTS_ROOT, type CommentEntry, commentsOf, parseEntry, parseKey } from '#schema/deck/comments.ts'
import { hasNewDeletions, newStructs } from './is-news.ts'

export interface CommentReview {
  /** Entries under another name than the sender's. */
  forged: Y.Item[]
  /** The sender's new comments and resolutions, without edits of earlier ones. */
  written: CommentEntry[]
  /** The update leaves the slides alone. */
  onlyComments: boolean
}

/** In a decoded update, a first write has its root's name for a parent. Any other write has none. */
const isEntry = (struct: object): struct is Y.Item =>
  struct instanceof Y.Item && (struct.parent as unknown) === COMMENTS_ROOT

export function reviewComments(document: Y.Doc, update: Uint8Array, senderId: number): CommentReview {
  const decoded = Y.decodeUpdate(update)
  const structs = newStructs(document, decoded)
  const entries = structs.filter(isEntry)
  const root = commentsOf(document)
  const isOwn = ({ parentSub }: Y.Item) => parseKey(parentSub ?? '')?.authorId === senderId
  const own = entries
    .filter(isOwn)
    .flatMap(({ parentSub, content }) => parseEntry(parentSub ?? '', content.getContent().at(-1)) ?? [])
  const known = new Set(own.length > 0 ? [...root._map.keys()].map((key) => parseKey(key)?.id) : [])
  return {
    forged: entries.filter((item) => !isOwn(item) && !(item.content instanceof Y.ContentDeleted)),
    written: own.filter(({ id }) => !known.has(id)),
    onlyComments:
      entries.length === structs.length &&
      !hasNewDeletions(document, decoded, ({ parent }) => parent === root),
  }
}

/**
 * The update, with these items deleted as they arrive. To refuse it would cost an honest editor their work: after
 * the server is restored from a backup, their browser brings back what colleagues wrote, too.
 */
export function withDeleted(update: Uint8Array, items: readonly Y.Item[]): Uint8Array {
  const byClient = new Map<number, number[][]>()
  for (const { id, length } of items) {
    if (!byClient.has(id.client)) byClient.set(id.client, [])
    byClient.get(id.client)?.push([id.clock, length])
  }
  // Yjs has no writer for an update of deletions alone: no structs, and then each client's ranges.
  const ranges = [...byClient].flatMap(([client, own]) => [client, own.length, ...own.flat()])
  const deletions = encode((encoder) => {
    for (const number of [0, byClient.size, ...ranges]) writeVarUint(encoder, number)
  })
  return Y.mergeUpdates([update, deletions])
}

/** A version has no comments: restoring it keeps today's, and a deleted one must not live on in it. */
export function withoutComments(scratch: Y.Doc): Uint8Array {
  commentsOf(scratch).clear()
  return Y.encodeStateAsUpdate(scratch)
}

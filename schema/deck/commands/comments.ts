import type * as Y from 'yjs'
import { LIMITS } from '../../plans/limits.ts'
import {
  type Comment,
  type CommentEntry,
  commentEntries,
  commentsOf,
  commentText,
  readThreads,
  type StoredEntry,
  threadsOn,
} from '../comments.ts'
import { entriesOf, slidesOf } from '../document.ts'
import { newId, transact } from '../records.ts'

/** Who writes, and when. */
export interface Signature {
  authorId: number
  at: number
}

export type CommentRefusal = 'empty' | 'tooLong' | 'tooMany' | 'gone'

function write(doc: Y.Doc, entry: StoredEntry, id: string): void {
  commentsOf(doc).set(`${id}.${newId()}`, entry)
}

function remove(doc: Y.Doc, which: (entry: CommentEntry) => boolean): void {
  transact(doc, () => {
    for (const { key } of commentEntries(doc).filter(which)) commentsOf(doc).delete(key)
  })
}

function refusalOf(text: string): CommentRefusal | undefined {
  if (text.trim().length > LIMITS.commentLength) return 'tooLong'
  return commentText(text) === '' ? 'empty' : undefined
}

/** Those of deleted slides do not count towards the limit, since nobody could delete them to make room. */
export const countedComments = (doc: Y.Doc): Comment[] =>
  threadsOn(entriesOf(slidesOf(doc)), readThreads(doc)).flatMap(({ comments }) => comments)

/** Starts a thread on a slide, or with `threadId` replies to one, which reopens it. */
export function addComment(
  doc: Y.Doc,
  { authorId, at }: Signature,
  { slideId, threadId = newId() }: { slideId: string; threadId?: string },
  text: string,
): CommentRefusal | undefined {
  if (!entriesOf(slidesOf(doc)).some(({ id }) => id === slideId)) return 'gone'
  const comments = countedComments(doc)
  if (comments.length >= LIMITS.commentsPerDeck) return 'tooMany'
  const refusal = refusalOf(text)
  if (refusal) return refusal
  // A reply follows what it answers, even by a clock that is behind.
  const last = comments.findLast((comment) => comment.threadId === threadId)
  const comment = { threadId, slideId, text: commentText(text), at: Math.max(at, (last?.at ?? 0) + 1) }
  transact(doc, () => {
    reopenThread(doc, threadId)
    write(doc, { kind: 'comment', ...comment }, `${authorId}.${newId()}`)
  })
  return undefined
}

export function editComment(
  doc: Y.Doc,
  { authorId, at: editedAt }: Signature,
  commentId: string,
  text: string,
): CommentRefusal | undefined {
  const comment = readThreads(doc)
    .flatMap(({ comments }) => comments)
    .find((each) => each.id === commentId && each.authorId === authorId)
  if (!comment) return 'gone'
  const refusal = refusalOf(text)
  if (refusal || commentText(text) === comment.text) return refusal
  const { kind, threadId, slideId, at } = comment
  transact(doc, () => {
    remove(doc, ({ id }) => id === commentId)
    write(doc, { kind, threadId, slideId, at, editedAt, text: commentText(text) }, commentId)
  })
  return undefined
}

/** The replies to it stay. */
export function deleteComment(doc: Y.Doc, commentId: string): void {
  remove(doc, ({ id }) => id === commentId)
}

/** Yjs cannot take a deletion back, so each comes again as a new revision of itself. */
export function reinstateComments(doc: Y.Doc, comments: readonly Comment[]): void {
  transact(doc, () => {
    for (const { id, key: _key, authorId: _authorId, ...stored } of comments) write(doc, stored, id)
  })
}

export function deleteThread(doc: Y.Doc, threadId: string): void {
  remove(doc, (entry) => entry.threadId === threadId)
}

export function resolveThread(doc: Y.Doc, { authorId, at }: Signature, threadId: string): void {
  const thread = readThreads(doc).find(({ id }) => id === threadId)
  if (!thread || thread.resolution) return
  const seen = thread.comments.map(({ id }) => id)
  transact(doc, () => {
    reopenThread(doc, threadId)
    write(doc, { kind: 'resolution', threadId, at, seen }, `${authorId}.${newId()}`)
  })
}

export function reopenThread(doc: Y.Doc, threadId: string): void {
  remove(doc, (entry) => entry.kind === 'resolution' && entry.threadId === threadId)
}

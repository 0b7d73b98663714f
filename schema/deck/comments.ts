// Comments are a root of the deck's Y.Doc that `rootsOf` leaves out. So `readDeck`, the undo history and the
// restoring of a version do not know of them, and nothing that is made from a `Deck` can hold one.
//
//   comments  { <author's id>.<comment's id>.<revision>: a plain value, a comment or a resolution }
//
// An entry is written once: an edit adds a revision and removes the old one. That is what makes the author
// certain. Only the first write of a key counts, and only a first write spells its key out in the update, where
// the server compares it with the sender. A later write names just its predecessor, which may be yet to arrive.
import type * as Y from 'yjs'
import { z } from 'zod'
import { recordId } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'
import { cleanText } from '../text.ts'
import type { YRecord } from './document.ts'

export const COMMENTS_ROOT = 'comments'
export const commentsOf = (doc: Y.Doc): YRecord => doc.getMap(COMMENTS_ROOT)

export const commentText = (text: string): string => cleanText(text.trim(), LIMITS.commentLength).trim()

const KEY = /^(([1-9]\d{0,8})\.[\w-]{1,32})\.[\w-]{1,32}$/
/** By the author's clock. */
const moment = z.int().min(0).max(Date.UTC(9999, 0))

const storedEntry = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('comment'),
    threadId: recordId,
    slideId: recordId,
    text: z.string().transform(commentText),
    at: moment,
    editedAt: moment.optional(),
  }),
  /** `seen` lists the thread's comments then, so that a reply which crossed with it is not buried. */
  z.object({ kind: z.literal('resolution'), threadId: recordId, at: moment, seen: z.array(z.string()) }),
])

export type StoredEntry = z.output<typeof storedEntry>
export type CommentEntry = StoredEntry & { key: string; id: string; authorId: number }
export type Comment = Extract<CommentEntry, { kind: 'comment' }>
type Resolution = Extract<CommentEntry, { kind: 'resolution' }>

export interface Thread {
  id: string
  slideId: string
  /** Oldest first, and never none. */
  comments: Comment[]
  resolution: Resolution | null
}

export function parseKey(key: string): { id: string; authorId: number } | null {
  const [, id, author] = KEY.exec(key) ?? []
  return id ? { id, authorId: Number(author) } : null
}

export function parseEntry(key: string, value: unknown): CommentEntry | null {
  const [named, { data }] = [parseKey(key), storedEntry.safeParse(value)]
  return named && data ? { ...data, ...named, key } : null
}

const isFirstWrite = ({ origin, rightOrigin }: Y.Item): boolean => !origin && !rightOrigin

/** An entry never changes, so it is parsed once, and stays the same object. */
const parsed = new WeakMap<Y.Item, CommentEntry | null>()

/** What an item of the comments' root holds, if it counts. */
export function entryOf(item: Y.Item): CommentEntry | null {
  if (item.deleted || !isFirstWrite(item)) return null
  if (!parsed.has(item)) parsed.set(item, parseEntry(item.parentSub ?? '', item.content.getContent().at(-1)))
  return parsed.get(item) ?? null
}

export const commentEntries = (doc: Y.Doc): CommentEntry[] =>
  [...commentsOf(doc)._map.values()].flatMap((item) => entryOf(item) ?? [])

const inOrder = (a: CommentEntry, b: CommentEntry) => a.at - b.at || (a.key < b.key ? -1 : 1)

/** Of one that its author edited on two devices at once, the later edit. */
function latestRevisions(entries: readonly CommentEntry[]): Comment[] {
  const revisions = entries
    .filter((entry) => entry.kind === 'comment')
    .sort((a, b) => (a.editedAt ?? 0) - (b.editedAt ?? 0) || inOrder(a, b))
  return [...new Map(revisions.map((comment) => [comment.id, comment])).values()]
}

/** Every thread, oldest first, those of deleted slides among them. It is total, as `readDeck` is. */
export function readThreads(doc: Y.Doc): Thread[] {
  const entries = commentEntries(doc).sort(inOrder)
  const threads = new Map<string, Thread>()
  for (const comment of latestRevisions(entries).sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1))) {
    const { threadId: id, slideId } = comment
    if (!threads.has(id)) threads.set(id, { id, slideId, comments: [], resolution: null })
    threads.get(id)?.comments.push(comment)
  }
  for (const entry of entries) {
    const thread = threads.get(entry.threadId)
    if (!thread || entry.kind !== 'resolution') continue
    const seen = new Set(entry.seen)
    if (thread.comments.every(({ id }) => seen.has(id))) thread.resolution ??= entry
  }
  return [...threads.values()]
}

/** The threads of these slides, in the slides' order. A deleted slide's come back when it does. */
export function threadsOn(slides: readonly { id: string }[], threads: readonly Thread[]): Thread[] {
  const places = new Map(slides.map(({ id }, at) => [id, at]))
  const placeOf = ({ slideId }: Thread) => places.get(slideId) ?? -1
  return threads.filter((thread) => placeOf(thread) >= 0).sort((a, b) => placeOf(a) - placeOf(b))
}

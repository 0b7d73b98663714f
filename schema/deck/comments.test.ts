import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { LIMITS } from '../plans/limits.ts'
import {
  addComment,
  deleteComment,
  deleteThread,
  editComment,
  reopenThread,
  resolveThread,
} from './commands/comments.ts'
import { restoreDeck } from './commands/restore.ts'
import { addSlides, deleteSlides, setNotes } from './commands/slides.ts'
import { commentsOf, readThreads, threadsOn } from './comments.ts'
import { blankSlide } from './deck.ts'
import { readDeck } from './read.ts'
import { createUndo } from './undo.ts'

const [ANNA, OLEG] = [1, 2]
const by = (authorId, at = 1000) => ({ authorId, at })

function merge(...docs) {
  for (const from of docs) for (const to of docs) Y.applyUpdate(to, Y.encodeStateAsUpdate(from))
  return docs.at(-1)
}

/** Each thread of the slides that are there, as "author:text author:text", with a tick if it is resolved. */
const shown = (doc) =>
  threadsOn(readDeck(doc).slides, readThreads(doc)).map(
    ({ comments, resolution }) =>
      comments.map(({ authorId, text }) => `${authorId}:${text}`).join(' ') + (resolution ? ' ✓' : ''),
  )

/** Two copies of a deck of two slides, with Anna's question on the second. */
function discussed() {
  const mine = new Y.Doc()
  addSlides(mine, [blankSlide('content', 'ru'), blankSlide('content', 'ru')])
  const [first, slideId] = readDeck(mine).slides.map(({ id }) => id)
  addComment(mine, by(ANNA), { slideId }, 'Why?')
  const [{ id: threadId, comments }] = readThreads(mine)
  const theirs = merge(mine, new Y.Doc())
  return { mine, theirs, first, slideId, threadId, thread: { slideId, threadId }, commentId: comments[0].id }
}

test('threads are listed by slide, and a reply follows what it answers even by a slow clock', () => {
  const { mine, first, thread } = discussed()
  addComment(mine, by(OLEG, 5), thread, '  Because\u0000 ')
  addComment(mine, by(OLEG, 9000), { slideId: first }, 'Title')
  expect(shown(mine)).toEqual(['2:Title', '1:Why? 2:Because'])
})

test('replies written at once are both kept, in one order for everyone', () => {
  const { mine, theirs, thread } = discussed()
  addComment(mine, by(ANNA, 3000), thread, 'Well?')
  addComment(theirs, by(OLEG, 2000), thread, 'Because')
  merge(mine, theirs)
  for (const doc of [mine, theirs]) expect(shown(doc)).toEqual(['1:Why? 2:Because 1:Well?'])
})

test('a thread that two people resolved is reopened by one, or by a reply', () => {
  const { mine, theirs, thread, threadId } = discussed()
  resolveThread(mine, by(ANNA, 3000), threadId)
  resolveThread(theirs, by(OLEG, 2000), threadId)
  merge(mine, theirs)
  expect(readThreads(mine)[0].resolution).toMatchObject({ authorId: OLEG, at: 2000 })
  reopenThread(mine, threadId)
  expect(shown(mine)).toEqual(['1:Why?'])
  addComment(theirs, by(OLEG), thread, 'Wait')
  deleteComment(theirs, readThreads(theirs)[0].comments[1].id)
  expect(shown(theirs)).toEqual(['1:Why?'])
})

test('a reply that crossed with the resolving keeps the thread open, until it is resolved again', () => {
  const { mine, theirs, thread, threadId } = discussed()
  addComment(theirs, by(OLEG, 2000), thread, 'Wait')
  resolveThread(mine, by(ANNA, 3000), threadId)
  expect(shown(merge(theirs, mine))).toEqual(['1:Why? 2:Wait'])
  resolveThread(mine, by(ANNA, 4000), threadId)
  expect(shown(mine)).toEqual(['1:Why? 2:Wait ✓'])
})

test('only its author edits a comment, and of two edits at once the later one stays', () => {
  const { mine, theirs, commentId, threadId } = discussed()
  expect(editComment(theirs, by(OLEG), commentId, 'Mine')).toBe('gone')
  resolveThread(mine, by(ANNA), threadId)
  editComment(mine, by(ANNA, 3000), commentId, 'Later')
  editComment(theirs, by(ANNA, 2000), commentId, 'Earlier')
  merge(mine, theirs)
  for (const doc of [mine, theirs]) expect(shown(doc)).toEqual(['1:Later ✓'])
  expect(readThreads(mine)[0].comments[0]).toMatchObject({ at: 1000, editedAt: 3000 })
  deleteComment(mine, commentId)
  expect(shown(mine)).toEqual([])
})

test("a deleted comment's text leaves the document, and its replies stay", () => {
  const { mine, thread, commentId } = discussed()
  addComment(mine, by(OLEG), thread, 'Because')
  const bytes = () => Buffer.from(Y.encodeStateAsUpdate(mine)).toString()
  expect(bytes()).toContain('Why?')
  deleteComment(mine, commentId)
  expect(bytes()).not.toContain('Why?')
  expect(shown(mine)).toEqual(['2:Because'])
})

test('a reply that crossed with the deletion of its thread is not lost', () => {
  const { mine, theirs, thread, threadId } = discussed()
  deleteThread(mine, threadId)
  addComment(theirs, by(OLEG), thread, 'Because')
  expect(shown(merge(mine, theirs))).toEqual(['2:Because'])
})

test("comments go with their slide, and its undo brings them back with a colleague's new one", () => {
  const { mine, theirs, slideId, thread } = discussed()
  const history = createUndo(mine)
  deleteSlides(mine, [slideId])
  addComment(theirs, by(OLEG), thread, 'Because')
  expect(shown(merge(mine, theirs))).toEqual([])
  expect(addComment(theirs, by(OLEG), thread, 'Hello?')).toBe('gone')
  history.undo()
  expect(shown(mine)).toEqual(['1:Why? 2:Because'])
})

test("a comment is no step of the deck's undo, and does not cost it a redo", () => {
  const { mine, slideId, thread } = discussed()
  const history = createUndo(mine)
  setNotes(mine, slideId, 'Notes')
  addComment(mine, by(ANNA), thread, 'One')
  history.undo()
  addComment(mine, by(ANNA), thread, 'Two')
  expect([readDeck(mine).slides[1].notes, history.canUndo()]).toEqual(['', false])
  history.redo()
  expect([readDeck(mine).slides[1].notes, shown(mine)]).toEqual(['Notes', ['1:Why? 1:One 1:Two']])
})

test("restoring a version keeps today's comments", () => {
  const { mine, theirs: version, slideId, thread, commentId } = discussed()
  addComment(mine, by(OLEG), thread, 'Because')
  deleteComment(mine, commentId)
  deleteSlides(mine, [slideId])
  restoreDeck(mine, version)
  expect(shown(mine)).toEqual(['2:Because'])
})

test('a blank or overlong comment is refused, and so is one too many', () => {
  const { mine, first, slideId, commentId } = discussed()
  const longest = 'я'.repeat(LIMITS.commentLength)
  const add = (text) => addComment(mine, by(ANNA), { slideId: first }, text)
  expect([add(' \n\u0000'), add(`${longest}!`), add(longest)]).toEqual(['empty', 'tooLong', undefined])
  expect(editComment(mine, by(ANNA), commentId, ' ')).toBe('empty')
  for (let n = 2; n < LIMITS.commentsPerDeck; n++)
    commentsOf(mine).set(`1.c${n}.r`, { kind: 'comment', threadId: 't', slideId, text: 'x', at: n })
  expect(add('More')).toBe('tooMany')
  deleteSlides(mine, [slideId])
  expect(add('More')).toBeUndefined()
})

test('whatever else a client wrote is passed over, and a long text is cut', () => {
  const { mine, slideId } = discussed()
  const valid = { kind: 'comment', threadId: 't', slideId, text: 'x'.repeat(9000), at: 2000 }
  const junk = [null, 'text', new Y.Map(), { ...valid, at: 1e300 }, { ...valid, text: 5 }, { kind: 'poll' }]
  for (const [n, value] of junk.entries()) commentsOf(mine).set(`2.c${n}.r`, value)
  for (const key of ['nobody', '02.c.r', '2.c.r']) commentsOf(mine).set(key, valid)
  expect(shown(mine)).toEqual(['1:Why?', `2:${'x'.repeat(LIMITS.commentLength)}`])
})

test("words written over someone's comment are not shown as theirs", () => {
  const { mine, theirs } = discussed()
  const [[key, value]] = commentsOf(theirs).entries()
  commentsOf(theirs).set(key, { ...value, text: 'I resign' })
  expect(shown(merge(theirs, mine))).toEqual([])
})

import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { box, content, frame, words } from '#e2e/harness/slides.ts'
import { newElement, textOf } from '../elements/registry.ts'
import { addElements, setFrames } from './commands/elements.ts'
import { insertLines, setCells } from './commands/grid.ts'
import { addSlides, setNotes } from './commands/slides.ts'
import { formatText } from './commands/text.ts'
import { readDeck } from './read.ts'
import { createUndo } from './undo.ts'

function pair(...elements) {
  const [mine, theirs] = [new Y.Doc(), new Y.Doc()]
  // Of two concurrent writes, mine wins.
  ;[mine.clientID, theirs.clientID] = [2, 1]
  const [slideId] = addSlides(mine, [content(...elements)])
  const sync = () => {
    Y.applyUpdate(theirs, Y.encodeStateAsUpdate(mine))
    Y.applyUpdate(mine, Y.encodeStateAsUpdate(theirs))
  }
  sync()
  const history = createUndo(mine)
  const slides = () => readDeck(mine).slides
  const first = () => slides()[0].elements[0]
  function step(command) {
    const result = command(mine)
    history.stopCapturing()
    return result
  }
  const moveTo = (x) => (doc) => setFrames(doc, slideId, { [first().id]: frame(x, 50, 400, 300) })
  return {
    theirs,
    sync,
    history,
    step,
    slides,
    first,
    moveTo,
    slideId,
    ref: { slideId, elementId: first()?.id },
  }
}

test('every step is undone and redone in turn, typing and fields alike', () => {
  const { history, step, slides, moveTo, slideId, ref } = pair(
    words('', { body: [{ runs: [{ text: 'Big', size: 90 }] }] }),
  )
  const states = [slides()]
  for (const command of [
    moveTo(10),
    (doc) => setNotes(doc, slideId, 'Note'),
    (doc) => addSlides(doc, [content(words('New'))]),
    (doc) => setNotes(doc, slides()[1].id, 'On the new one'),
    (doc) => formatText(doc, { slideId, ids: [ref.elementId] }, { size: 20 }),
    moveTo(20),
  ]) {
    step(command)
    states.push(slides())
  }
  for (const _ of [1, 2]) {
    for (const state of states.toReversed().slice(1)) {
      history.undo()
      expect(slides()).toEqual(state)
    }
    expect(history.canUndo()).toBe(false)
    for (const state of states.slice(1)) {
      history.redo()
      expect(slides()).toEqual(state)
    }
  }
})

test('undoing a move that won over a concurrent one puts the element back where it was', () => {
  const { theirs, sync, history, step, first, moveTo } = pair(box(50, 50))
  step(moveTo(100))
  moveTo(200)(theirs)
  sync()
  history.undo()
  expect(first().frame).toEqual(frame(50, 50, 100, 100))
})

test("no number of undos takes back a colleague's move", () => {
  const { theirs, sync, history, step, first, moveTo } = pair(box(50, 50))
  step(moveTo(100))
  sync()
  moveTo(200)(theirs)
  sync()
  step(moveTo(300))
  for (const _ of [1, 2, 3]) history.undo()
  expect(first().frame.x).toBe(200)
})

test('a slide or a row of mine stays when a colleague has written in it', () => {
  const { theirs, sync, history, step, slides, first, ref } = pair(newElement('table', { cells: [['a']] }))
  const [added] = step((doc) => addSlides(doc, [content()]))
  step((doc) => insertLines(doc, ref, 'rows', 1, 2))
  sync()
  addElements(theirs, added, [words('Theirs')])
  setCells(theirs, ref, { row: 2, column: 0 }, [['theirs']])
  sync()
  for (const _ of [1, 2]) history.undo()
  expect([first().cells, slides()[1].elements.map(textOf)]).toEqual([[['a'], ['theirs']], ['Theirs']])
})

test('what an offline colleague wrote in a slide that I undid comes back with a redo', () => {
  const { theirs, sync, history, step, slides } = pair()
  const [added] = step((doc) => addSlides(doc, [content()]))
  sync()
  setNotes(theirs, added, 'Offline')
  history.undo()
  sync()
  expect(slides()).toHaveLength(1)
  history.redo()
  expect(slides()[1].notes).toBe('Offline')
})

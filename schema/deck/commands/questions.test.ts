import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { blankSlide } from '../deck.ts'
import { readDeck } from '../read.ts'
import { createUndo } from '../undo.ts'
import { addQuestions } from './questions.ts'
import { addSlides, setTitle } from './slides.ts'

const choice = (title, texts) => ({
  ...{ type: 'multiple-choice', title, notes: 'Why' },
  options: texts.map((text, at) => ({ text, correct: at === 1 })),
})

function blankDeck(type) {
  const doc = new Y.Doc()
  const [id] = addSlides(doc, [blankSlide(type, 'ru')])
  return { doc, id, add: (drafts) => addQuestions(doc, readDeck(doc).slides, id, drafts) }
}

test.each([[['a', 'b']], [['a', 'b', 'c', 'd', 'e']]])(
  'an unwritten question takes the options %j, in one step to undo',
  (texts) => {
    const { doc, add } = blankDeck('multiple-choice')
    const [before, history] = [readDeck(doc), createUndo(doc)]
    const drafts = [choice('One', texts), choice('Two', ['x', 'y'])]
    add(drafts)
    expect(readDeck(doc).slides).toMatchObject(drafts)
    history.undo()
    expect(readDeck(doc)).toEqual(before)
  },
)

test.each(['multiple-choice', 'open'])(
  'what a colleague types offline in an unwritten %s question is kept',
  (type) => {
    const [{ doc, id, add }, theirs] = [blankDeck(type), new Y.Doc()]
    Y.applyUpdate(theirs, Y.encodeStateAsUpdate(doc))
    setTitle(theirs, id, 'Theirs')
    add([choice('Mine', ['a', 'b'])])
    Y.applyUpdate(doc, Y.encodeStateAsUpdate(theirs))
    expect(
      readDeck(doc)
        .slides.map(({ title }) => title)
        .join(''),
    ).toMatch(/^(TheirsMine|MineTheirs)$/)
  },
)

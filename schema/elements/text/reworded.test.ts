import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { addSlides } from '../../deck/commands/slides.ts'
import { replaceText } from '../../deck/commands/text.ts'
import { readDeck } from '../../deck/read.ts'
import { createUndo } from '../../deck/undo.ts'
import { linesOf, losesLinks, reworded } from './reworded.ts'

const body = [
  { runs: [{ text: 'Вода\nв природе', bold: true, size: 40 }], align: 'center' },
  { runs: [] },
  {
    runs: [
      { text: 'Она ', color: 'muted' },
      { text: 'кипит', color: 'muted', italic: true },
    ],
    list: 'bullet',
  },
]

test('new lines keep the paragraphs’ styles, and the empty lines between them', () => {
  expect(linesOf(body)).toEqual(['Вода', 'в природе', 'Она кипит'])
  expect(reworded(body, ['Water', 'in nature', 'It boils'])).toEqual([
    { runs: [{ text: 'Water\nin nature', bold: true, size: 40 }], align: 'center' },
    { runs: [] },
    { runs: [{ text: 'It boils', color: 'muted' }], list: 'bullet' },
  ])
})

test('a link on a whole paragraph is kept, and one on a word is known to be lost', () => {
  const linked = { text: 'Вода', link: 'https://example.org/' }
  expect(reworded([{ runs: [linked] }], ['Water'])).toEqual([{ runs: [{ ...linked, text: 'Water' }] }])
  expect([losesLinks([{ runs: [linked] }]), losesLinks([{ runs: [linked, { text: ' кипит' }] }])]).toEqual([
    false,
    true,
  ])
})

test.each([
  [['One']],
  [['One', 'Two']],
  [['One', 'Two', 'Three']],
  [['One', 'Two', 'Three', 'Four', 'Five']],
])('replacing a text with %j is one step to undo', (lines) => {
  const doc = new Y.Doc()
  const [slideId] = addSlides(doc, [
    { type: 'content', title: '', options: [], elements: [{ kind: 'text', body }] },
  ])
  const history = createUndo(doc)
  const text = () => readDeck(doc).slides[0].elements[0]
  const before = text()
  replaceText(doc, { slideId, elementId: text().id }, reworded(body, lines))
  expect(linesOf(text().body)).toEqual(lines)
  history.undo()
  expect(text()).toEqual(before)
  history.redo()
  expect(linesOf(text().body)).toEqual(lines)
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { box, frame, words } from '#e2e/harness/slides.ts'
import { shuffled } from '../chance.ts'
import { LAYOUT_IDS, layoutElements } from '../design/layouts.ts'
import { headingOf, readingOrder } from './reading-order.ts'
import { newElement, textOf } from './registry.ts'

const at = (text, x, y, width = 300, height = 80, props = {}) =>
  words(text, { frame: frame(x, y, width, height), ...props })

/** The same whichever way the elements are layered. */
function read(...elements) {
  const orders = ['a', 'b', 'c'].map((seed) =>
    readingOrder(shuffled(elements, seed, (element) => elements.indexOf(element)))
      .map(textOf)
      .join(' '),
  )
  expect(new Set(orders).size).toBe(1)
  return orders[0]
}

test.each(LAYOUT_IDS)('the layout "%s" is read as it is meant, even with its roles forgotten', (layout) => {
  let count = 0
  const elements = layoutElements(layout, () => `text${count++}`)
  const meant = Array.from({ length: count }, (_, index) => `text${index}`).join(' ')
  expect(read(...elements)).toBe(meant)
  expect(read(...elements.map((element) => ({ ...element, role: null })))).toBe(meant)
})

test('the title comes first wherever it stands', () => {
  expect(read(at('note', 80, 40), at('Title', 80, 600, 900, 80, { role: 'title' }))).toBe('Title note')
})

test('two columns are read one after the other, between what spans them', () => {
  const columns = [at('a1', 80, 200), at('a2', 80, 290), at('b1', 700, 190), at('b2', 700, 280)]
  expect(read(at('head', 80, 60, 1100), ...columns, at('foot', 80, 600, 1100))).toBe('head a1 a2 b1 b2 foot')
})

test('an even grid is read by rows, though its cells are a little out of line', () => {
  expect(read(at('aa', 80, 204), at('bb', 400, 200), at('cc', 80, 300), at('dd', 400, 303))).toBe(
    'aa bb cc dd',
  )
})

test('a number stays with its text, beside it or above it', () => {
  expect(read(at('1', 80, 100, 60), at('one', 300, 100), at('2', 80, 190, 60), at('two', 300, 190))).toBe(
    '1 one 2 two',
  )
  expect(read(at('1', 80, 100), at('one', 80, 300), at('2', 390, 100), at('two', 390, 300))).toBe(
    '1 one 2 two',
  )
})

test('what lies on one card, or is in one group, is read together', () => {
  const texts = (left = {}, right = {}) => [
    at('a1', 90, 110, 300, 80, left),
    at('a2', 90, 400, 300, 80, left),
    at('b1', 420, 110, 300, 80, right),
    at('b2', 420, 400, 300, 80, right),
  ]
  const cards = [80, 410].map((x) => box(0, 0, { frame: frame(x, 100, 320, 400) }))
  expect(read(...texts())).toBe('a1 b1 a2 b2')
  expect(read(...texts(), ...cards)).toBe('a1 a2 b1 b2')
  expect(read(...texts({ group: 'left' }, { group: 'right' }))).toBe('a1 a2 b1 b2')
})

test('a picture behind everything does not hide the columns', () => {
  const picture = newElement('image', { frame: frame(0, 0, 1280, 720), alt: 'sea' })
  expect(read(picture, at('a1', 80, 200), at('a2', 80, 290), at('b1', 700, 200))).toBe('sea a1 a2 b1')
})

test('with no title, the topmost text is the heading only if its type stands out', () => {
  const body = at('body', 80, 300)
  expect(textOf(headingOf([body, at('Big', 80, 60, 900, 80, { size: 60 })]))).toBe('Big')
  expect(headingOf([body, at('plain', 80, 60)])).toBeUndefined()
  expect(headingOf([body, at('42%', 80, 500, 900, 80, { size: 120 })])).toBeUndefined()
})

test('whatever the frames, each shown text is read exactly once', () => {
  const side = fc.integer({ min: 0, max: 900 })
  const element = fc
    .tuple(
      side,
      side,
      side,
      side,
      fc.constantFrom(0, 30, 90),
      fc.constantFrom('card', 'text', 'grouped', 'hidden'),
    )
    .map(([x, y, width, height, turn, kind]) => {
      const props = {
        frame: frame(x, y, width, height, turn),
        hidden: kind === 'hidden',
        group: kind === 'grouped' ? 'g' : null,
      }
      return kind === 'card' ? box(0, 0, props) : words('text', props)
    })
  fc.assert(
    fc.property(fc.array(element, { maxLength: 25 }), (elements) => {
      const shown = elements.flatMap(({ kind, hidden }, index) => (kind === 'text' && !hidden ? index : []))
      expect(
        readingOrder(elements)
          .map((each) => elements.indexOf(each))
          .sort((a, b) => a - b),
      ).toEqual(shown)
    }),
    { seed: 1, numRuns: 200 },
  )
})

import { expect, test } from 'vitest'
import { frame, words } from '#e2e/harness/slides.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { settled } from '../paint-element.ts'
import { boxesOf, layOutText } from './text-layout.ts'

/** Every code point is as wide as the type is large. */
const measure = (text, font) => [...text].length * Number(/([\d.]+)px/.exec(font)[1])
const setting = { host: { measure, layouts: new WeakMap() }, palette: paletteOf(DEFAULT_LOOK) }
const layOut = (text, width, props = {}, height = 1000) =>
  layOutText(setting, words(text, { size: 10, lineHeight: 1, ...props }), { width, height })
const linesOf = (...given) =>
  layOut(...given).lines.map(({ pieces }) => pieces.map(({ text }) => text).join(''))

test.each([
  ['between words, with spaces hanging', 'one two   three', 70, ['one two', 'three']],
  ['after a hyphen', 'кто-нибудь', 70, ['кто-', 'нибудь']],
  ['never at a no-break space', 'a 5\u00a0km', 40, ['a', '5\u00a0km']],
  ['within a word that is too long', 'ab abcdefg', 30, ['ab', 'abc', 'def', 'g']],
  ['between ideographs, and not before their stop', '你好世界。再见', 40, ['你好世', '界。再见']],
  ['between emoji, and not inside one', '👨‍👩‍👧🙂', 30, ['👨‍👩‍👧', '🙂']],
])('a line breaks %s', (_, text, width, lines) => {
  expect(linesOf(text, width)).toEqual(lines)
})

test('text that may shrink does so until it fits, and keeps its words whole', () => {
  expect(layOut('aaaa bbbb cccc', 80, { size: 20, fit: 'shrink' }, 45)).toMatchObject({
    scale: 0.7,
    height: 42,
  })
  expect(linesOf('Конец', 80, { size: 20, fit: 'shrink' })).toEqual(['Конец'])
})

test('a frame grows downwards for its text, even when it is turned', () => {
  const grown = settled(
    setting,
    words('a\nb\nc', { size: 20, lineHeight: 1, padding: 0, frame: frame(0, 0, 100, 20, 180) }),
  )
  expect(grown.frame).toEqual(frame(expect.closeTo(0), expect.closeTo(-40), 100, 60, 180))
})

test('numbers count on within a level, and start again under a new item', () => {
  const item = (list, level) => ({ runs: [], list, level })
  const body = [
    item('number'),
    item('number', 1),
    item('bullet', 2),
    item('number', 1),
    item('number'),
    item('number', 1),
    item(),
    item('number'),
  ]
  expect(layOut('', 500, { body }).lines.map(({ marker }) => marker?.text)).toEqual([
    '1.',
    'a)',
    '•',
    'b)',
    '2.',
    'a)',
    undefined,
    '1.',
  ])
})

test('a selection is covered line by line, across paragraphs', () => {
  expect(
    boxesOf(setting.host, layOut('abc def\nghi', 40), 1, 10).map(({ x, y, width }) => [x, y, width]),
  ).toEqual([
    [10, 0, 20],
    [0, 10, 30],
    [0, 20, 20],
  ])
})

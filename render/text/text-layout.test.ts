import { expect, test } from 'vitest'
import { frame, words } from '#e2e/harness/slides.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { textAreaOf } from '../elements/text.ts'
import { settled } from '../paint-element.ts'
import { lineStartsIn } from './line-breaks.ts'
import { boxesOf, layOutText, placeText } from './text-layout.ts'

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
    scale: 0.7625,
    height: 45.75,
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

const paragraph = (text, style = {}) => ({ runs: text ? [{ text }] : [], ...style })
const laidOut = (body, props = {}, width = 200, height = 1000) =>
  layOut('', width, { body, ...props }, height)

test('an imported list has its own signs, skips its gaps, and starts again where its numbering changes', () => {
  const item = (numbering, start, text = 'x') =>
    paragraph(text, { list: 'number', firstLine: 0, numbering, start })
  const body = [
    ...[item('I.', 3), item('I.', 3, ''), item('I.', 3), paragraph('x', { level: 1 }), item('I.', 3)],
    ...[
      item('I.', 1994),
      item('(a)', 26),
      item('(a)', 26),
      item('1'),
      paragraph('x', { list: 'bullet', bullet: '✓' }),
    ],
  ]
  expect(
    laidOut(body)
      .lines.map(({ marker }) => marker?.text ?? '')
      .join(' '),
  ).toBe('III.  IV.  V. MCMXCIV. (z) (aa) 1 ✓')
})

test.each([
  ['a marker hangs, and its text starts at the indent', { list: 'bullet', firstLine: -30 }, [10, 40, 40]],
  ['a marker wider than the hang pushes its text on', { list: 'number', firstLine: -5 }, [35, 55, 40]],
  ['a marker stays by a centred text', { list: 'bullet', firstLine: -30, align: 'center' }, [30, 60, 60]],
  ['a first line is indented', { firstLine: 20 }, [undefined, 60, 40]],
  ['nothing hangs over the edge', { firstLine: -90 }, [undefined, 0, 40]],
])('%s', (_, style, expected) => {
  const [first, second] = laidOut([paragraph('aaaaaaaaaaaa bbbbbbbbbbbb', { indent: 40, ...style })]).lines
  expect([first.marker?.x, first.x, second.x]).toEqual(expected)
})

test('tabs lead to a hanging indent, and then to stops counted from the edge', () => {
  const body = [paragraph('a\tb\t\tc', { indent: 30, firstLine: -30 })]
  const layout = laidOut(body, { tabSize: 50 })
  expect([2, 4, 5].map((at) => boxesOf(setting.host, layout, at, at)[0].x)).toEqual([30, 50, 100])
})

test('a paragraph is as tall as its own type, and a script takes no more room than its run', () => {
  const body = [
    { runs: [{ text: 'a', size: 6 }, { text: '\n' }, { text: 'b', size: 6 }], spaceBefore: 99 },
    paragraph('', { size: 30 }),
    {
      runs: [
        { text: 'x', size: 50 },
        { text: '2', size: 50, script: 'super' },
      ],
      spaceBefore: 7,
    },
  ]
  const { lines } = laidOut(body, { spacing: 0.2 })
  expect(lines.map(({ y, height }) => [y, height])).toEqual([
    [0, 6],
    [6, 6],
    [14, 30],
    [51, 50],
  ])
  expect(lines[3].pieces[1]).toMatchObject({ width: 33, style: { rise: 15 } })
})

test('indents, gaps and tab stops shrink with the text', () => {
  const body = [paragraph('a'), paragraph('\tb', { indent: 40, firstLine: 20, spaceBefore: 120 })]
  const { scale, lines } = laidOut(body, { size: 40, fit: 'shrink', tabSize: 100 }, 200, 100)
  expect([scale, lines[1].y, lines[1].x, lines[1].pieces[1].x]).toEqual([0.5, 80, 30, 50])
})

test.each([
  ['left', 'top', [4, 1]],
  ['center', 'middle', [-26, -9]],
  ['right', 'bottom', [-56, -19]],
])('text aligned %s and %s runs over its frame, which stays', (align, valign, expected) => {
  const props = { size: 10, lineHeight: 1, wrap: false, fit: 'overflow', insets: [1, 2, 3, 4], align, valign }
  const element = words('aaaa bbbbb\nb\nc', { ...props, frame: frame(0, 0, 46, 14) })
  const { box, lines } = placeText(setting, element, textAreaOf(element))
  expect([box.x + lines[0].x, box.y]).toEqual(expected)
  expect(settled(setting, element).frame).toEqual(element.frame)
})

test('a line of Thai, which has no spaces, breaks between its words', () => {
  expect([...lineStartsIn('แมวกินปลา')]).toEqual([0, 3, 6, 9])
})

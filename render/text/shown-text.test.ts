import { expect, test } from 'vitest'
import { frame, words } from '#e2e/harness/slides.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { newElement } from '#schema/elements/registry.ts'
import { layOutCode } from '../elements/code.ts'
import { EM } from '../notation/formula.ts'
import { boxesOf, layOutText } from './text-layout.ts'

/** Every letter is as wide as the type is large, and a formula as wide and as tall as its letters are many. */
const measure = (text, font) => text.replaceAll('\u200b', '').length * Number(/([\d.]+)px/.exec(font)[1])
const pieceOf = ({ length }) => ({ width: length * EM, ascent: length * EM, descent: 0, marks: [] })
const typeset = (tex) => (tex === 'bad' ? { fault: 'syntax' } : { pieces: tex.split('+').map(pieceOf) })
const settingOf = (engines) => ({
  host: { measure, layouts: new WeakMap(), ...engines },
  palette: paletteOf(DEFAULT_LOOK),
})
const setting = settingOf({ typeset })
const layOut = (text, width = 1000, props = {}, own = setting) =>
  layOutText(own, { ...words(text, { size: 10, lineHeight: 1 }), ...props }, { width, height: 30 })
const linesOf = (...given) =>
  layOut(...given).lines.map(({ pieces }) =>
    pieces
      .map(({ text }) => text)
      .join('')
      .replaceAll('\ufffc', '@')
      .replaceAll('\u00a0', '_')
      .replaceAll('\u200b', ''),
  )

test.each([
  ['a formula stays on its line with its comma', 'ab $xy$, c', 50, ['ab', '@, c']],
  ['a long formula breaks between its pieces', '$xy+xy+xy$', 45, ['@@', '@']],
  ['a formula that is set apart has its own line', 'a $$x$$ b', 1000, ['a ', '@', 'b']],
  ['one that is typed over three paragraphs has one', 'a\n$$\nx\n$$\nb', 1000, ['a', '@', 'b']],
  ['bad LaTeX and prices stay as typed', '$bad$ $5 or $10 \\$', 1000, ['$bad$ $5 or $10 $']],
  ['code loses its marks, and holds no formula', '`$x$` $x$', 1000, ['$x$ @']],
  ['a block of code is a panel', 'a\n```\nif\n\tb\n```\nc', 1000, ['a', '_if____', '_____b_', 'c']],
])('%s', (_, text, width, lines) => {
  expect(linesOf(text, width)).toEqual(lines)
})

test('the source is shown until the engine has come, and in a literal text', () => {
  expect(linesOf('$x$', 100, {}, settingOf({}))).toEqual(['$x$'])
  expect(linesOf('$x$', 100, { literal: true })).toEqual(['$x$'])
})

test('a formula may span runs, and takes the look of its first', () => {
  const body = [{ runs: [{ text: 'a $x', color: '#ff0000', size: 20 }, { text: 'y$ b' }] }]
  expect(layOut('', 1000, { body }).lines[0].pieces).toMatchObject([
    { text: 'a ' },
    { width: 40, style: { color: '#ff0000' } },
    { text: ' b' },
  ])
})

test('a tall formula makes its line taller, and shrinks with its text or to its width', () => {
  expect(layOut('a $wxyz$').lines[0].baseline).toBe(41)
  expect(layOut('a $wxyz$', 1000, { fit: 'shrink' }).scale).toBeLessThan(1)
  expect(layOut('$wxyz$', 20).lines).toMatchObject([{ width: 20 }])
  expect(layOut('$$xy$$', 100).lines).toMatchObject([{ x: 40 }])
})

test("a colleague's caret is placed among what is shown", () => {
  const layout = layOut('a $xy$ bc')
  expect([1, 4, 6, 8].map((at) => boxesOf(setting.host, layout, at, at)[0].x)).toEqual([10, 40, 40, 60])
})

test.each([
  ['short', 'a', 28],
  ['wide', 'a'.repeat(100), 9.25],
  ['tall', 'a\n'.repeat(49), 5.5],
])('%s code is set at the size that fits its frame', (_, source, size) => {
  const element = newElement('code', { source, frame: frame(0, 0, 600, 400) })
  expect(layOutCode(setting, element).code.text.size).toBe(size)
})

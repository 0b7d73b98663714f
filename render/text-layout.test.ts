import { expect, test } from 'vitest'
import { layOutText } from './text-layout.ts'

const monospace = (text, size) => [...text].length * size * 0.5
const layOut = (text, width, height) => layOutText(text, { x: 0, y: 0, width, height }, 20, monospace)

test('text wraps between words and at its own line breaks', () => {
  expect(layOut('one two three\nfour', 80, 200)).toEqual({ size: 20, lines: ['one two', 'three', 'four'] })
})

test('a word wider than the frame breaks between characters, and never inside an emoji', () => {
  expect(layOut('😀😀😀😀😀', 30, 200).lines).toEqual(['😀😀😀', '😀😀'])
})

test('text shrinks until it fits, and is cut only at the smallest size', () => {
  const fitted = layOut('one two three four', 80, 40)
  expect(fitted.size).toBeLessThan(20)
  expect(fitted.lines.join(' ')).toBe('one two three four')
  expect(layOut('word '.repeat(200), 80, 40)).toMatchObject({ size: 12, lines: { length: 2 } })
})

import { expect, test } from 'vitest'
import { foldAnswer } from './text.ts'

test.each(['Ёлка!', 'елка.', '«Ёлка»!', '"ёлка"', 'ЁЛКА…', 'ёлка?!'])(
  '%s is the same answer as «елка»',
  (typed) => expect(foldAnswer(typed)).toBe('елка'),
)

test.each(['5!', 'n!', 'c++', '0.5', '?!', '12"'])('the marks of %s are part of the answer', (typed) =>
  expect(foldAnswer(typed)).toBe(typed),
)

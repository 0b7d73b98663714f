import { expect, test } from 'vitest'
import { scoringSettings } from '../scoring.ts'
import { open } from './type.ts'

const grade = (accepted, text, typos = true) =>
  open.question.quiz.grade(
    {
      title: '?',
      elements: [],
      options: [{ id: 'a', text: accepted }],
      settings: { ...scoringSettings.parse({}), typos },
    },
    text,
  )

test.each([
  ['Москва', 'Масква'],
  ['Москва', 'моска'],
  ['Париж', 'Париж.'],
  ['Париж', 'Приж'],
  ['receive', 'recieve'],
  ['фотосинтез', 'фатасинтез'],
  ['Санкт-Петербург', 'Санкт Питербург'],
  ['Николай II', 'Никалай II'],
])('with typos allowed, %s takes %s', (accepted, text) => {
  expect(grade(accepted, text)).toBe(1)
})

test.each([
  ['Иран', 'Ирак'],
  ['Австралия', 'Австрия'],
  ['Словакия', 'Словения'],
  ['1812 год', '1813 год'],
  ['100000', '10000'],
  ['Николай I', 'Николай II'],
  ['2x+3y', '2x-3y'],
  ['-12345', '12345'],
  ['Super Bowl XLI', 'Super Bowl XLII'],
  ['$1000 a month', '€1000 a month'],
  ['12.5 km', '12.5 m'],
  ['фотосинтез', 'фатасинтес'],
])('with typos allowed, %s does not take %s', (accepted, text) => {
  expect(grade(accepted, text)).toBe(0)
})

test('a typo is wrong unless the slide allows it', () => {
  expect(grade('Москва', 'Масква', false)).toBe(0)
})

test('a key that is a formula or code is typed with its marks or without', () => {
  expect([
    grade('$x^2$', 'x^2', false),
    grade('$x^2$', '$x^2$', false),
    grade('`len(s)`', 'len(s)', false),
  ]).toEqual([1, 1, 1])
})

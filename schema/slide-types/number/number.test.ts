import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { draft } from '#e2e/harness/every-type.ts'
import { slidesOf } from '#e2e/harness/game.ts'
import { draw } from '../../chance.ts'
import { readNumber } from './read.ts'
import { columnsOf, runsOf } from './spread.ts'
import { hits, readTarget } from './target.ts'
import { number } from './type.ts'

const { question } = number
const slideOf = (targets, unit = '', title = 'Сколько?') =>
  slidesOf(
    draft(
      'number',
      title,
      targets.map(([text, pair = '']) => [text, { pair }]),
      { unit },
    ),
  )[0]

function counted(answers) {
  const counts = question.emptyCounts(slideOf([['1']]))
  for (const answer of answers) question.count(counts, answer)
  return counts
}

describe('reading', () => {
  test.each([
    ['3,14', 3.14],
    ['3.14', 3.14],
    ['3, 14', 3.14],
    [',5', 0.5],
    ['5.', 5],
    ['007', 7],
    [' +2 ', 2],
    ['-0', 0],
    ['1 000', 1000],
    ['1\u00a0000\u202f000,5', 1_000_000.5],
    ["1'000", 1000],
    ['1,500', 1.5],
    ['1.500', 1.5],
    ['1,500,000', 1_500_000],
    ['1,500.25', 1500.25],
    ['1.500,25', 1500.25],
    ['−5', -5],
    ['– 5', -5],
    ['1e3', 1000],
    ['1,5Е-3', 0.0015],
    ['6,02·10^23', 6.02e23],
    ['3×10⁻⁸', 3e-8],
    ['10³', 1000],
    ['1/2', 0.5],
    ['-1 1/2', -1.5],
    ['1½', 1.5],
    ['2/6', 0.333333333333333],
    ['１２', 12],
  ])('%s is %s', (text, value) => {
    expect(readNumber(text)).toBe(value)
  })

  test.each([
    '',
    '-',
    ',',
    'три',
    '1 2',
    '12 34',
    '1,2,3',
    '1.000.5',
    '1..2',
    '--1',
    '1/0',
    '0/0',
    '1/2/3',
    '2²',
    '2+2',
    '5 кг',
    '0x10',
    'Infinity',
    '1e101',
    '1e-101',
    '1e-999',
    '1'.repeat(61),
  ])('“%s” is no number', (text) => {
    expect(readNumber(text)).toBeNull()
  })

  test('the question’s unit may follow, and no other', () => {
    expect(['9,8 м/с²', '9,8М/С²', '9,8 км'].map((text) => readNumber(text, 'м/с²'))).toEqual([
      9.8,
      9.8,
      null,
    ])
  })

  test('a tolerance may be a percentage of the value, unless the value is one', () => {
    expect(readTarget('-200', '± 5%')).toEqual({ value: -200, tolerance: 10 })
    expect(readTarget('200', '5%', '%')).toEqual({ value: 200, tolerance: 5 })
    expect(readTarget('200', 'чуть-чуть')).toBeNull()
  })
})

test('both edges of a tolerance are right, and one more in the next digit is wrong', () => {
  const sizes = [fc.integer({ min: -1e9, max: 1e9 }), fc.nat(1e6), fc.integer({ min: -30, max: 30 })]
  fc.assert(
    fc.property(...sizes, (value, tolerance, power) => {
      const read = (digits) => readNumber(`${digits}e${power}`)
      const target = { value: read(value * 10), tolerance: read(tolerance * 10) }
      const [low, high] = [(value - tolerance) * 10, (value + tolerance) * 10]
      expect([low - 1, low, high, high + 1].map((each) => hits(target, read(each)))).toEqual([
        false,
        true,
        true,
        false,
      ])
    }),
    { seed: 13, numRuns: 500 },
  )
})

test('any answer in words is read back as the same answer', () => {
  const slides = [slideOf([['1']], 'м/с'), slideOf([['1']], '%', 'How much?')]
  fc.assert(
    fc.property(fc.double({ min: -1e30, max: 1e30 }), fc.constantFrom(...slides), (input, slide) => {
      const answer = question.parseAnswer(slide, input)
      if (answer !== null) expect(question.parseAnswer(slide, question.spell(slide, answer))).toBe(answer)
    }),
    { seed: 13, numRuns: 500 },
  )
})

test('a chart marks each answer by any of the values, and accepting one makes it right', () => {
  const slide = slideOf([['3,14', '0,01'], ['-1']], 'см')
  const counts = counted([3.15, 3.2, 3.2, -1])
  expect(question.quiz.spellKey(slide)).toBe('3,14 ± 0,01 см; −1 см')
  expect(question.chart(slide, counts).rows).toEqual([
    { text: '−1 см', count: 1, right: true },
    { text: '3,15 см', count: 1, right: true },
    { text: '3,2 см', count: 2, right: false },
  ])
  const repaired = question.quiz.rekeyed(
    slide,
    question.quiz.accepting(slide, question.parseAnswer(slide, '3,2 см')),
  )
  expect([3.13, 3.2, 3.19].map((answer) => question.quiz.grade(repaired, answer))).toEqual([1, 1, 0])
  expect(question.quiz.rekeyed(slide, [{ value: 1, tolerance: -1 }])).toBeNull()
})

test('a value that is no number is a problem, and does not count', () => {
  const slide = slideOf([['пи'], ['3', 'много']])
  expect([number.problems(slide), question.quiz.key(slide)]).toEqual([['no_number'], null])
})

test('a tally is bounded and loses no answer, however many differ', () => {
  const counts = counted([...Array(3000).fill(50), ...Array.from({ length: 7000 }, (_, at) => at / 7)])
  for (const [audience, most] of [
    ['phones', 9],
    ['projector', 200],
  ]) {
    const runs = question.tally(slideOf([['1']]), counts, audience)
    expect(runs.length).toBeLessThanOrEqual(most)
    expect(runs.reduce((sum, [, , count]) => sum + count, 0)).toBe(10_000)
    expect(runs).toContainEqual([50, 50, 3001])
  }
})

test('wrong answers are joined on their own side of the key, which has a column even if nobody hit it', () => {
  const target = { value: 10, tolerance: 1 }
  expect(columnsOf(runsOf(counted([1, 2, 5, 5, 5, 12, 1e9]), 200), [target], 4)).toEqual([
    { low: 1, high: 2, count: 2 },
    { low: 5, high: 5, count: 3 },
    { low: 10, high: 10, count: 0, target },
    { low: 12, high: 1e9, count: 2 },
  ])
})

test('many different answers keep their shape, beside wild ones and a common mistake', () => {
  const bell = Array.from({ length: 400 }, (_, at) =>
    Math.round(100 * (draw(`a${at}`) + draw(`b${at}`) + draw(`c${at}`))),
  )
  const counts = counted([...bell, ...Array(60).fill(15), 1e6, 1e9, 1e20])
  const [{ spread }] = question.chart(slideOf([['150', '15']]), counts).rows
  expect(spread).toHaveLength(9)
  expect(spread[0]).toEqual({ text: '15', count: 60, right: false })
  const heights = spread.slice(1).map(({ count }) => count)
  expect(Math.max(heights[0], heights.at(-1))).toBeLessThan(Math.max(...heights) / 2)
  expect(spread.find(({ right }) => right).count).toBe(
    bell.filter((each) => Math.abs(each - 150) <= 15).length,
  )
})

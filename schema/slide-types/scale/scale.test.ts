import { expect, test } from 'vitest'
import { draft } from '#e2e/harness/every-type.ts'
import { slidesOf } from '#e2e/harness/game.ts'
import { statementsIn } from './ratings.ts'
import { scale } from './type.ts'

const { question } = scale
const [two, bare] = slidesOf(
  draft('scale', 'Как урок?', ['Понятно', ' ', 'Интересно'], { to: 3, lowLabel: 'Нет' }),
  draft('scale', 'Посоветуете?', [''], { from: 0, to: 10 }),
)

test('an answer has a point of the scale for each statement, and rates at least one', () => {
  expect(question.parseAnswer(two, [3, null])).toEqual([3, null])
  for (const input of [[1], [1, 2, 3], [0, 1], [4, 1], [1.5, 1], ['1', 1], [null, null], 2])
    expect(question.parseAnswer(two, input)).toBeNull()
})

test('a statement’s average leaves out those who did not rate it', () => {
  const counts = question.emptyCounts(two)
  for (const answer of [
    [3, null],
    [3, 1],
    [1, 2],
    [3, null],
  ])
    question.count(counts, answer)
  expect(question.tally(two, counts, 'phones')).toEqual([
    [1, 0, 3],
    [1, 1, 0],
  ])
  expect(statementsIn(question.chart(two, counts).rows)).toMatchObject([
    {
      text: 'Понятно',
      count: 4,
      mean: 2.5,
      points: [{ text: '1 — Нет', count: 1 }, { text: '2' }, { count: 3 }],
    },
    { text: 'Интересно', count: 2, mean: 1.5 },
  ])
  expect(question.spell(two, [3, null])).toBe('Понятно: 3; Интересно: —')
})

test('with no statement the question itself is rated, and 0 is a rating', () => {
  const counts = question.emptyCounts(bare)
  expect(question.chart(bare, counts).rows[0].mean).toBeNull()
  question.count(counts, question.parseAnswer(bare, [0]))
  expect(question.chart(bare, counts).rows[0]).toEqual({ text: '', count: 1, mean: 0 })
  expect([question.spell(bare, [0]), scale.problems(bare)]).toEqual(['0', []])
})

import { expect, test } from 'vitest'
import { draft } from '#e2e/harness/every-type.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { draw } from '../../chance.ts'
import { copyableSlides } from '../../deck/deck.ts'
import { isRunnable } from '../../live/snapshot.ts'
import { AREAS, areaAlong, contains } from './area.ts'
import { marksIn } from './heat.ts'
import { pin } from './type.ts'

const { question } = pin
const picture = 'p'.repeat(21)
const BOX = { x: 137, y: 200, width: 400, height: 200 }
const areas = [{ shape: 'rectangle', ...BOX }]
const [quiz, survey, bare] = slidesOf(
  draft('pin', 'Где?', [], { picture, areas }),
  draft('pin', 'Куда?', [], { picture }),
  draft('pin', 'Где?', [], { areas }),
)

test.each([
  [
    'rectangle',
    [
      [137, 200],
      [537, 400],
    ],
    [
      [136, 200],
      [537, 401],
    ],
  ],
  [
    'ellipse',
    [
      [137, 300],
      [337, 400],
      [337, 300],
    ],
    [
      [137, 299],
      [160, 220],
    ],
  ],
  [
    'outline',
    [
      [137, 200],
      [337, 300],
      [150, 390],
    ],
    [
      [338, 299],
      [500, 220],
    ],
  ],
])('a pin in a %s or on its edge is right', (shape, inside, outside) => {
  const area = {
    shape,
    ...BOX,
    corners: [
      [0, 0],
      [1000, 1000],
      [0, 1000],
    ],
  }
  expect(inside.filter((each) => !contains(area, each))).toEqual([])
  expect(outside.filter((each) => contains(area, each))).toEqual([])
})

test('a long line that goes round twice makes an outline that can be stored, and has no hole', () => {
  const path = Array.from({ length: 1257 }, (_, at) => [
    500 + 300 * Math.cos(at / 100),
    500 + 300 * Math.sin(at / 100),
  ])
  const area = areaAlong('outline', path)
  expect(area.corners.length).toBeLessThanOrEqual(AREAS.corners)
  expect(pin.settings.parse({ areas: [area] }).areas).toEqual([area])
  expect([contains(area, [500, 500]), contains(area, [230, 230])]).toEqual([true, false])
})

test('an answer is two whole numbers on the picture', () => {
  expect(question.parseAnswer(quiz, [0, 1000])).toEqual([0, 1000])
  for (const input of [[1], [1, 2, 3], [-1, 0], [0, 1001], [0.5, 1], ['1', 1]])
    expect(question.parseAnswer(quiz, input)).toBeNull()
})

test('with an area it is a quiz that hides the area and the pins until the reveal', () => {
  const { run, next, stage, me } = game([quiz], 2)
  next(0)
  run({ type: 'answer', seat: 1, round: 1, value: [300, 300] }, 10)
  expect(stage().results).toBeNull()
  expect(JSON.stringify([stage(), me(1, 10), me(2, 10)])).not.toMatch(/rectangle|137/)
  run({ type: 'answer', seat: 2, round: 1, value: [900, 300] }, 20)
  run({ type: 'tick' }, 30)
  expect(stage().results.key).toEqual(areas)
  expect([1, 2].map((seat) => me(seat, 40).answer.grade)).toEqual([1, 0])
})

test('with no area it is a survey, which shows pins as they come and scores nobody', () => {
  const { run, next, stage, me } = game([survey], 1)
  next(0)
  run({ type: 'answer', seat: 1, round: 1, value: [300, 300] }, 10)
  run({ type: 'tick' }, 30)
  expect(stage()).toMatchObject({
    phase: 'question',
    results: { key: null, tally: { spots: [[300, 300, 1]] } },
  })
  expect(me(1, 40).score).toBeNull()
})

test('a copy has the area only if the author gives keys away', () => {
  const copied = (copyKeys) => copyableSlides({ slides: [quiz], settings: { copyKeys } })[0].settings
  expect([copied(false), copied(true)]).toMatchObject([
    { picture, areas: [] },
    { picture, areas },
  ])
})

test('a session skips it if it has no picture', () => {
  expect([pin.problems(bare), isRunnable(bare), isRunnable(survey)]).toEqual([['no_picture'], false, true])
})

test('10,000 pins make a small tally that loses none, and a chart that counts the right ones exactly', () => {
  const pins = Array.from({ length: 10_000 }, (_, at) =>
    ['x', 'y'].map((axis) => Math.round(draw(axis + at) * 1000)),
  )
  const counts = question.emptyCounts(quiz)
  for (const each of pins) question.count(counts, each)
  const total = ({ spots }) => spots.reduce((sum, [, , count]) => sum + count, 0)
  const [small, large] = ['phones', 'projector'].map((audience) => question.tally(quiz, counts, audience))
  const { rows } = question.chart(quiz, counts)
  expect([small, large, marksIn(rows)].map(total)).toEqual([10_000, 10_000, 10_000])
  expect(JSON.stringify(small).length).toBeLessThan(1500)
  expect(large.spots.length).toBeLessThanOrEqual(625)
  expect(rows[0]).toMatchObject({
    right: true,
    count: pins.filter((each) => question.quiz.grade(quiz, each)).length,
  })
})

import { expect, test } from 'vitest'
import { gradebookOf, trendOf } from './gradebook.ts'

const member = (id, addedAt = 0) => ({ id, name: `N${id}`, surname: '', email: `${id}@7b.class`, addedAt })

/** Each seat is `[who sat there, right answers of 4, answers given]`. */
const run = (number, ...seats) => ({
  run: number,
  marks: { graded: 4, seats: seats.map(([, right, answered = 4], at) => [at + 1, right, right, answered]) },
  people: seats.map(([person]) => (typeof person === 'number' ? { memberId: person } : person)),
})

const held = (runs, more = {}) => ({
  id: 1,
  name: 'S',
  startsAt: 0,
  running: false,
  until: 100,
  runs,
  ...more,
})
const book = (members, ...sessions) =>
  gradebookOf({ groupName: 'G', sessionCount: sessions.length }, members, sessions)
const marks = ({ members }) => members.map(({ cells }) => cells.map(({ status, result }) => result ?? status))

test('an absence is no zero, and is not counted before joining the group or while a session runs', () => {
  const gradebook = book(
    [member(1), member(2), member(3, 150)],
    held([run(1, [1, 2])]),
    held([run(1, [1, 4], [2, 1])], { until: 200 }),
    held([run(1, [3, 3])], { running: true }),
  )
  expect(marks(gradebook)).toEqual([
    [0.5, 1, 'awaited'],
    ['absent', 0.25, 'awaited'],
    ['unlisted', 'absent', 0.75],
  ])
  expect(gradebook.members.map(({ absent, result }) => [absent, result])).toEqual([
    [0, 0.75],
    [1, 0.25],
    [1, 0.75],
  ])
  expect(gradebook.attendance).toBe(4 / 6)
})

test('of a restarted session, the latest run in which a member answered counts', () => {
  const runs = [run(1, [1, 1], [2, 3], [3, 2]), run(2, [1, 4], [2, 0, 0])]
  expect(marks(book([member(1), member(2), member(3)], held(runs)))).toEqual([[1], [0.75], [0.5]])
})

test('a member keeps their marks after a corrected address, or after being deleted and added again', () => {
  const seats = [
    [{ memberId: 1, email: 'typo@7b.class' }, 1],
    [{ memberId: 99, email: '2@7b.class' }, 2],
  ]
  expect(marks(book([member(1), member(2)], held([run(1, ...seats)])))).toEqual([[0.25], [0.5]])
})

test('a trend compares the later half with the earlier, and needs two results', () => {
  expect([[], [1], [0.25, 0.75], [1, 0, 0.5], [0, 0.5, 0.5, 1]].map(trendOf)).toEqual([
    null,
    null,
    0.5,
    -0.5,
    0.5,
  ])
})

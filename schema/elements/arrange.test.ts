import { expect, test } from 'vitest'
import { frame } from '#e2e/harness/slides.ts'
import { aligned, distributed } from './arrange.ts'
import { carried } from './frame.ts'
import { guidesOf, snap } from './snap.ts'

const placed = (id, x, width, group = null) => ({ id, group, frame: frame(x, 0, width, 10) })
const xsOf = (frames) => Object.values(frames).map(({ x }) => x)
const close = (expected) =>
  Object.fromEntries(Object.entries(expected).map(([name, value]) => [name, expect.closeTo(value)]))

test('a group is aligned as one thing, and one thing with the slide', () => {
  const group = [placed('a', 0, 10, 'g'), placed('b', 30, 10, 'g')]
  expect(xsOf(aligned([...group, placed('c', 100, 20)], 'x', 1))).toEqual([80, 110, 100])
  expect(xsOf(aligned(group, 'x', 0.5))).toEqual([620, 650])
})

test('a turned element is aligned by what is seen of it', () => {
  expect(aligned([{ id: 'a', group: null, frame: frame(500, 300, 100, 20, 90) }], 'x', 0).a.x).toBeCloseTo(
    -40,
  )
})

test('distributing makes the gaps equal, whatever the widths', () => {
  expect(distributed([placed('c', 180, 20), placed('a', 0, 10), placed('b', 15, 50)], 'x')).toMatchObject({
    a: { x: 0 },
    b: { x: 70 },
    c: { x: 180 },
  })
})

test('elements follow their selection as it is stretched or turned', () => {
  const from = frame(0, 0, 200, 100)
  expect(carried(frame(100, 0, 100, 50), from, frame(0, 0, 400, 100))).toEqual(close(frame(200, 0, 200, 50)))
  expect(carried(frame(75, 25, 50, 50, 90), from, frame(0, 0, 400, 100))).toEqual(
    close(frame(175, 0, 50, 100, 90)),
  )
  expect(carried(frame(0, 0, 20, 20), from, { ...from, rotation: 180 })).toEqual(
    close(frame(180, 80, 20, 20, 180)),
  )
})

test('a box snaps to the nearest guide within reach, and to none further off', () => {
  expect(snap(frame(203, 50, 40, 40), guidesOf([frame(100, 200, 100, 100)]), 5)).toEqual({
    by: { x: -3, y: 0 },
    met: { x: [200], y: [] },
  })
})

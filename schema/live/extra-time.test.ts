import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { nextTickAt } from './rules/clock.ts'

const SLIDES = slidesOf(
  ...['One', 'Two'].map((title) => question(title, ['=a', 'b'], { timeLimit: 10, speed: true })),
)

function overtime() {
  const room = game(SLIDES, 3)
  room.run({ type: 'extra-time', seat: 2, factor: 2 })
  room.next()
  room.pick(1, 'a', 5000)
  expect(room.run({ type: 'tick' }, 10_400)).toBe('overtime')
  return room
}

test('the key waits for a seat with extra time, whose speed counts against its own limit', () => {
  const room = overtime()
  expect(room.stage()).toMatchObject({ phase: 'closed', results: null })
  expect([room.pick(3, 'a', 11_000), room.pick(2, 'a', 16_000)]).toEqual(['too_late', 'answered'])
  expect(room.run({ type: 'tick' }, 16_000)).toBe('closed')
  expect([1, 2].map((seat) => room.me(seat).score)).toEqual([750, 600])
})

test('the question closes when the extra time runs out too', () => {
  const room = overtime()
  expect([nextTickAt(room.state), room.run({ type: 'tick' }, 20_000)]).toEqual([20_300, ''])
  expect([room.pick(2, 'a', 20_100), room.run({ type: 'tick' }, 20_300)]).toEqual(['too_late', 'closed'])
})

test('the room does not wait for a seat that has answered or been removed', () => {
  const room = overtime()
  room.run({ type: 'kick', seat: 2 })
  expect(room.run({ type: 'tick' }, 10_500)).toBe('closed')
  room.next(20_000)
  expect(room.run({ type: 'tick' }, 30_400)).toBe('closed')
})

test('only the seat itself and the report know who has it', () => {
  const room = overtime()
  expect(room.me(2).extraTime).toBe(2)
  expect(JSON.stringify([room.stage(), room.me(1), room.me(3)])).not.toMatch(/extraTime|factor|Seat 2/i)
  expect(room.finish().find(({ seat }) => seat === 2).extraTime).toBe(2)
})

test('at its own pace it stretches a running clock, and opens no question that has run out', () => {
  const room = game(SLIDES, 1, { plan: { mode: 'timed' } })
  room.run({ type: 'start' })
  room.run({ type: 'go', seat: 1, from: -1, step: 0 }, 0)
  room.run({ type: 'go', seat: 1, from: 0, step: 1 }, 8000)
  room.run({ type: 'extra-time', seat: 1, factor: 3 }, 12_000)
  expect(room.me(1, 12_000).own.timer).toEqual({ deadline: 38_000, limitMs: 30_000 })
  const answer = (position) =>
    room.run({ type: 'answer', seat: 1, round: position + 1, value: room.idsOf('a', position) }, 25_000)
  expect([answer(0), answer(1)]).toEqual(['too_late', 'answered'])
})

test('a timed cloud waits for all the entries of such a seat', () => {
  const room = game(
    slidesOf({ type: 'cloud', title: '?', options: [], settings: { timer: true, timeLimit: 10 } }),
    1,
  )
  room.run({ type: 'extra-time', seat: 1, factor: 2 })
  room.next()
  room.send(1, 'one')
  expect(room.run({ type: 'tick' }, 10_400)).toBe('overtime')
})

test('an outage just after the room’s deadline does not eat the extra time, and the report keeps what was used', () => {
  const room = game(SLIDES, 1)
  room.run({ type: 'extra-time', seat: 1, factor: 2 })
  room.next()
  expect([room.run({ type: 'restore-time', from: 10_100 }, 60_000), room.pick(1, 'a', 65_000)]).toEqual([
    'time-restored',
    'answered',
  ])
  room.run({ type: 'extra-time', seat: 1, factor: 1 })
  expect(room.finish()).toMatchObject([{ extraTime: 2 }])
})

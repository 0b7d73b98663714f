import { expect, test } from 'vitest'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { hostTotals } from '../../live/views/host.ts'
import { readNumber } from './read.ts'
import { columnsOf } from './spread.ts'
import { hits, readTarget } from './target.ts'

test('both edges are right where the key and the tolerance are fractions', () => {
  const takes = (value, margin, answer) => hits(readTarget(value, margin), readNumber(answer))
  expect([takes('2/3', '1/3', '1/3'), takes('1/3', '1/3', '2/3'), takes('1/3', '1/3', '0.6667')]).toEqual([
    true,
    true,
    false,
  ])
})

test('a tolerance in per cent is in points where the unit holds the sign', () => {
  expect(readTarget('50', '5%', '% от нормы')).toEqual({ value: 50, tolerance: 5 })
})

test('among hundreds of different answers the projector counts the right ones exactly, and hints at none before the reveal', () => {
  const asked = (key) => {
    const room = game(
      slidesOf({ type: 'number', title: 'Year', options: [{ text: key, correct: true }] }),
      1000,
    )
    room.next()
    for (let seat = 1; seat < 1000; seat++) room.send(seat, 1500 + (seat % 500))
    return room
  }
  const [room, other] = [asked('1812'), asked('1502')]
  expect(hostTotals(room.state, 0).tally).toEqual(hostTotals(other.state, 0).tally)
  room.run({ type: 'close', round: 1 })
  const columns = columnsOf(hostTotals(room.state, 0).tally, room.stage().results.key)
  expect(columns.find(({ target }) => target).count).toBe(2)
})

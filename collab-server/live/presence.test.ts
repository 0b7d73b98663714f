import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Presence } from './presence.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Two nodes' views of one room. Only `there` speaks. */
function linked() {
  const link = { reach: 'linked', delivers: true }
  const listeners = { onSeat() {}, onPresenters() {} }
  const node = (publish) => new Presence({ bus: { reach: () => link.reach, publish } }, 1, listeners)
  const here = node(() => {})
  const there = node((_topic, share) => link.delivers && here.hear('there', share))
  const online = () => [...here.online.keys()].sort((a, b) => a - b)
  return { link, here, there, online }
}

test('a seat is online while any node has it, and a lost message heals', () => {
  const { link, here, there, online } = linked()
  for (const seat of [1, 7, 8, 20_000]) there.setSeat(seat, true)
  here.setSeat(8, true)
  vi.advanceTimersByTime(250)
  expect(online()).toEqual([1, 7, 8, 20_000])

  link.delivers = false
  for (const seat of [8, 20_000]) there.setSeat(seat, false)
  vi.advanceTimersByTime(250)
  link.delivers = true
  there.tend()
  expect(online()).toEqual([1, 7, 8])
  there.close()
  expect(online()).toEqual([8])
})

test("a silent node's phones and presenter go after six seconds, but not while the bus is cut", () => {
  const { link, here, there, online } = linked()
  there.setSeat(3, true)
  there.setPresenters(true)
  const after = (ms) => {
    vi.advanceTimersByTime(ms)
    here.tend()
    return [online(), here.hasPresenter]
  }
  link.reach = 'cut'
  expect(after(60_000)).toEqual([[3], true])
  link.reach = 'linked'
  expect(after(5000)).toEqual([[3], true])
  expect(after(2000)).toEqual([[], false])
})

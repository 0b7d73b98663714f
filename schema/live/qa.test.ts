import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { game, nameOf, slidesOf } from '#e2e/harness/game.ts'
import { LIMITS } from '../plans/limits.ts'
import { eraserOf } from './erasure.ts'
import { hostQa, qaPage } from './views/qa.ts'

function withQa(seats, settings = {}, plan = {}) {
  const room = game(slidesOf(question('One', ['=a', 'b'])), seats, {
    settings: { qa: true, ...settings },
    plan,
  })
  const page = (seat, order = 'top') => qaPage(room.state, seat, { order, count: 20 }, nameOf)
  return {
    ...room,
    page,
    texts: (order) => page(1, order).items.map(({ text }) => text),
    host: () => hostQa(room.state, nameOf),
    ask: (seat, text, named = true) => room.run({ type: 'ask', seat, key: text, text, named }),
    upvote: (seat, id, up = true) => room.run({ type: 'upvote', seat, question: id, up }),
  }
}

test('a presenter switches the Q&A, the chat and hands during a run, and what was asked is kept', () => {
  const room = withQa(1, { qa: false })
  const set = (extra, on) => room.run({ type: 'set-extra', extra, on })
  const say = (key) => room.run({ type: 'say', seat: 1, key, text: 'Hi' })
  expect([room.ask(1, 'A'), set('qa', true), set('qa', true), room.ask(1, 'A')]).toEqual([
    'forbidden',
    'extra-set',
    '',
    'asked',
  ])
  room.run({ type: 'display', display: { qa: true } })
  set('qa', false)
  expect([room.ask(1, 'B'), room.page(1), room.state.display.qa]).toEqual(['forbidden', null, false])
  set('qa', true)
  expect(room.texts()).toEqual(['A'])

  expect([say('a'), set('chat', true), say('b')]).toEqual(['forbidden', 'extra-set', 'said'])
  set('raiseHand', true)
  expect(room.run({ type: 'hand', seat: 1, up: true })).toBe('hand-set')
  set('raiseHand', false)
  expect(room.state.hands.size).toBe(0)
})

test('what was on its way when the Q&A or the chat went off changes nothing, and what was taken is acknowledged again', () => {
  const room = withQa(2, { chat: true })
  const say = () => room.run({ type: 'say', seat: 1, key: 'a', text: 'Hi' })
  expect([room.ask(1, 'A'), say()]).toEqual(['asked', 'said'])
  for (const extra of ['qa', 'chat']) room.run({ type: 'set-extra', extra, on: false })
  expect({
    upvote: room.upvote(2, 0),
    spotlight: room.run({ type: 'spotlight', question: 0 }),
    board: room.run({ type: 'display', display: { qa: true } }),
    resent: [room.ask(1, 'A'), say()],
  }).toEqual({ upvote: 'forbidden', spotlight: 'forbidden', board: 'forbidden', resent: ['', ''] })
})

test('the Q&A outlasts a managed run, and so does its switch', () => {
  const [managed, delayed] = [withQa(1), withQa(1, {}, { mode: 'delayed' })]
  const switchOff = (room, extra) => room.run({ type: 'set-extra', extra, on: false })
  for (const room of [managed, delayed]) room.finish()
  expect([switchOff(managed, 'qa'), managed.ask(1, 'A'), switchOff(delayed, 'qa')]).toEqual([
    'extra-set',
    'forbidden',
    'ended',
  ])
  expect(managed.run({ type: 'set-extra', extra: 'chat', on: !managed.state.extras.chat })).toBe('ended')
})

test('each seat upvotes a question once, and can take the vote back', () => {
  const room = withQa(3)
  expect([room.ask(1, 'A'), room.ask(1, 'A'), room.ask(2, 'B')]).toEqual(['asked', '', 'asked'])
  expect([room.upvote(3, 1), room.upvote(3, 1)]).toEqual(['upvoted', ''])
  expect(room.page(3).items).toMatchObject([
    { text: 'B', votes: 1, upvoted: true },
    { text: 'A', votes: 0 },
  ])
  room.upvote(3, 1, false)
  expect([room.texts(), room.texts('new')]).toEqual([
    ['A', 'B'],
    ['B', 'A'],
  ])
})

test('a pinned question leads, an answered one goes last, and a hidden one is left to its author', () => {
  const room = withQa(2)
  for (const text of 'ABCD') room.ask(2, text)
  room.upvote(1, 0)
  room.run({ type: 'pin', question: 3, pinned: true })
  room.run({ type: 'spotlight', question: 0 })
  expect(room.host().spotlight.text).toBe('A')
  room.run({ type: 'moderate', questions: [0], status: 'answered' })
  room.run({ type: 'moderate', questions: [1], status: 'hidden' })
  expect([room.texts(), room.host().spotlight, room.upvote(1, 1)]).toEqual([['D', 'C', 'A'], null, 'stale'])
  expect([room.page(1).own, room.page(2).own]).toMatchObject([[], [{ text: 'B', status: 'hidden' }]])
  expect(room.report().qa.map(({ text, status }) => `${text} ${status}`)).toEqual([
    'A answered',
    'C open',
    'D open',
  ])
})

test('with approval, a question reaches nobody but its author and the presenters until it is let through', () => {
  const room = withQa(2, { qaApproval: true })
  room.ask(2, 'A')
  expect([
    room.texts(),
    room.texts('new'),
    room.upvote(1, 0),
    room.run({ type: 'spotlight', question: 0 }),
  ]).toEqual([[], [], 'stale', 'stale'])
  expect([room.page(2).own, room.host().pending]).toMatchObject([[{ status: 'pending' }], [{ text: 'A' }]])
  room.run({ type: 'moderate', questions: [0], status: 'open' })
  expect(room.texts()).toEqual(['A'])
})

test('nobody learns who asked without a name, not even from the report', () => {
  const room = withQa(2)
  room.ask(2, 'A', false)
  expect(JSON.stringify([room.page(1), room.host()])).not.toMatch(/seat/i)
  expect(room.report().qa).toMatchObject([{ seat: null, name: null }])
})

test('a removed seat takes its questions and votes along, and an erased one its words', () => {
  const room = withQa(2)
  room.ask(1, 'A')
  room.ask(2, 'B')
  room.upvote(2, 0)
  expect(
    room.log
      .map(eraserOf(room.state.snapshot, 2))
      .filter(({ text }) => text)
      .map(({ text }) => text),
  ).toEqual(['A'])
  room.run({ type: 'kick', seat: 2 })
  expect([room.page(1).items, room.page(2)]).toMatchObject([[{ text: 'A', votes: 0 }], null])
})

test('questions are taken after the last slide, unless the run had no presenter', () => {
  const rooms = [withQa(1), withQa(1, {}, { mode: 'delayed' })]
  for (const room of rooms) room.finish()
  expect(rooms.map((room) => room.ask(1, 'A'))).toEqual(['asked', 'ended'])
})

test('what cannot be asked is refused by its cause', () => {
  const room = withQa(2)
  room.run({ type: 'mute', seat: 2, muted: true })
  expect([
    withQa(1, { qa: false }).ask(1, 'A'),
    room.ask(2, 'A'),
    room.ask(1, ''),
    room.ask(1, 'я'.repeat(301)),
  ]).toEqual(['forbidden', 'muted', 'text_invalid', 'text_invalid'])
  for (let n = 0; n < LIMITS.qaPerSeat; n++) room.ask(1, `Q${n}`)
  expect(room.ask(1, 'One more')).toBe('limit_reached')
})

test('in a hall of 10,000 who all ask and vote, a phone gets one page, and is told to read it seldom', () => {
  const room = withQa(10_000)
  for (let seat = 1; seat <= 10_000; seat++) {
    room.ask(seat, `Question ${seat}`)
    room.upvote(seat, seat > 5000 ? 4999 : 0)
  }
  expect(room.page(1)).toMatchObject({
    total: 10_000,
    items: { length: 20, 0: { votes: 5000 }, 1: { votes: 5000 } },
  })
  expect((JSON.stringify(room.page(1)).length * 10_000) / room.page(1).againMs).toBeLessThan(2100)
  expect(room.host()).toMatchObject({ open: { length: LIMITS.qaListed }, counts: { open: 10_000 } })
})

import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { draft, EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { CLOSE_GRACE_MS } from './timing.ts'
import { reviewView } from './views/personal.ts'

const quiz = (title, settings = {}) => question(title, ['=a', 'b', 'c', 'd', 'e', 'f'], settings)

function paced(drafts, { settings = {}, plan = {} } = {}, seats = 2) {
  const room = game(slidesOf(...drafts), seats, { settings, plan: { mode: 'timed', ...plan } })
  room.run({ type: 'start' })
  const own = (seat, now) => room.me(seat, now).own
  const go = (seat, step, now) =>
    room.run({ type: 'go', seat, from: own(seat, now)?.position ?? -1, step }, now)
  function pick(seat, text, now) {
    const { round, slide } = own(seat, now)
    return room.run(
      { type: 'answer', seat, round, value: [slide.view.options.find((option) => option.text === text).id] },
      now,
    )
  }
  return { ...room, own, go, pick }
}

test('each seat has its own clock, which going away and back does not reset', () => {
  const { go, pick, own, finish } = paced([quiz('One', { speed: true }), quiz('Two')], {}, 3)
  go(1, 0, 0)
  go(2, 0, 100_000)
  go(3, 0, 0)
  expect(pick(2, 'a', 102_000)).toBe('answered')
  go(1, 1, 1000)
  go(1, 0, 20_000)
  expect(own(1, 20_000).timer.deadline).toBe(30_000)
  expect([pick(3, 'a', 30_001), own(3, 30_000 + CLOSE_GRACE_MS).phase]).toEqual(['too_late', 'reveal'])
  expect(finish()[0]).toMatchObject({ seat: 2, score: 967 })
})

test('time limits can be left out of self-paced runs', () => {
  const { go, pick, own } = paced([quiz('One')], { settings: { selfPacedTimer: false } })
  go(1, 0, 0)
  expect([own(1, 0).timer, pick(1, 'a', 1e9)]).toEqual([null, 'answered'])
})

test('whoever has finished is told that a score is to come, if there is one and it is held back', () => {
  function heldAfter(slide, correct) {
    const { go, me } = paced([slide], { plan: { correct } })
    go(1, 0)
    expect(me(1).held).toBeUndefined()
    go(1, 1)
    return me(1).held
  }
  expect(heldAfter(quiz('One'), false)).toBe(true)
  expect(heldAfter(quiz('One'), true)).toBeUndefined()
  expect(heldAfter(EVERY_TYPE.poll, false)).toBeUndefined()
})

test('a seat cannot jump ahead, answer what it has not reached, or come back after finishing', () => {
  const { run, go, state } = paced([quiz('One'), quiz('Two'), quiz('Three')])
  go(1, 0)
  const value = [state.snapshot.slides[1].options[0].id]
  expect([go(1, 2), run({ type: 'answer', seat: 1, round: 2, value })]).toEqual(['stale', 'stale'])
  for (const step of [1, 2, 3]) go(1, step)
  expect([go(1, 2), run({ type: 'answer', seat: 1, round: 2, value }), state.done]).toEqual([
    'ended',
    'too_late',
    1,
  ])
})

test('keys, points and leaders are held back until the run ends', () => {
  const { state, go, pick, me, finish } = paced([quiz('One'), EVERY_TYPE.leaderboard], {
    plan: { correct: false },
  })
  const seen = []
  for (const act of [() => go(1, 0), () => pick(1, 'a'), () => go(1, 1), () => go(1, 2)])
    seen.push(act(), me(1), reviewView(state, 1))
  expect(JSON.stringify(seen)).not.toMatch(/"(key|tally|leaders|score|rank|grade|points)":[^n]/)
  finish()
  expect([me(1).score, reviewView(state, 1)[0].key.length]).toEqual([1, 1])
})

test('slides and options are shuffled for each seat, and once for a managed room; the cover and the leaderboard stay', () => {
  const drafts = [
    EVERY_TYPE.content,
    ...[...'123456'].map((title) => quiz(title, { shuffle: true })),
    EVERY_TYPE.leaderboard,
  ]
  const titlesOf = (views) => views.map(({ title }) => title)
  const { go, own } = paced(drafts, { settings: { shuffleSlides: true } })
  const [first, second] = [1, 2].map((seat) =>
    drafts.map((_, step) => go(seat, step) && own(seat).slide.view),
  )
  const managed = ['one', 'two'].map(
    (seed) =>
      game(slidesOf(...drafts), 0, { settings: { shuffleSlides: true }, plan: { seed } }).state.snapshot
        .slides,
  )
  const walks = [first, second, ...managed]
  for (const titles of walks.map(titlesOf))
    expect([titles[0], titles.slice(1, 7).sort().join(''), titles[7]]).toEqual([
      'Солнечная система',
      '123456',
      'Рейтинг участников',
    ])
  expect(new Set(walks.map((walk) => titlesOf(walk).join())).size).toBe(4)
  // Option ids are random, and so an order may now and then come twice.
  const orders = walks.flatMap((walk) =>
    walk.slice(1, 7).map(({ options }) => options.map(({ text }) => text).join()),
  )
  expect(new Set(orders).size).toBeGreaterThan(12)
})

test('a countdown holds a seat’s question back, and no answer is taken during it', () => {
  const { state, run, go, own, pick } = paced([quiz('One')], { settings: { countdown: true } })
  go(1, 0, 0)
  const early = { type: 'answer', seat: 1, round: 1, value: [state.snapshot.slides[0].options[0].id] }
  expect([own(1, 1000).slide, run(early, 1000), pick(1, 'a', 5000)]).toEqual([null, 'stale', 'answered'])
})

test('a seat’s own wheel of names has its own among a hundred', () => {
  const { go, own } = paced([draft('wheel', 'Who?', [], { autofill: true })], {}, 250)
  for (const seat of [100, 201]) go(seat, 0)
  expect([100, 201].map((seat) => own(seat).wheel.total)).toEqual([100, 50])
  expect(own(201).wheel.sections[0].text).toBe('Seat 201')
})

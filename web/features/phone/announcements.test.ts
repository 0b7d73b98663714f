import { createInstance } from 'i18next'
import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { draft } from '#e2e/harness/every-type.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { live as en } from '../../locales/en/live.ts'
import { spoken as spokenEn } from '../../locales/en/spoken.ts'
import { live as ru } from '../../locales/ru/live.ts'
import { spoken as spokenRu } from '../../locales/ru/spoken.ts'
import { newsBetween, warningLeadMs } from './announcements.ts'

const i18n = createInstance()
await i18n.init({
  resources: { en: { live: en, spoken: spokenEn }, ru: { live: ru, spoken: spokenRu } },
  interpolation: { escapeValue: false },
})

const SUM = question('2 + 2?', ['=4', '5'], { timeLimit: 90 })

/** The first of two seats, at the first slide. `hear` gives what is news to it since the last call. */
function listen(drafts, { language = 'en', settings = {} } = {}) {
  const room = game(slidesOf(...drafts), 2, { settings })
  let before = null
  function hear(now = 0) {
    const after = { stage: room.stage(), me: room.me(1, now) }
    const lines = newsBetween(before, after, { t: i18n.getFixedT(language, 'live'), language, now })
    before = after
    return lines.join(' | ')
  }
  expect(hear()).toBe('')
  room.next()
  const pick = (seat, index) => room.send(seat, [room.stage().slide.view.options[index].id])
  const command = (type, fields, now) => room.run({ type, round: room.state.lastRound, ...fields }, now)
  return { ...room, hear, pick, command }
}

test('a question is told once, with its place and its time', () => {
  const { hear, pick } = listen([SUM, SUM])
  expect(hear()).toBe('Question, slide 1 of 2 | 2 + 2? | Time left: 1 minute 30 seconds')
  pick(2, 0)
  expect(hear(5000)).toBe('')
})

test('Russian declines the time', () => {
  expect(listen([SUM], { language: 'ru' }).hear(28_000)).toContain('Осталось времени: 1 минута 2 секунды')
})

test('an answer is acknowledged, and its result comes with the points', () => {
  const { hear, pick, command } = listen([SUM])
  hear()
  pick(1, 0)
  expect(hear()).toBe('Answer accepted')
  command('reveal')
  expect(hear()).toBe('Correct! | +1 point | Total: 1 point | Your place: 1')
  expect(hear()).toBe('')
})

test('a pause, its end and added time are told with the time that is then left', () => {
  const { hear, command } = listen([SUM])
  hear()
  command('pause', { paused: true }, 60_000)
  expect(hear(60_000)).toBe('Paused')
  command('pause', { paused: false }, 200_000)
  expect(hear(200_000)).toBe('The clock is running again | Time left: 30 seconds')
  command('extend', { limitMs: 105_000 }, 200_000)
  expect(hear(200_000)).toBe('Time added | Time left: 45 seconds')
})

test.each([
  [90_300, 'Time is up'],
  [10_000, 'Answers are closed'],
])('a question that closes unanswered at %i ms says "%s"', (now, words) => {
  const { hear, command } = listen([SUM])
  hear()
  command('close', {}, now)
  expect(hear(now).split(' | ')[0]).toBe(words)
})

test("a cloud counts one's own entries, and is silent about the others'", () => {
  const { hear, send } = listen([draft('cloud', 'One word', [], { entries: 3 })])
  hear()
  send(1, 'sun')
  expect(hear()).toBe('Answer accepted | Sent 1 of 3')
  send(2, 'moon')
  expect(hear()).toBe('')
})

test('the countdown is told once', () => {
  const { hear } = listen([SUM], { settings: { countdown: true } })
  expect([hear(), hear(1000)]).toEqual(['Get ready!', ''])
})

test('the warning comes earlier in a longer question, and not at all in a very short one', () => {
  expect([5, 10, 20, 30, 120].map((seconds) => warningLeadMs(seconds * 1000))).toEqual([
    null,
    5000,
    5000,
    10_000,
    30_000,
  ])
})

test('an explanation follows the result, once', () => {
  const { hear, pick, command } = listen([question('2 + 2?', ['=4', '5'], { explanation: 'Count them' })])
  pick(1, 1)
  hear()
  command('reveal')
  expect([hear(), hear()]).toEqual(['Incorrect | Total: 0 points | Explanation: Count them', ''])
})

test('a question that is asked twice tells of the discussion, and then of the second vote', () => {
  const { hear, pick, command } = listen([
    question('2 + 2?', ['=4', '5'], { timeLimit: 30, twoRounds: true }),
  ])
  pick(1, 1)
  hear()
  command('close')
  expect(hear()).toMatch(/^Discuss it with your neighbour/)
  command('revote')
  expect(hear()).toBe('Second vote | 2 + 2? | Time left: 30 seconds')
})

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DEFAULT_SETTINGS } from '../deck/settings.ts'
import { LIMITS } from '../plans/limits.ts'
import { SLIDE_TYPES } from '../slide-types/registry.ts'
import { apply } from './apply.ts'
import { CLOSE_GRACE_MS, decide } from './decide.ts'
import { resultsOf } from './results.ts'
import { deadlineOf, openRound, startState } from './state.ts'
import { personalView, stageView } from './views.ts'
import { MAX_RECONNECT_DELAY_MS } from './wire.ts'

/** Options a to d. `right` holds the ids of the right ones. */
const slide = (right, settings = {}) => ({
  id: 's',
  type: 'multiple-choice',
  title: 'Q',
  options: [...'abcd'].map((id) => ({ id, text: id, correct: right.includes(id) })),
  settings: SLIDE_TYPES['multiple-choice'].settings.parse(settings),
})
const nameOf = (seat) => `Seat ${seat}`

const snapshotOf = (slides) => ({ name: 'Deck', theme: 'indigo', settings: DEFAULT_SETTINGS, slides })

function game(slides, seats) {
  const state = startState(1, snapshotOf(slides))
  const log = []
  function run(command, now = 0) {
    const decision = decide(state, { run: 1, heardUntil: now, ...command }, now)
    if (typeof decision === 'string') return decision
    for (const event of decision) apply(state, event)
    log.push(...decision)
    return decision.map(({ type }) => type).join()
  }
  for (let n = 0; n < seats; n++) run({ type: 'join' })
  return {
    state,
    log,
    run,
    next: (now) => run({ type: 'show', from: state.position, position: state.position + 1 }, now),
    answer: (seat, picks, arrivedAt = 0, now = arrivedAt) =>
      run({ type: 'answer', seat, round: state.lastRound, value: [...picks], arrivedAt }, now),
    finish() {
      run({ type: 'finish' })
      return resultsOf(state).rows
    },
  }
}

describe('points', () => {
  test.each([
    ['a right answer with unset points', slide('a'), 'a', 0, 1],
    ['a wrong answer', slide('a', { points: 10 }), 'b', 0, 0],
    ['2 s of 30 with speed scoring', slide('a', { speed: true }), 'a', 2000, 967],
    ['the last moment with speed scoring', slide('a', { speed: true }), 'a', 30_000, 500],
    ['speed scoring with no timer', slide('a', { speed: true, timer: false, points: 4 }), 'a', 99_000, 4],
    ['either of two right options when one is picked', slide('ab'), 'b', 0, 1],
    ['all of several right options', slide('abc', { multiple: true }), 'cab', 0, 1],
    ['one of three right options', slide('abc', { multiple: true }), 'a', 0, 0.33],
    ['right options and a wrong one', slide('abc', { multiple: true }), 'abcd', 0, 0],
  ])('%s', (_, question, picks, at, points) => {
    const { next, answer, finish } = game([question], 1)
    next()
    expect(answer(1, picks, at)).toBe('answered')
    expect(finish()[0].score).toBe(points)
  })

  test('a slow 10 of 10 and a fast 8 of 10 show right answers beside points', () => {
    const { next, answer, finish } = game(Array(10).fill(slide('a', { speed: true })), 2)
    for (let n = 0; n < 10; n++) {
      next()
      answer(1, 'a', 30_000)
      answer(2, n < 8 ? 'a' : 'b')
    }
    expect(finish()).toMatchObject([
      { seat: 2, score: 8000, right: 8 },
      { seat: 1, score: 5000, right: 10 },
    ])
  })

  test('ties share a rank and a step of the podium, and nobody stands on it without points', () => {
    const { state, next, answer, finish } = game([slide('a')], 4)
    next()
    for (const [seat, pick] of [
      [1, 'a'],
      [2, 'b'],
      [3, 'a'],
    ])
      answer(seat, pick)
    expect(finish().map(({ seat, rank }) => [seat, rank])).toEqual([
      [1, 1],
      [3, 1],
      [2, 3],
      [4, 3],
    ])
    expect(stageView(state, nameOf, true).podium).toEqual([
      { rank: 1, score: 1, names: ['Seat 1', 'Seat 3'], count: 2 },
    ])
  })

  test('an option left empty is not offered, and cannot be the key', () => {
    const question = slide('ad')
    question.options[3].text = ' '
    const { state, run, next, answer } = game([question], 1)
    next()
    expect(answer(1, 'd')).toBe('answer_invalid')
    run({ type: 'reveal', round: 1 })
    expect(stageView(state, nameOf, true).results).toEqual({ answered: 0, tally: [0, 0, 0], key: ['a'] })
  })
})

describe('time', () => {
  test('an answer scores by when it arrived, however late it is processed', () => {
    const { next, answer, finish } = game([slide('a', { speed: true })], 2)
    next()
    expect([answer(1, 'a', 2000, 45_000), answer(2, 'a', 30_001)]).toEqual(['answered', 'too_late'])
    expect(finish()[0].score).toBe(967)
  })

  test('a question closes a grace after its deadline, once', () => {
    const { run, next } = game([slide('a')], 1)
    next()
    expect([30_000, 30_000 + CLOSE_GRACE_MS, 40_000].map((now) => run({ type: 'tick' }, now))).toEqual([
      '',
      'closed',
      '',
    ])
  })

  test('an outage stops the clock, and two that overlap are counted once', () => {
    const { state, run, next, answer, finish } = game([slide('a', { speed: true })], 1)
    next()
    run({ type: 'restore-time', from: 1000 }, 100_000)
    run({ type: 'restore-time', from: 100_500 }, 200_000)
    const back = 200_000 + MAX_RECONNECT_DELAY_MS
    expect(deadlineOf(openRound(state))).toBe(back + 29_000)
    answer(1, 'a', back + 1000)
    expect(finish()[0].score).toBe(967)
  })

  test('an outage after the deadline gives nothing back', () => {
    const { run, next } = game([slide('a')], 1)
    next()
    expect(run({ type: 'restore-time', from: 30_100 }, 90_000)).toBe('')
  })
})

describe('commands', () => {
  test('a resent answer is acknowledged even after the presenter moved on, and a changed one is not', () => {
    const { run, next, answer } = game([slide('a'), slide('a')], 2)
    next()
    answer(1, 'b')
    next()
    const resend = (seat, pick) => run({ type: 'answer', seat, round: 1, value: [pick], arrivedAt: 0 })
    expect([resend(1, 'b'), resend(1, 'a'), resend(2, 'a')]).toEqual(['', 'already_answered', 'too_late'])
  })

  test('two presenters who press "next" at once move on one slide', () => {
    const { run } = game([slide('a'), slide('a')], 0)
    const first = { type: 'show', from: -1, position: 0 }
    expect([run(first), run(first), run({ type: 'show', from: 0, position: 1 }), run(first)]).toEqual([
      'shown,opened',
      '',
      'closed,shown,opened',
      'stale',
    ])
  })

  test('going back shows a question with its results, and no points double', () => {
    const { state, run, next, answer } = game([slide('a'), slide('a')], 1)
    next()
    answer(1, 'a')
    next()
    run({ type: 'show', from: 1, position: 0 })
    expect(stageView(state, nameOf, true)).toMatchObject({ phase: 'reveal', results: { answered: 1 } })
    expect(personalView(state, 1, nameOf)).toMatchObject({ score: 1, answer: { points: 1 } })
  })

  test('a full room refuses the next person', () => {
    expect(game([slide('a')], LIMITS.seatsPerRun).run({ type: 'join' })).toBe('room_full')
  })

  test('for any commands, deciding changes nothing, a repeat does nothing, and the stored log gives the same state', () => {
    const slides = [
      slide('a', { speed: true, timeLimit: 5 }),
      slide('ab', { multiple: true }),
      slide('c', { timer: false }),
    ]
    const kinds = new Set()
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(24), fc.nat(3), fc.nat(3000)), { maxLength: 80, size: 'max' }),
        (steps) => {
          const { state, log, run } = game(slides, 3)
          let now = 0
          for (const [what, n, wait] of steps) {
            now += wait
            const command = [
              { type: 'join' },
              { type: 'tick' },
              { type: 'kick', seat: n },
              { type: 'set-entry', closed: n === 0 },
              { type: 'reveal', round: state.lastRound },
              { type: 'restore-time', from: now - wait },
              n === 0 && wait < 500 ? { type: 'finish' } : { type: 'tick' },
              ...Array(3).fill({ type: 'show', from: state.position, position: n }),
            ][what] ?? {
              type: 'answer',
              seat: n + 1,
              round: state.lastRound,
              value: ['abcd'[wait % 4]],
              arrivedAt: now,
            }
            const before = structuredClone(state)
            decide(state, { run: 1, heardUntil: now, ...command }, now)
            expect(state).toEqual(before)
            run(command, now)
            if (command.type !== 'join')
              expect(decide(state, { run: 1, heardUntil: now, ...command }, now)).toSatisfy(
                (again) => typeof again === 'string' || again.length === 0,
              )
            resultsOf(state)
          }
          const replayed = startState(1, snapshotOf(slides))
          for (const event of JSON.parse(JSON.stringify(log))) apply(replayed, event)
          expect([replayed, resultsOf(replayed)]).toEqual([state, resultsOf(state)])
          for (const { type } of log) kinds.add(type)
        },
      ),
      { seed: 21, numRuns: 100 },
    )
    expect(kinds.size).toBe(9)
  })
})

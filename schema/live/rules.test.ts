import { describe, expect, test } from 'vitest'
import { game, nameOf } from '#e2e/harness/game.ts'
import { LIMITS } from '../plans/limits.ts'
import { SLIDE_TYPES } from '../slide-types/registry.ts'
import { openRound } from './state.ts'
import { CLOSE_GRACE_MS, COUNTDOWN_MS, deadlineOf } from './timing.ts'
import { personalView } from './views/personal.ts'
import { stageView } from './views/stage.ts'
import { MAX_RECONNECT_DELAY_MS } from './wire.ts'

/** Options a to d. `right` holds the ids of the right ones. */
const slide = (right, settings = {}) => ({
  id: 's',
  type: 'multiple-choice',
  title: 'Q',
  options: [...'abcd'].map((id) => ({ id, text: id, correct: right.includes(id) })),
  settings: SLIDE_TYPES['multiple-choice'].settings.parse(settings),
})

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

  test('a pause stops the clock and costs no points, and added time earns the minimum', () => {
    const { run, next, answer, stage, finish } = game([slide('a', { speed: true })], 3)
    next()
    run({ type: 'pause', round: 1, paused: true }, 2000)
    expect(run({ type: 'tick' }, 500_000)).toBe('')
    answer(1, 'a', 400_000)
    run({ type: 'pause', round: 1, paused: false }, 602_000)
    run({ type: 'extend', round: 1, limitMs: 45_000 })
    expect(stage().timer).toEqual({ deadline: 645_000, limitMs: 45_000 })
    expect([answer(2, 'a', 644_000), answer(3, 'a', 645_001)]).toEqual(['answered', 'too_late'])
    expect(run({ type: 'extend', round: 1, limitMs: LIMITS.questionMinutes * 60_000 + 1 })).toBe(
      'limit_reached',
    )
    expect(finish().map(({ score }) => score)).toEqual([967, 500, 0])
  })

  test('the countdown holds the question back, and is not taken from its time', () => {
    const { run, next, answer, stage } = game([slide('a')], 1, { settings: { countdown: true } })
    next(1000)
    expect(stage()).toMatchObject({ phase: 'countdown', slide: null, round: null })
    expect([answer(1, 'a', 2000), run({ type: 'tick' }, 5999)]).toEqual(['stale', ''])
    run({ type: 'tick' }, 1000 + COUNTDOWN_MS)
    expect(stage()).toMatchObject({ phase: 'question', timer: { deadline: 36_000 } })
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

  test('a question is reopened: all can answer again, and no points double', () => {
    const { run, next, answer, me, finish } = game([slide('a')], 3)
    next()
    for (const seat of [1, 2]) answer(seat, 'a')
    run({ type: 'reveal', round: 1 })
    run({ type: 'reopen', round: 1 })
    expect(me(1)).toMatchObject({ score: 0, answer: null })
    expect([answer(1, 'a'), answer(2, 'b'), answer(3, 'a')]).toEqual(Array(3).fill('answered'))
    expect(finish().map(({ seat, score }) => [seat, score])).toEqual([
      [1, 1],
      [3, 1],
      [2, 0],
    ])
  })

  test('results on the next slide are a step of their own, before which no score moves', () => {
    const { run, next, answer, stage, me } = game([slide('a', { resultsNext: true })], 1)
    next()
    answer(1, 'a')
    run({ type: 'tick' })
    expect([stage().phase, stage().results, me(1).score]).toEqual(['closed', null, 0])
    run({ type: 'reveal', round: 1 })
    expect([stage().results.key, me(1).score]).toEqual([['a'], 1])
  })

  test('while correctness is hidden nothing tells a verdict, and without the rating there is no podium', () => {
    const { run, next, answer, stage, me, finish } = game([slide('a')], 1, {
      settings: { showRating: false },
      plan: { correct: false },
    })
    next()
    answer(1, 'a')
    run({ type: 'reveal', round: 1 })
    expect(stage().results).toEqual({ answered: 1, tally: [1, 0, 0, 0], key: null })
    expect([me(1).score, me(1).rank, me(1).answer]).toEqual([null, null, { round: 1, value: ['a'] }])
    finish()
    expect([stage().podium, me(1).rank]).toEqual([null, null])
  })

  test('a full room refuses the next person', () => {
    expect(game([slide('a')], LIMITS.seatsPerRun).run({ type: 'join' })).toBe('room_full')
  })
})

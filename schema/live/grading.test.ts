import { describe, expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { eraserOf } from './erasure.ts'
import { reviewView } from './views/personal.ts'

const capital = (settings = {}) =>
  question('Capital of Australia', ['=Sydney', 'Canberra', 'Perth'], settings)
const typed = { type: 'open', title: 'Author', options: [{ text: 'Пушкин', correct: true }] }
const scores = (room) => [...room.state.seats.keys()].map((seat) => room.me(seat).score)

describe('repairing the grading', () => {
  function asked(settings, options) {
    const room = game(slidesOf(capital(settings), typed), 3, options)
    room.next()
    room.pick(1, 'Sydney', 3000)
    room.pick(2, 'Canberra', 6000)
    room.pick(3, 'Canberra', 15_000)
    room.run({ type: 'tick' }, 15_000)
    return room
  }

  test('a new key moves the points, by the speed of each answer, and the report says what changed', () => {
    const room = asked({ speed: true })
    expect(scores(room)).toEqual([950, 0, 0])
    expect(room.repair({ kind: 'key', position: 0, key: room.idsOf('Canberra') }, 20_000)).toBe('repaired')
    expect(scores(room)).toEqual([0, 900, 750])
    expect(room.stage().results.key).toEqual(room.idsOf('Canberra'))
    expect(room.report()).toMatchObject({
      participants: [
        { seat: 2, rank: 1 },
        { seat: 3, rank: 2 },
        { seat: 1, rank: 3 },
      ],
      questions: [{ key: 'Canberra', right: 2 }],
      repairs: [{ kind: 'key', position: 0, before: 'Sydney', after: 'Canberra', answers: 3, at: 20_000 }],
    })
  })

  test('a question with one pick can be given two right options', () => {
    const room = asked()
    room.repair({ kind: 'key', position: 0, key: room.idsOf('Canberra', 'Sydney') })
    expect(scores(room)).toEqual([1, 1, 1])
  })

  test('a question that is asked again keeps its repaired key', () => {
    const room = asked()
    room.repair({ kind: 'key', position: 0, key: room.idsOf('Canberra') })
    room.run({ type: 'reopen', round: 1 })
    room.pick(1, 'Canberra')
    room.run({ type: 'close', round: 2 })
    expect(scores(room)).toEqual([1, 0, 0])
  })

  test('a voided question counts for nobody and in no figure, until it is restored', () => {
    const room = asked()
    room.repair({ kind: 'void', position: 0, voided: true })
    expect([scores(room), room.me(1).answer.grade, room.stage().results.voided]).toEqual([
      [0, 0, 0],
      undefined,
      true,
    ])
    expect(room.report()).toMatchObject({
      summary: { graded: 0, accuracy: null },
      questions: [{ graded: false, voided: true, answered: 3 }],
    })
    room.repair({ kind: 'void', position: 0, voided: false })
    expect(scores(room)).toEqual([1, 0, 0])
    expect(room.report().repairs.map(({ kind }) => kind)).toEqual(['void', 'restore'])
  })

  test('an accepted answer counts for all who gave it, in any spelling, and outlives their erasure', () => {
    const room = asked()
    room.next()
    for (const [seat, text] of ['А. С. Пушкин', 'а.с.пушкин', 'Гоголь'].entries()) room.send(seat + 1, text)
    room.run({ type: 'finish' })
    const change = { kind: 'accept', position: 1, text: 'А. С. Пушкин' }
    expect([room.repair(change), room.repair(change)]).toEqual(['repaired', ''])
    expect(scores(room)).toEqual([2, 1, 0])
    const left = (seat) =>
      room.log.map(eraserOf(room.state.snapshot, seat, [change])).findLast((event) => event.seat === seat)
        .value
    expect([left(2), left(3)]).toEqual(['а.с.пушкин', ''])
  })

  test('ranked by accuracy, a slow 2 of 2 beats a fast 1 of 2 that had more points', () => {
    const room = asked({ speed: true })
    room.next()
    room.repair({ kind: 'key', position: 0, key: room.idsOf('Canberra', 0) })
    room.send(3, 'Пушкин')
    expect(room.finish().map(({ seat }) => seat)).toEqual([2, 3, 1])
    room.repair({ kind: 'ranking', byAccuracy: true })
    expect(room.report().participants.map(({ seat, score }) => [seat, score])).toEqual([
      [3, 2],
      [2, 1],
      [1, 0],
    ])
    expect(scores(asked({ speed: true }, { settings: { byAccuracy: true } }))).toEqual([1, 0, 0])
  })

  test.each([
    [{ kind: 'key', position: 0, key: ['nothing'] }, 'answer_invalid'],
    [{ kind: 'key', position: 0, key: [] }, 'answer_invalid'],
    [{ kind: 'accept', position: 0, text: 'Perth' }, 'answer_invalid'],
    [{ kind: 'void', position: 1, voided: true }, 'stale'],
  ])('%j is refused', (change, refusal) => {
    expect(asked().repair(change)).toBe(refusal)
  })

  test('a new order or new pairs keep the meaning of the answers that were given', () => {
    for (const draft of [EVERY_TYPE.order, EVERY_TYPE.match]) {
      const room = game(slidesOf(draft), 1)
      room.next()
      // Only the order in which the items are offered is sure to be wrong.
      const answer = room.stage().slide.view.items.map((_, index) => index)
      room.send(1, answer)
      room.run({ type: 'tick' })
      const [before] = room.report().answersOf(1)
      expect(before.verdict).not.toBe('right')
      room.repair({ kind: 'key', position: 0, key: answer })
      expect(room.report().answersOf(1)).toMatchObject([{ texts: before.texts, verdict: 'right' }])
    }
  })

  test('at its own pace a seat sees the new key, and its score without a voided question', () => {
    const room = game(slidesOf(capital()), 1, { plan: { mode: 'timed' } })
    room.run({ type: 'start' })
    room.run({ type: 'go', seat: 1, from: -1, step: 0 })
    const key = room.idsOf('Perth', 0)
    room.run({ type: 'answer', seat: 1, round: 1, value: key })
    room.repair({ kind: 'key', position: 0, key })
    expect(room.me(1)).toMatchObject({ score: 1, own: { results: { key } } })
    room.repair({ kind: 'void', position: 0, voided: true })
    expect(room.me(1).score).toBe(0)
  })
})

test('an explanation comes with the key, and never without it', () => {
  const room = game(slidesOf(capital({ explanation: 'A compromise' })), 1)
  room.next()
  const seen = () => JSON.stringify([room.stage(), room.me(1), reviewView(room.state, 1)])
  expect(seen()).not.toContain('compromise')
  room.run({ type: 'display', display: { correct: false } })
  room.run({ type: 'close', round: 1 })
  expect(seen()).not.toContain('compromise')
  room.run({ type: 'display', display: { correct: true } })
  expect(room.stage().results.explanation).toBe('A compromise')
  room.finish()
  expect(reviewView(room.state, 1)).toMatchObject([{ explanation: 'A compromise' }])
})

describe('a question that is asked twice', () => {
  function discussed(settings = {}) {
    const room = game(slidesOf(capital({ twoRounds: true, explanation: 'Because', ...settings }), typed), 2)
    room.next()
    room.pick(1, 'Sydney')
    room.pick(2, 'Perth')
    room.run({ type: 'tick' })
    return room
  }

  test('shows the first vote without its key, and then both votes with it', () => {
    const room = discussed()
    expect(room.stage()).toMatchObject({ phase: 'closed', vote: 'discuss' })
    expect([room.stage().results, scores(room), room.me(1).answer.grade]).toEqual([
      { answered: 2, tally: [1, 0, 1], key: null },
      [0, 0],
      undefined,
    ])
    expect(room.run({ type: 'revote', round: 1 })).toBe('opened')
    expect([room.stage().vote, room.stage().results, room.me(1).answer]).toEqual(['second', null, null])
    room.pick(1, 'Sydney')
    room.pick(2, 'Sydney')
    room.run({ type: 'tick' })
    expect(room.stage().results).toMatchObject({
      tally: [2, 0, 0],
      first: { tally: [1, 0, 1] },
      explanation: 'Because',
    })
    expect(scores(room)).toEqual([1, 1])
    expect(room.report().questions).toMatchObject([{ accuracy: 1, first: { answered: 2, accuracy: 0.5 } }])
    expect(room.report().answersOf(2)).toMatchObject([{ texts: ['Sydney'], first: ['Perth'] }])
    expect(room.run({ type: 'revote', round: 2 })).toBe('stale')
  })

  test('counts its first vote if the presenter goes on without a second', () => {
    const room = discussed()
    room.next()
    expect(scores(room)).toEqual([1, 0])
  })

  test('counts its first vote if nobody answers the second', () => {
    const room = discussed()
    room.run({ type: 'revote', round: 1 })
    expect(room.finish().map(({ score }) => score)).toEqual([1, 0])
  })

  test('holds the first vote back where results are a step of their own', () => {
    expect(discussed({ resultsNext: true }).stage()).toMatchObject({ vote: 'discuss', results: null })
  })

  test('acknowledges a first vote that is resent late, and drops a removed seat from both', () => {
    const room = discussed()
    room.run({ type: 'revote', round: 1 })
    expect(room.run({ type: 'answer', seat: 2, round: 1, value: room.idsOf('Perth') })).toBe('')
    room.pick(1, 'Perth')
    room.run({ type: 'kick', seat: 2 })
    room.run({ type: 'close', round: 2 })
    expect(room.stage().results.first).toEqual({ answered: 1, tally: [1, 0, 0] })
  })
})

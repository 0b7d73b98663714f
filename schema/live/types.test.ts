// Each type's own rules, as a run plays them.
import { describe, expect, test } from 'vitest'
import { draft, EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { LIMITS } from '../plans/limits.ts'

function asked(slide, seats = 1, options = {}) {
  const room = game(slidesOf(slide, EVERY_TYPE.leaderboard), seats, options)
  room.next()
  return room
}

describe('quizzes', () => {
  test.each([
    ['Ёлка', 1],
    ['елка', 1],
    [' ЁЛКА ', 1],
    ['е\u0308лка', 1],
    ['Е Л Ь', 1],
    ['ёлки', 0],
  ])('"%s" earns %d in an open question', (text, score) => {
    const { send, finish } = asked(EVERY_TYPE.open)
    expect(send(1, text)).toBe('answered')
    expect(finish()[0].score).toBe(score)
  })

  test.each([
    ['match', ['Земля', 'Марс', 'Сатурн', 'Юпитер'], 1],
    ['match', ['Земля', 'Марс', 'Юпитер', 'Сатурн'], 0.5],
    ['match', ['Земля', '', '', ''], 0.25],
    ['order', ['Меркурий', 'Венера', 'Земля', 'Марс'], 1],
    ['order', ['Меркурий', 'Венера', 'Марс', 'Земля'], 0],
  ])('%s: %j earns %d', (kind, texts, score) => {
    const { stage, send, finish } = asked(EVERY_TYPE[kind])
    const { items } = stage().slide.view
    for (const wrong of [
      [0, 0, 1, 2],
      [0, 1, 2],
      [0, 1, 2, 4],
      [-1, -1, -1, -1],
    ])
      expect(send(1, wrong)).toBe('answer_invalid')
    send(
      1,
      texts.map((text) => items.indexOf(text)),
    )
    expect(finish()[0].score).toBe(score)
  })

  test.each(['match', 'order'])(
    '%s: three items come in every order but the right one, and two in both',
    (kind) => {
      const offered = (texts) => {
        const slides = slidesOf(
          draft(
            kind,
            'Что за чем?',
            texts.map((text) => [text, { pair: text }]),
          ),
        )
        return new Set(
          Array.from({ length: 100 }, (_, seed) => {
            const room = game([{ ...slides[0], id: 'slide' }], 1, { plan: { seed: `${seed}` } })
            room.next()
            return room.stage().slide.view.items.join('')
          }),
        )
      }
      expect(offered(['a', 'b', 'c'])).toEqual(new Set(['acb', 'bac', 'bca', 'cab', 'cba']))
      expect(offered(['a', 'b'])).toEqual(new Set(['ab', 'ba']))
    },
  )

  test('two pairs with one right-hand text are right either way round', () => {
    const pairs = [
      ['Кит', { pair: 'зверь' }],
      ['Лиса', { pair: 'зверь' }],
      ['Щука', { pair: 'рыба' }],
    ]
    const { stage, send, finish } = asked(draft('match', 'Кто это?', pairs), 2)
    const { items } = stage().slide.view
    const [first, second, fish] = [items.indexOf('зверь'), items.lastIndexOf('зверь'), items.indexOf('рыба')]
    send(1, [first, second, fish])
    send(2, [second, first, fish])
    expect(finish().map(({ score }) => score)).toEqual([1, 1])
  })
})

describe('surveys', () => {
  test('a participant sends as many entries as the slide allows, each once', () => {
    const { send, stage } = asked(EVERY_TYPE.wall)
    const replies = [
      send(1, 'Раз'),
      send(1, 'Раз'),
      send(1, 'РАЗ', 1),
      send(1, 'Два', 2),
      send(1, 'Два', 1),
      send(1, 'Три', 2),
    ]
    expect(replies).toEqual([
      'answered',
      '',
      'already_answered',
      'answer_invalid',
      'answered',
      'already_answered',
    ])
    expect(stage().results).toMatchObject({ answered: 1, tally: { latest: ['Раз', 'Два'], count: 2 } })
  })

  test('spellings are one word in a cloud, and a kick takes its words out', () => {
    const { run, send, stage } = asked(EVERY_TYPE.cloud, 4)
    for (const [index, text] of ['Ёлка', 'елка', ' ЁЛКА ', 'грубость'].entries()) send(index + 1, text)
    run({ type: 'kick', seat: 4 })
    expect(stage().results.tally).toEqual({ words: [{ text: 'Ёлка', count: 3 }], distinct: 1 })
  })

  test('a survey stays open when all have answered and when the presenter moves on, and gives no points', () => {
    const { report, run, next, send, stage } = asked(EVERY_TYPE.poll)
    send(1, [stage().slide.view.options[1].id])
    run({ type: 'tick' })
    next()
    run({ type: 'show', from: 1, position: 0 })
    expect(stage()).toMatchObject({ phase: 'question', results: { tally: [0, 1, 0], key: null } })
    expect(report()).toMatchObject({
      participants: [{ score: 0 }],
      questions: [{ answered: 1, graded: false }],
    })
  })
})

describe('the wheel', () => {
  const wheel = (settings, sections = ['light', ['heavy', { weight: 3 }]]) =>
    draft('wheel', 'Wheel', sections, { spinTime: 1, ...settings })
  function spin({ run, stage }) {
    const { spins } = stage().wheel
    run({ type: 'spin', position: 0, spins }, spins * 1000)
    const { sections, spin: last, total } = stage().wheel
    return { text: sections[last.drawn].text, winner: last.winner, total, shown: sections.length }
  }

  test.each([
    [false, 0.75],
    [true, 0.25],
  ])('with elimination %s, three times the weight is drawn %d of the time', (elimination, share) => {
    const room = asked(wheel({ elimination }))
    const drawn = Array.from({ length: LIMITS.spinsPerWheel }, () => spin(room).text)
    expect(drawn.filter((text) => text === 'heavy').length / drawn.length).toBeCloseTo(share, 1)
    expect(room.run({ type: 'spin', position: 0, spins: drawn.length }, 1e9)).toBe('limit_reached')
  })

  test('an elimination drops each name once, ends with the one that is left, and starts again', () => {
    const room = asked(wheel({ elimination: true, autofill: true }, ['Teacher']), 4)
    room.run({ type: 'kick', seat: 2 })
    const spins = [1, 2, 3, 4].map(() => spin(room))
    expect(spins.map(({ total, winner }) => [total, winner !== null])).toEqual([
      [4, false],
      [3, false],
      [2, true],
      [4, false],
    ])
    expect([...spins.slice(0, 3).map(({ text }) => text), spins[2].winner].sort()).toEqual([
      'Seat 1',
      'Seat 3',
      'Seat 4',
      'Teacher',
    ])
    expect(room.report().questions).toMatchObject([{ answered: 4 }])
  })

  test('two presenters who press at once spin once, and nobody spins a turning wheel', () => {
    const { run } = asked(wheel())
    const press = (spins, now) => run({ type: 'spin', position: 0, spins }, now)
    expect([press(0, 0), press(0, 10), press(1, 999), press(1, 1000)]).toEqual([
      'spun',
      '',
      'too_fast',
      'spun',
    ])
  })

  test('in a large room everyone is in the draw, and the wheel shows a sample with the drawn name', () => {
    const room = asked(wheel({ autofill: true }, []), 1000)
    const spins = Array.from({ length: 30 }, () => spin(room))
    expect(spins[0]).toMatchObject({ total: 1000, shown: LIMITS.wheelSections })
    expect(Math.max(...spins.map(({ text }) => Number(text.slice(5))))).toBeGreaterThan(800)
  })
})

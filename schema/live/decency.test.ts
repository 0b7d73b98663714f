import { expect, test } from 'vitest'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { eraserOf } from './erasure.ts'
import { hostTotals } from './views/host.ts'

function asking(type, options = [], settings = {}) {
  const room = game(slidesOf({ type, title: '?', options }), 4, {
    settings: { chat: true, qa: true, ...settings },
  })
  room.next()
  return { ...room, hide: (text, hidden = true) => room.run({ type: 'hide', round: 1, text, hidden }) }
}

test.each(['wall', 'cloud'])(
  'the filter refuses a rude entry on a %s, in the chat and in the Q&A, unless it is off',
  (type) => {
    const tried = (room, text) => [
      room.send(1, text),
      room.run({ type: 'say', seat: 1, key: 'k', text }),
      room.run({ type: 'ask', seat: 1, key: 'k', text, named: false }),
    ]
    for (const text of ['пиздец', 'what the fuck'])
      expect(tried(asking(type), text)).toEqual(['profane', 'profane', 'profane'])
    expect(tried(asking(type), 'дебаты')).toEqual(['answered', 'said', 'asked'])
    expect(tried(asking(type, [], { profanityFilter: false }), 'пиздец')).toEqual([
      'answered',
      'said',
      'asked',
    ])
  },
)

test('a rude answer to a quiz question is graded as any other, and shown only if it is right', () => {
  const room = asking('open', [{ text: 'bitch', correct: true }])
  expect([room.send(1, 'bitch'), room.send(2, 'fuck')]).toEqual(['answered', 'answered'])
  room.run({ type: 'close', round: 1 })
  expect(room.stage().results).toMatchObject({ answered: 2, tally: { words: [{ text: 'bitch' }] } })
  expect(room.me(1).score).toBe(1)
})

test('a hidden word leaves the cloud in every spelling, also when it is sent again, and can be brought back', () => {
  const room = asking('cloud')
  for (const [seat, text] of ['Ёлка', 'сосна', 'елка'].entries()) room.send(seat + 1, text)
  expect([room.hide('Ёлка'), room.hide('елка')]).toEqual(['entry-hidden', ''])
  room.send(4, 'ЕЛКА!')
  expect(room.stage().results.tally.words).toEqual([{ text: 'сосна', count: 1 }])
  expect(room.report().questions).toMatchObject([{ hidden: 3, rows: [{ text: 'сосна' }] }])
  expect(JSON.stringify(room.log.filter(({ type }) => type === 'entry-hidden'))).not.toMatch(/лка/i)
  room.hide(hostTotals(room.state, 0).hidden[0], false)
  expect(room.stage().results.tally.words[0]).toEqual({ text: 'Ёлка', count: 3 })
})

test('a long entry is hidden by the text that the cloud shows for it', () => {
  const room = asking('cloud')
  room.send(1, 'Очень длинная фраза, которая никак не помещается в облако')
  room.hide(room.stage().results.tally.words[0].text)
  expect(room.stage().results.tally.words).toEqual([])
})

test('the other cards of a wall keep their order', () => {
  const room = asking('wall')
  for (const [seat, text, entry] of [
    [1, 'a'],
    [2, 'b'],
    [3, 'c'],
    [1, 'd', 1],
  ])
    room.send(seat, text, entry)
  room.hide('b')
  expect(room.stage().results.tally.latest).toEqual(['a', 'c', 'd'])
})

test('a rude answer stays hidden when a typo makes it right, and when the first to give it is erased', () => {
  const room = game(
    slidesOf({
      type: 'open',
      title: '?',
      options: [{ text: 'shirt', correct: true }],
      settings: { typos: true },
    }),
    2,
  )
  room.next()
  for (const seat of [1, 2]) room.send(seat, 'shit')
  room.log.splice(
    0,
    Number.POSITIVE_INFINITY,
    ...room.log.map(eraserOf({ ...room.state.snapshot, slides: [] }, 1)),
  )
  expect(room.report().questions).toMatchObject([{ answered: 2, hidden: 1, rows: [] }])
})

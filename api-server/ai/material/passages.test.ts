import { expect, test } from 'vitest'
import { lengthOf } from '#schema/ai/text-room.ts'
import { chunksFor } from './chunks.ts'
import { passageFinder } from './passages.ts'

const find = passageFinder(
  'Пётр I основал город «Санкт-Петербург»\nв 1703 году — на Неве. Зимой там бывает −2,5 градуса мороза. 水在一百摄氏度时沸腾。',
)

test('a quotation is found despite case, ё, spacing and punctuation, and comes back as the source spells it', () => {
  expect(find('петр I основал город "Санкт Петербург" в 1703 году - на Неве')).toBe(
    'Пётр I основал город «Санкт-Петербург» в 1703 году — на Неве.',
  )
  expect(find('там бывает -2.5 градуса')).toBe('там бывает −2,5 градуса')
  expect(find('水在一百摄氏度时沸腾')).toBe('水在一百摄氏度时沸腾。')
})

test.each([
  ['another date', 'основал город Санкт-Петербург в 1704 году'],
  ['a date that is cut short', 'основал город Санкт-Петербург в 170'],
  ['a word that is cut into', 'новал город Санкт-Петербург'],
  ['the end of a number', '5 градуса мороза. 水在'],
  ['a number without its sign', '2,5 градуса мороза'],
  ['another sign', 'Зимой там бывает 2,5 градуса'],
  ['another number', 'Зимой там бывает −25 градуса'],
  ['a paraphrase', 'Город на Неве был основан Петром I'],
  ['words that were left out', 'Пётр I основал город … на Неве'],
  ['a word or two', 'на Неве'],
  ['nothing', '...'],
])('%s is no passage', (_, quotation) => {
  expect(find(quotation)).toBeUndefined()
})

const sentences = (count) => Array.from({ length: count }, (_, at) => `Это предложение номер ${at}.`)

test.each([
  ['a short text', sentences(6).join(' '), 5],
  ['one long line', sentences(5000).join(' '), 15],
  ['many lines', sentences(5000).join('\n'), 1],
  ['a text with no spaces', '水'.repeat(100_000), 7],
])('%s is shared among all the questions, in parts that fit a prompt', (_, text, questions) => {
  const chunks = chunksFor(text, questions)
  expect(chunks.reduce((sum, { count }) => sum + count, 0)).toBe(questions)
  for (const chunk of chunks) {
    expect(text).toContain(chunk.text)
    expect(lengthOf(chunk.text)).toBeLessThan(4000)
  }
})

test('the questions of a long text come from all over it', () => {
  const numbers = chunksFor(sentences(5000).join(' '), 5).map(({ text }) => Number(/\d+/.exec(text)[0]))
  expect(numbers.map((number) => Math.floor(number / 1000))).toEqual([0, 1, 2, 3, 4])
})

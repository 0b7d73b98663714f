import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sortKeyOf } from './sort-key.ts'

const byBytes = (a, b) => Buffer.compare(Buffer.from(sortKeyOf(a)), Buffer.from(sortKeyOf(b)))

test('names sort as a Russian teacher expects', () => {
  const names = [
    '5А',
    '10Б',
    '«Алые паруса»',
    'ежи',
    'Ёлка',
    'Ель',
    'иод',
    'Йога',
    '🎄 Новый год',
    'Урок 2',
    'урок 10',
    'Яблоко',
    'Éclair',
    'zebra',
  ]
  expect([...names].reverse().sort(byBytes)).toEqual(names)
})

test("the order is ICU's Russian one for any words and numbers", () => {
  const icu = new Intl.Collator('ru', { numeric: true, sensitivity: 'base' })
  const word = fc.string({ unit: fc.constantFrom(...'аАеЕёЁжиИйЙкяЯaAbzZé0129'), minLength: 1, maxLength: 5 })
  const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '))
  fc.assert(
    fc.property(name, name, (a, b) => {
      expect(byBytes(a, b)).toBe(icu.compare(a, b))
    }),
    { seed: 5, numRuns: 3000 },
  )
})

import { expect, test } from 'vitest'
import { spoken as en } from './en/spoken.ts'
import { spoken as ru } from './ru/spoken.ts'

const shape = (texts) => Object.entries(texts).map(([key, text]) => [key, text.match(/\{\{.+?\}\}/g)])

test('both languages have the same spoken texts, with the same placeholders', () => {
  expect(shape(ru)).toEqual(shape(en))
})

import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '../language.ts'
import { LIMITS } from '../plans/limits.ts'
import { nicknameOf } from './nicknames.ts'
import { isProfane } from './profanity.ts'

const namesOf = (seed, count, language) =>
  Array.from({ length: count }, (_, seat) => nicknameOf(seed, seat, language))

describe.each(LANGUAGES)('nicknames in %s', (language) => {
  const names = namesOf('seed', LIMITS.seatsPerRun + 1, language)
  const pairs = names.filter((name) => !/\d/.test(name))

  test('every seat of the largest run has a name of its own that fits', () => {
    expect(new Set(names).size).toBe(names.length)
    expect(names.filter((name) => name.length > LIMITS.seatNameLength)).toEqual([])
  })

  test('numbers come only after more than 5,000 pairs', () => {
    expect(pairs.length).toBeGreaterThan(5000)
    expect(names.slice(0, pairs.length)).toEqual(pairs)
  })

  test('no pair is profane', () => {
    expect(pairs.filter(isProfane)).toEqual([])
  })

  test('a class gets varied names, and another seed gives others', () => {
    const thirty = names.slice(0, 30)
    for (const part of [0, 1])
      expect(new Set(thirty.map((name) => name.split(' ')[part])).size).toBeGreaterThan(18)
    expect(namesOf('other', 30, language).filter((name) => thirty.includes(name)).length).toBeLessThan(3)
  })
})

test('a Russian adjective agrees with its animal', () => {
  expect(namesOf('seed', 6000, 'ru')).toEqual(
    expect.arrayContaining([
      'Смелая Лиса',
      'Смелый Тигр',
      'Зимняя Рысь',
      'Могучая Сова',
      'Лесная Белка',
      'Лесной Лебедь',
    ]),
  )
})

import { draw } from '../chance.ts'
import type { Language } from '../language.ts'
import { VOCABULARIES } from './nickname-words.ts'

const ROUNDS = 3

/** A friendly name that no other seat of this seed has. Once the pairs run out, a number is added. */
export function nicknameOf(seed: string, seat: number, language: Language): string {
  const { adjectives, animals, pair } = VOCABULARIES[language]
  const pairs = adjectives.length * animals.length
  const lap = Math.floor(seat / pairs)
  let adjective = seat % adjectives.length
  let animal = Math.floor((seat % pairs) / adjectives.length)
  // A Feistel network: each step can be undone, so two seats never arrive at one pair.
  for (let round = 0; round < ROUNDS; round++) {
    animal = (animal + Math.floor(draw(seed, 'animal', round, adjective) * animals.length)) % animals.length
    adjective =
      (adjective + Math.floor(draw(seed, 'adjective', round, animal) * adjectives.length)) % adjectives.length
  }
  const name = pair(adjectives[adjective] ?? '', animals[animal] ?? '')
  return lap === 0 ? name : `${name} ${lap + 1}`
}

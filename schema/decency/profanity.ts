// Text is judged word by word, and a root counts only where a word's grammar could put it. A search for substrings
// is what makes filters refuse «дебаты» and "Scunthorpe", or «сабля дома» once the spaces are gone.

import { spellsProfanity, unmasked } from './disguises.ts'
import { hasEnglishProfanity } from './english.ts'
import { asCyrillic, asLatin } from './look-alikes.ts'
import { isRussianProfanity } from './russian.ts'
import { wordsOf } from './words.ts'

/** Made of words that are harmless apart. */
const PHRASES =
  /(?:^| )(?:сукины? (?:сын|дети)|зиг хайль|хайль гитлер|(?:sieg|heil) (?:heil|hitler)|kill (?:your|ur)self|jerk off)(?: |$)/

/** Whether a text holds Russian or English swearing, a slur or a gross insult. Takes time in proportion to its length. */
export function isProfane(text: string): boolean {
  const { words, pieces } = wordsOf(text)
  if (PHRASES.test(pieces.join(' ')) || spellsProfanity(pieces)) return true
  const guesses = [...new Set(words)].flatMap(unmasked)
  return guesses.flatMap(asCyrillic).some(isRussianProfanity) || hasEnglishProfanity(guesses.flatMap(asLatin))
}

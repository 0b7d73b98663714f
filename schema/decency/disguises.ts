// A word with gaps in it says less than a whole one, so it is compared with a short list of exact forms.

import { asCyrillic, asLatin } from './look-alikes.ts'

const FORMS =
  `хуй нахуй похуй хуйня хуйло хуесос охуеть охуел охуенно нихуя пизда пизду пизды пиздец блядь блять бляди
  сука суки сучка ебать ебаный ебанный ебанутый заебал заебись уебок уебан долбоеб пидор пидар пидорас пидарас мудак
  мудила гандон гондон залупа шлюха говно жопа fuck fucks fucked fucker fucking motherfucker shit bullshit bitch cunt
  asshole nigger nigga faggot pussy slut`.split(/\s+/)
const KNOWN = new Set(FORMS)
const BEGINNINGS = new Set(FORMS.flatMap((form) => [...form].map((_, index) => form.slice(0, index + 1))))
const LONGEST = Math.max(...FORMS.map((form) => form.length))

/** Whether neighbouring pieces add up to a rude word, as «пи зда» and "f.u.ck" do. */
export function spellsProfanity(pieces: string[]): boolean {
  if (pieces.length < 2) return false
  let begun: string[] = []
  for (const piece of pieces) {
    const readings = piece.length < LONGEST ? [...asCyrillic(piece), ...asLatin(piece)] : []
    const longer = begun.flatMap((start) => readings.map((reading) => start + reading))
    if (longer.some((word) => KNOWN.has(word))) return true
    begun = [...new Set([...longer, ...readings])].filter((word) => BEGINNINGS.has(word))
  }
  return false
}

const MASK = /[*#]/
const fits = (word: string, form: string) =>
  word.length === form.length && [...word].every((sign, index) => sign === form[index] || MASK.test(sign))

/** What a word with stars in it may stand for. A word without them stands for itself. */
export function unmasked(word: string): string[] {
  if (!MASK.test(word)) return [word]
  const parts = word.split(/[*#]+/).filter(Boolean)
  // Stars around a word are emphasis, and "#" before it makes a tag.
  if (word.length > LONGEST * 2 || (MASK.test(word.charAt(0)) && !/^\*\p{L}+$/u.test(word))) return parts
  const [first = '', last] = parts
  // Nobody counts a row of stars.
  const loose = parts.length === 2 && last && word.length - first.length - last.length > 2
  const forms = FORMS.filter(
    (form) => fits(word, form) || (loose && form.startsWith(first) && form.endsWith(last)),
  )
  // Single letters with a star between them are a product.
  const oneVowel = word.length > 4 && word.split(MASK).length === 2
  const vowels = oneVowel ? [...(/[а-я]/.test(word) ? 'еиуя' : 'iu')] : []
  return [...parts, parts.join(''), ...forms, ...vowels.map((vowel) => word.replace(MASK, vowel))]
}

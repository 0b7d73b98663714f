import { wordsOf } from './text.ts'

const LONGEST = 300

function weigh(piece: string): string {
  if (piece === ' ') return piece
  if (/^[0-9]/.test(piece)) {
    const digits = piece.replace(/^0+(?=.)/, '')
    return `0${String(digits.length).padStart(3, '0')}${digits}`
  }
  if (/\p{Script=Cyrillic}/u.test(piece)) return `A${piece}`
  if (/\p{Script=Latin}/u.test(piece)) return `B${piece.normalize('NFD')[0]}`
  return `C${piece}`
}

/**
 * A text whose byte order is the order of a Russian dictionary, since PGlite has no such collation. Numbers
 * come first, by value, then Cyrillic, then Latin. Case, accents, ё, quotation marks and emoji do not count.
 */
export function sortKeyOf(text: string): string {
  return wordsOf(text)
    .join(' ')
    .slice(0, LONGEST)
    .replace(/\p{Surrogate}/u, '')
    .replace(/[0-9]+|./gu, weigh)
}

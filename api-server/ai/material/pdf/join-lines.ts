// A hyphen that ends a line may break a word, or belong to it. With no dictionary, the document itself is asked.

/** Scripts that put no spaces between words, and their punctuation. */
export const UNSPACED =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\u3000-\u303f\u30fc\uff00-\uff65]/u
const HALF = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)[-‐]$/u
const WORD = /[\p{L}\p{M}]+(-[\p{L}\p{M}]+)*/gu
/** Shorter halves are words by chance: "for-mat". */
const WHOLE_WORD = 4
/** Russian words that always have a hyphen. */
const HYPHENATED = /^(кое-|из-(за|под)$|(кто|что|где|как\p{L}*|когда|куда|почему)-то$)|-(либо|нибудь)$/u

/** Without the halves of broken ones. */
function wordsIn(lines: string[]): Set<string> {
  const words = new Set<string>()
  for (const [at, line] of lines.entries()) {
    const found = line.toLowerCase().match(WORD) ?? []
    const whole = found.slice(HALF.test(lines[at - 1] ?? '') ? 1 : 0, HALF.test(line) ? -1 : undefined)
    for (const word of whole) words.add(word)
  }
  return words
}

/** Gives what makes one text of a paragraph's lines. */
export function lineJoiner(allLines: string[]): (lines: string[]) => string {
  const words = wordsIn(allLines)

  function isOneWord(start: string, next: string): boolean {
    const end = /^[\p{L}\p{M}]+/u.exec(next)?.[0]
    if (!end || (/^\p{Lu}/u.test(end) && /\p{Ll}$/u.test(start))) return false
    const halves = [start.toLowerCase(), end.toLowerCase()]
    if (words.has(halves.join(''))) return true
    if (words.has(halves.join('-')) || HYPHENATED.test(halves.join('-'))) return false
    return !halves.every((half) => half.length >= WHOLE_WORD && words.has(half))
  }

  function leadInto(line: string, next: string | undefined): string {
    if (next === undefined) return line
    const start = HALF.exec(line)?.[1]
    if (start) return isOneWord(start, next) ? line.slice(0, -1) : line
    const isUnspaced = UNSPACED.test(line.slice(-1)) && UNSPACED.test(next.charAt(0))
    return isUnspaced || /\S[-–/]$/.test(line) ? line : `${line} `
  }
  return (lines) => lines.map((line, at) => leadInto(line, lines[at + 1])).join('')
}

// Control characters other than tab and newline, and halves of surrogate pairs: PostgreSQL refuses
// some of them, and none can be shown.
const UNPRINTABLE = /[^\P{Cc}\t\n]|\p{Surrogate}/gu

/** Text that is safe to store and show, cut to `max` UTF-16 units without splitting an emoji's pair. */
export function cleanText(text: string, max = Number.POSITIVE_INFINITY): string {
  return text.slice(0, max).replace(UNPRINTABLE, '')
}

/** As `cleanText`, on one trimmed line, and without the marks that reverse the text around a name. */
export function cleanLine(text: string, max?: number): string {
  return cleanText(text, max)
    .replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** As `cleanLine`, with an ellipsis in place of what is cut off. */
export function shortened(text: string, max: number): string {
  const whole = cleanLine(text)
  return whole.length > max ? `${cleanLine(whole, max - 1)}…` : whole
}

/** The form in which two texts are the same to a person: case, spacing and ё do not count. */
export function foldText(text: string): string {
  return cleanLine(text).normalize('NFKC').toLowerCase().replaceAll('ё', 'е')
}

/** As `foldText`, without the quotation marks and the full stop that people put around an answer. "5!" stays. */
export const foldAnswer = (text: string): string =>
  foldText(text)
    .replace(/(?<=\p{L}{2}[»"”]?)[.!?]+$|(?<=\d)\.$/u, '')
    .replace(/^[«"“](.+)[»"”]$/, '$1')

/** The form in which an open question's answers are compared: as `foldAnswer`, with no spaces at all. */
export const squeezeText = (text: string): string => foldAnswer(text).replaceAll(' ', '')

/** A text's words and numbers, folded. */
export const wordsOf = (text: string): string[] => foldText(text).match(/[\p{L}\p{N}]+/gu) ?? []

/** A word, and its stem without a fleeting vowel, which a stemmer does not know: рисунок and рисунки, зверёк and зверьки. */
export function searchForms(word: string): string[] {
  const [, start, end] = /^(\p{Script=Cyrillic}{3,})[ео]([кц])$/u.exec(word) ?? []
  return start ? [word, `${start}${end}`, `${start}ь${end}`] : [word]
}

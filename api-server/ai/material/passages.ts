// Finds a model's quotation in its source. Words must be the same and in the same order; case, spacing, ё and
// punctuation may differ, as models cannot be kept from tidying them.

import { cleanText } from '#schema/text.ts'

/** In letters. Anything shorter is in almost any text, and supports nothing. */
const SHORTEST = 15
const LONGEST = 1000

/** Signs change a meaning, so they count as letters do: a minus before a number, and the mark between its digits. */
const TELLING = /[\p{L}\p{N}\p{M}+=<>%]|(?<![\p{L}\p{N}])[-−](?=\d)|(?<=\d)[.,](?=\d)/gu

const fold = (letter: string) =>
  letter.normalize('NFKD').toLowerCase().replace('е\u0308', 'е').replace('−', '-').replace(',', '.')

/** The text's letters, folded, and for each where it starts and ends in the text. */
function lettersOf(text: string) {
  const spans: [start: number, end: number][] = []
  let letters = ''
  for (const { 0: letter, index } of text.matchAll(TELLING)) {
    letters += fold(letter)
    while (spans.length < letters.length) spans.push([index, index + letter.length])
  }
  return { letters, spans }
}

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u

/** "Возможна" is not in "невозможна", nor 5 in 12,5 or in −5. */
function splitsWord(source: string, edge: number): boolean {
  const around = `${source.slice(Math.max(0, edge - 2), edge)}¦${source.slice(edge, edge + 2)}`
  return (
    !UNSPACED.test(around) && /[\p{L}\p{N}]¦[\p{L}\p{N}]|\d[.,]¦\d|\d¦[.,]\d|(?:^|\s)[-−]¦\d/u.test(around)
  )
}

/** Gives the passage in the source's own spelling. */
export function passageFinder(source: string): (quotation: string) => string | undefined {
  const { letters, spans } = lettersOf(source)
  return (quotation) => {
    const wanted = lettersOf(quotation).letters
    const weight = wanted.length + (wanted.match(/[\p{Script=Han}]/gu)?.length ?? 0)
    const at = weight >= SHORTEST ? letters.indexOf(wanted) : -1
    const [start, end] = [spans[at]?.[0], spans[at + wanted.length - 1]?.[1]]
    if (start === undefined || end === undefined) return undefined
    if (splitsWord(source, start) || splitsWord(source, end)) return undefined
    const closing = /^[.!?…»”")。]*/.exec(source.slice(end, end + 4))?.[0] ?? ''
    const passage = (source.slice(start, end) + closing).replace(/\s+/g, ' ')
    return passage.length > LONGEST ? `${cleanText(passage, LONGEST)}…` : passage
  }
}

// Whether a typed answer is an accepted one, perhaps with a slip in it.
import { splitNotation } from '../../notation/split.ts'
import { squeezeText, wordsOf } from '../../text.ts'

const MOST_SLIPS = 2

/** Short words are too close to each other: Иран and Ирак. At eight letters so are Словакия and Словения, by two. */
const slipsAllowed = (letters: number) => (letters < 5 ? 0 : letters < 10 ? 1 : MOST_SLIPS)

const ROMAN = /^m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})$/
const lettersIn = (text: string) => text.replace(/\P{L}/gu, '').length

/** One more or less of these makes another answer: 1812 and 1813, Николай I and Николай II, x+y and x-y. */
function exactParts(text: string): string {
  const roman = wordsOf(text).filter((word) => ROMAN.test(word))
  return [...roman, ...(squeezeText(text).match(/\p{N}+|[\p{Sm}\p{Sc}#*/^%°]|(?<!\p{L}{2})-/gu) ?? [])].join(
    ' ',
  )
}

/** Whether `slips` edits make one the other. An edit adds, drops or changes a letter, or swaps two neighbours. */
function isWithin(a: string, b: string, slips: number): boolean {
  if (a === b) return true
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false
  let same = 0
  while (a[same] === b[same]) same++
  const after = (inA: number, inB: number) => isWithin(a.slice(same + inA), b.slice(same + inB), slips - 1)
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same]
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2))
}

/** A key that is set as a formula or as code is typed without its marks. */
const unmarked = (text: string) =>
  splitNotation(text)
    .map((part) => part.text)
    .join('')

const knownForms = new WeakMap<readonly string[], string[]>()

/** Pass the same `key` each time: its forms are worked out once, since a repair grades a whole hall again. */
export function isAccepted(key: readonly string[], text: string, forgivesTypos = false): boolean {
  const [forms, typed] = [
    knownForms.get(key) ?? [...key, ...key.map(unmarked)].map(squeezeText),
    squeezeText(text),
  ]
  knownForms.set(key, forms)
  const isMistyped = (form: string, at: number) =>
    isWithin(form, typed, MOST_SLIPS) &&
    isWithin(form, typed, slipsAllowed(Math.min(lettersIn(form), lettersIn(typed) + 1))) &&
    exactParts(unmarked(key[at % key.length] ?? '')) === exactParts(text)
  return forms.includes(typed) || (forgivesTypos && forms.some(isMistyped))
}

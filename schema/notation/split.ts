// Finds the formulas and the code in an author's text. The rules are Pandoc's, and stricter about prices.

interface Marked {
  /** As it was typed, with its marks. The sources of a text's parts add up to the text. */
  source: string
  /** Without its marks. */
  text: string
}

export type Part = Marked &
  ({ kind: 'text' | 'code' } | { kind: 'formula'; display: boolean } | { kind: 'listing'; language: string })

// No lookbehind: Safari before 16.4 cannot parse one, and this runs on every phone.
const MARKED =
  /\\\$|\${3,}|`{4,}|```([\w+#-]*)[ \t]*\n([\s\S]*?)\n?```|(`{1,3})([^`\n]+)\3(?!`)|\$\$((?:\\[\s\S]|[^\\$])+)\$\$(?!\$)|\$\$|\$(?![\s),"])((?:\\.|[^\\$\n])+)\$(?!\d)/g
/** "$5 or 10$": a word between two numbers, and no sign of mathematics. */
const TWO_PRICES = /^\d[^\\^_=<>+]*\s([a-z]{2,}|[а-яё]+)\s[^\\^_=<>+]*\d$/i

/** "$5 (or US$)". */
const PRICE_WITH_ASIDE = /^\d[^\\^_=<>+()]*\([^\\^_=<>+()\]]*$/
/** No two prices are further apart, and the pattern for them is slow on a long text. */
const PRICES_LENGTH = 200

const isMoney = (before: string, inside: string) =>
  /\s$/.test(inside) ||
  PRICE_WITH_ASIDE.test(inside) ||
  (inside.length < PRICES_LENGTH && TWO_PRICES.test(inside)) ||
  (/\d/.test(before) && !/^[a-z\\^_{]/i.test(inside))

/** `$A$1+$B$2` in a spreadsheet, and `$HOME/$USER` in a shell. */
const isNames = (inside: string, after: string) => /[-+*/=,;:.([>"]$/.test(inside) && /[a-z{(_]/i.test(after)

export function splitNotation(whole: string): Part[] {
  const parts: Part[] = []
  let done = 0
  const addText = (source: string, text = source) => source && parts.push({ kind: 'text', source, text })
  MARKED.lastIndex = 0
  for (let found = MARKED.exec(whole); found; found = MARKED.exec(whole)) {
    const [source, language = '', listing, , code, display, inline] = found
    const [before, after] = [whole.charAt(found.index - 1), whole.charAt(MARKED.lastIndex)]
    if (inline && (isMoney(before, inline) || isNames(inline, after))) {
      // Its closing sign may yet open a formula.
      MARKED.lastIndex = found.index + 1
      continue
    }
    const tex = (display ?? inline)?.trim()
    if (!(tex || code || listing || source === '\\$')) continue
    addText(whole.slice(done, found.index))
    done = MARKED.lastIndex
    if (tex) parts.push({ kind: 'formula', source, text: tex, display: !inline })
    else if (listing) parts.push({ kind: 'listing', source, text: listing, language })
    else if (code) parts.push({ kind: 'code', source, text: code })
    else addText(source, '$')
  }
  addText(whole.slice(done))
  return parts
}

/** Whether any of it is shown otherwise than it was typed. */
export const hasNotation = (parts: readonly Part[]): boolean =>
  parts.some(({ source, text }) => source !== text)

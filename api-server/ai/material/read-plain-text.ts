/** The lengths of lines that an editor or a mail program has wrapped. */
const WRAPPED = { min: 50, max: 100 }
const LINE = /([^\n\v\f\u0085\u2028\u2029]*)(?:.|$)/gs
/** In lower case, and not the letter of a list's item. */
const GOES_ON = /^\p{Ll}(?![.)])/u

const wrapsInto = (line: string, next: string) =>
  line.length >= WRAPPED.min && line.length <= WRAPPED.max && !/[.;:!?]$/.test(line) && GOES_ON.test(next)

/** Each line is a paragraph, unless it was broken in the middle of a sentence. Lazy, as a file may be far too long. */
export function* readPlainText(text: string): Generator<string> {
  let [paragraph, last] = ['', '']
  for (const [, found = ''] of text.matchAll(LINE)) {
    const line = found.trim()
    if (wrapsInto(last, line)) paragraph += /\p{L}[-\u00ad]$/u.test(last) ? line : ` ${line}`
    else {
      if (paragraph) yield paragraph
      paragraph = line
    }
    last = line
  }
  yield paragraph
}

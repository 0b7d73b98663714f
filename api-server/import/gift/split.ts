export interface GiftEntry {
  /** Where the question starts, counted from 1. */
  line: number
  /** Without comments, and with each escaped character masked: see `unmask`. */
  text: string
}

// While a question is parsed, an escaped character stands as a noncharacter, which no syntax matches.
const ESCAPABLE = '\\~=#{}:n'
const FIRST_MASK = 0xfdd0
const MASKS = /[\ufdd0-\ufdd7]/g

function mask(line: string): string {
  return line
    .replace(MASKS, '')
    .replace(/\\([\\~=#{}:n])/g, (_, character: string) =>
      String.fromCharCode(FIRST_MASK + ESCAPABLE.indexOf(character)),
    )
}

export function unmask(text: string): string {
  return text.replace(MASKS, (masked) => {
    const character = ESCAPABLE.charAt(masked.charCodeAt(0) - FIRST_MASK)
    return character === 'n' ? '\n' : character
  })
}

/**
 * Cuts a GIFT file into questions. The format parts them by blank lines, but people also leave blank lines
 * between answers and none between questions, so the braces have the last word.
 */
export function splitGift(source: string): GiftEntry[] {
  const lines = source
    .split('\n')
    .map((text, index) => ({ line: index + 1, text: mask(text.trim()) }))
    .filter(({ text }) => !text.startsWith('//') && !/^\$CATEGORY:/i.test(text))

  const entries: GiftEntry[] = []
  let current: GiftEntry | undefined
  let braces: 'before' | 'inside' | 'after' = 'before'
  let afterBlank = false
  /** Lines after the closing brace: the end of this question, unless another brace follows them. */
  let tail: GiftEntry | undefined

  for (const { line, text } of lines) {
    if (text === '') {
      afterBlank = true
      continue
    }
    const titleOnly =
      current !== undefined && braces === 'before' && /^::[^\n]*::$/.test(current.text.slice(0, 1000))
    const goesOn =
      braces === 'inside' ? /^[~=#}]/.test(text) : braces === 'before' && (text.startsWith('{') || titleOnly)
    // After "...? {...}" the question is over. After "The sky is {...}" its sentence may go on.
    const isOver = braces === 'after' && !tail && /\?\s*\{[^{}]*\}$/.test(current?.text ?? '')
    if (!current || (afterBlank && !goesOn) || isOver || /^::.*::/.test(text)) {
      if (current && tail) current.text += `\n${tail.text}`
      current = { line, text }
      entries.push(current)
      braces = 'before'
      tail = undefined
    } else if (braces === 'after') {
      tail = tail ? { line: tail.line, text: `${tail.text}\n${text}` } : { line, text }
      if (text.includes('{')) {
        current = tail
        entries.push(current)
        tail = undefined
      }
    } else {
      current.text += `\n${text}`
    }
    const [opening, closing] = [text.lastIndexOf('{'), text.lastIndexOf('}')]
    if (opening > closing) braces = 'inside'
    else if (closing >= 0 && (opening >= 0 || braces === 'inside')) braces = 'after'
    afterBlank = false
  }
  if (current && tail) current.text += `\n${tail.text}`
  return entries
}

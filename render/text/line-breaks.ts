// Where a line may break. These are the rules that browsers follow for the scripts that we meet most, so
// that the text being edited in the DOM breaks where the painted one did.

const IDEOGRAPHIC =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff00-\uffef]|\ufe0f/u
const CLOSING = /^[!),./:;?\]}»”’"'…、。，．！？：；）」』】》]/
const OPENING = /[([{«“„‘"'（「『【《]$/
const GLUE = /[\u00a0\u202f\u2060\u2011]/
const WORDLIKE = /^[\p{L}\p{N}]/u
/** Spaces and tabs at the end of a line hang over its edge. */
export const HANGING = /(?<![ \t])[ \t]+$/

const segmenter = new Intl.Segmenter(undefined, { granularity: 'grapheme' })
/** Latin and Cyrillic without combining marks: there each code unit is a whole character. */
const SIMPLE = /^[\t\n -\u02ff\u0400-\u0482\u2010-\u2027\u20a0-\u20bf№]*$/

/** What a reader takes for one character. An emoji is one, however many code points it has. */
function charactersOf(text: string): string[] {
  return SIMPLE.test(text) ? text.split('') : Array.from(segmenter.segment(text), ({ segment }) => segment)
}

function mayBreak(earlier: string, before: string, after: string): boolean {
  if (before === '\n') return true
  if (after === ' ' || after === '\t') return false
  if (before === ' ' || before === '\t' || before === '\u200b') return true
  if (GLUE.test(before + after) || CLOSING.test(after) || OPENING.test(before)) return false
  if (before === '-')
    return /^\d/.test(after) ? WORDLIKE.test(earlier) : WORDLIKE.test(after) && earlier.trim() !== ''
  if (before === '—' || after === '—') return before !== after
  if (before === '–' || before === '?' || before === '…') return WORDLIKE.test(after)
  if (before === '/') return after > '\u00ff' && WORDLIKE.test(after)
  return IDEOGRAPHIC.test(before + after)
}

const THAI = /\p{Script=Thai}/u

/** Thai has no spaces between its words, and browsers find them with a dictionary. */
function thaiWordStarts(text: string): Set<number> {
  const words = THAI.test(text) ? [...new Intl.Segmenter('th', { granularity: 'word' }).segment(text)] : []
  const isThaiAt = (offset: number) => THAI.test(text.charAt(offset))
  return new Set(words.map(({ index }) => index).filter((index) => isThaiAt(index - 1) && isThaiAt(index)))
}

/** The offsets at which a line may end, the text's own end among them. */
function breaksIn(text: string): number[] {
  const characters = charactersOf(text)
  const breaks: number[] = []
  const words = thaiWordStarts(text)
  let offset = 0
  for (const [at, character] of characters.entries()) {
    if (
      words.has(offset) ||
      (at > 0 && mayBreak(characters[at - 2] ?? '', characters[at - 1] ?? '', character))
    )
      breaks.push(offset)
    offset += character.length
  }
  return [...breaks, text.length]
}

/** Where a line can start without cutting a word. */
export const lineStartsIn = (text: string): Set<number> => new Set([0, ...breaksIn(text)])

/** Fills lines greedily, and gives the offset at which each one ends. A word too wide for a line is cut. */
export function wrap(text: string, fits: (from: number, to: number) => boolean): number[] {
  const ends: number[] = []
  let [start, end] = [0, 0]
  const newLine = () => {
    ends.push(end)
    start = end
  }
  for (const next of breaksIn(text)) {
    const word = text.slice(end, next)
    const inked = end + word.replace(HANGING, '').length
    if (end > start && !fits(start, inked)) newLine()
    if (!fits(start, inked)) {
      for (const { length } of charactersOf(text.slice(end, inked))) {
        if (end > start && !fits(start, end + length)) newLine()
        end += length
      }
    }
    end = next
  }
  return [...ends, end]
}

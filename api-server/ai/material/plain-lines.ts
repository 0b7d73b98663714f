// The form that every reader's paragraphs end in: one clean line each, within the limit.
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine, cleanText } from '#schema/text.ts'

export interface Material {
  /** A paragraph a line. */
  text: string
  isCut: boolean
  /** Where a PDF that is cut goes on. */
  nextPage: number | null
}

/** Soft hyphens, marks of direction, and signs that only the file's own font has. */
const UNSEEN = /[\u00ad\u061c\u200e\u200f\u2060\ufeff\ufffc\ufffe\uffff\p{Private_Use}]/gu
/** Latin ligatures, and Arabic letters in the shapes that they take in a word. */
const SHAPED = /[\ufb00-\ufdff\ufe70-\ufefc]/g
const UP_TO_SENTENCE = /^.*([.!?…؟।](?= )|[。！？])/

export function plainLine(text: string): string {
  const spelled = text.replace(UNSEEN, '').replace(SHAPED, (each) => each.normalize('NFKC'))
  const line = cleanLine(spelled.replace(/\s/g, ' '))
  // Normalising sorts each run of accents, in quadratic time.
  return /\p{M}{100}/u.test(line) ? line : line.normalize('NFC')
}

const [FLAT, RAISED] = ['0123456789+-−', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻']
/** The endings of ordinals, and marks, which read well on the line. */
const ENDING = /^\s*(st|nd|rd|th|er?|re|ème|[ao]|[^\p{L}\p{N}]*)\s*$/u

/** A superscript. Left flat, 10³ would read as 103. */
export function raised(text: string): string {
  if (/^[\d\s,+−-]*$/.test(text)) return text.replace(/[\d+−-]/g, (each) => RAISED.charAt(FLAT.indexOf(each)))
  if (ENDING.test(text)) return text
  return text.replace(/\S(.*\S)?/s, (power) => (power.length > 1 ? `^(${power})` : `^${power}`))
}

/** A table's row. An empty cell keeps its place, so that the others stay under their headings. */
export const rowLine = (cells: string[][]): string =>
  cells.flat().some(plainLine) ? cells.map((cell) => cell.join(' ')).join(' | ') : ''

function cut(text: string): string {
  const end = text.lastIndexOf('\n', LIMITS.materialLength)
  if (end >= LIMITS.materialLength / 2) return text.slice(0, end)
  // A book that is all one paragraph.
  const start = cleanText(text, LIMITS.materialLength)
  const tail = start.slice(-2000)
  return start.slice(0, -tail.length) + (UP_TO_SENTENCE.exec(tail)?.[0] ?? tail)
}

export function materialOf(paragraphs: Iterable<string>): Material {
  let text = ''
  for (const paragraph of paragraphs) {
    const line = plainLine(paragraph.slice(0, 4 * LIMITS.materialLength))
    if (line) text += text ? `\n${line}` : line
    if (text.length > LIMITS.materialLength) return { text: cut(text), isCut: true, nextPage: null }
  }
  return { text, isCut: false, nextPage: null }
}

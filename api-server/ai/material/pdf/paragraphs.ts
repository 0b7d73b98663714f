// A PDF has lines, and no paragraphs. They are told as a reader tells them: by type, gaps, indents and short lines.
import { lineJoiner, UNSPACED } from './join-lines.ts'
import type { Line } from './page-lines.ts'

/** Of the usual step from line to line. */
const GAP = 1.2
/** How many lines on each side show where a column ends. */
const NEIGHBOURS = 4
/** In points. No book's type is larger. */
const SLIDE_TYPE = 15
const ITEM = /^([•●○◦▪■□◆❖➢▶‣⁃·*✓]|(\d{1,3}|\p{Ll})[.)] |\[\d+\] )/u
/** Dialogue and lists have it too, but so does a line in the middle of a sentence. */
const DASH = /^[-–—] /
const SENTENCE_END = /[.!?…:;。！？؟।]["'»”’)\]]*[⁰¹²³⁴-⁹]*$/
const BROKEN_WORD = /\p{L}[-‐]$/u
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u
/** Of a table of contents or an index: dots that lead to a page's number. */
const LEADER = /(\. ?){5}[\divx, ]{1,20}$/

/** Text recognition gives each line a size of its own, so a sentence that goes on may differ more. */
const isSameType = (last: Line, line: Line) =>
  Math.abs(last.size - line.size) <= last.size * (/^\p{Ll}/u.test(line.text) ? 0.25 : 0.08)
const stepOf = (above: Line, line: Line) => (line.baseline - above.baseline) / line.size

/** In sizes of the type. The lower quartile, since many steps are between paragraphs. */
function usualStepOf(lines: Line[]): number {
  const steps = lines
    .map((line, at) => stepOf(lines[at - 1] ?? line, line))
    .filter((step) => step > 0.9 && step < 3)
    .sort((one, other) => one - other)
  return steps[steps.length >> 2] ?? 1.2
}

/** The next line's first word would have fitted on this one. */
function endsShort(line: Line, next: Line, near: Line[]): boolean {
  const column = near.filter((each) => each.left < line.right && each.right > line.left)
  const left = Math.min(line.left, ...column.map((each) => each.left))
  const right = Math.max(line.right, ...column.map((each) => each.right))
  const room = RIGHT_TO_LEFT.test(line.text) ? line.left - left : right - line.right
  const letters = UNSPACED.test(next.text.charAt(0)) ? 1 : `${next.text} `.indexOf(' ')
  const word = ((next.right - next.left) * letters) / next.text.length
  // A sentence that goes on in lower case is given the benefit of a ragged edge.
  const goesOn = !SENTENCE_END.test(line.text) && /^\p{Ll}/u.test(next.text)
  return room > word + (goesOn ? (right - left) / 3 : line.size * 1.5)
}

function startsParagraph(last: Line, line: Line, near: Line[], usualStep: number): boolean {
  if (!isSameType(last, line)) return true
  if (BROKEN_WORD.test(last.text) && /^\p{Ll}/u.test(line.text)) return false
  const isEnded = SENTENCE_END.test(last.text)
  if (ITEM.test(line.text) || (isEnded && DASH.test(line.text)) || endsShort(last, line, near)) return true
  const step = stepOf(last, line)
  // A new column or page. On slides, sentences have no full stops.
  if (step < 0) return isEnded || (line.size > SLIDE_TYPE && !/^\p{Ll}/u.test(line.text))
  const indent = RIGHT_TO_LEFT.test(line.text) ? last.right - line.right : line.left - last.left
  return step > usualStep * GAP || (isEnded && indent > line.size * 0.8 && !ITEM.test(last.text))
}

export function paragraphsOf(pages: Line[][]): string[] {
  const lines = pages.flat().filter(({ text }) => !LEADER.test(text))
  const [join, wholeStep] = [lineJoiner(lines.map(({ text }) => text)), usualStepOf(lines)]
  const paragraphs: string[][] = []
  for (const [at, line] of lines.entries()) {
    const last = lines[at - 1]
    const near = lines.slice(Math.max(0, at - 1 - NEIGHBOURS), at + NEIGHBOURS)
    // A table or a listing may be set closer than the text is, and the text wider than most of the file.
    const usualStep = Math.max(wholeStep, /^\p{Ll}/u.test(line.text) ? usualStepOf(near) : 0)
    if (!last || startsParagraph(last, line, near, usualStep)) paragraphs.push([])
    paragraphs.at(-1)?.push(line.text)
  }
  return paragraphs.map(join)
}

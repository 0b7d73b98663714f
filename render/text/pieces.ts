// A paragraph's text as measured pieces.
import type { Paragraph } from '#schema/elements/text/rich-text.ts'
import type { Host } from '../painter.ts'
import type { ParagraphStyle, RunStyle } from './text-style.ts'

/** A stretch of one line in one style. `start` is its offset in the plain text. */
export interface Piece {
  text: string
  style: RunStyle
  start: number
  x: number
  width: number
  /** For a tab, where it leads: from the text's left edge, before the line is aligned. */
  stop?: number
}

export const widthOf = (pieces: readonly Piece[]) => pieces.reduce((sum, { width }) => sum + width, 0)

const measured = (host: Host, text: string, { formula, font }: RunStyle) =>
  formula ? formula.piece.width * formula.unit : host.measure(text, font)

/** The next tab stop, of which the indent is one. Browsers pass over a stop that is all but reached. */
function stopAfter(x: number, space: number, indent: number, tabSize: number): number {
  const from = x + space / 2
  return from < indent ? indent : (Math.floor(from / tabSize) + 1) * tabSize
}

/** Cuts any stretch of a paragraph, which starts at `left`, into measured pieces. */
export function cutterOf(
  host: Host,
  { runs }: Paragraph,
  styles: readonly RunStyle[],
  { indent, tabSize }: ParagraphStyle,
) {
  const starts = [0]
  for (const { text } of runs) starts.push((starts.at(-1) ?? 0) + text.length)
  const startOf = (at: number) => starts[at] ?? Number.POSITIVE_INFINITY
  // Stretches are asked for in order, so the first run of one is near that of the last.
  let first = 0
  return (from: number, to: number, left: number): Piece[] => {
    while (first > 0 && startOf(first) > from) first--
    while (startOf(first + 1) <= from) first++
    const pieces: Piece[] = []
    let x = left
    for (let at = first; startOf(at) < to; at++) {
      let start = Math.max(from, startOf(at))
      const [style, whole] = [styles[at], runs[at]?.text.slice(start - startOf(at), to - startOf(at))]
      if (!whole || !style) continue
      for (const part of tabSize ? whole.split(/(\t)/).filter(Boolean) : [whole]) {
        const text = part.replaceAll('\t', ' ')
        const natural = measured(host, text, style)
        const stop = tabSize && part === '\t' ? stopAfter(x, natural, indent, tabSize) : undefined
        const width = stop === undefined ? natural : stop - x
        pieces.push({ text, style, start, x: 0, width, stop })
        start += text.length
        x += width
      }
    }
    return pieces
  }
}

/** Word by word, with the spare room shared among the spaces after the last tab. */
export function justified(host: Host, pieces: readonly Piece[], room: number): Piece[] {
  const fixed = pieces.slice(0, pieces.findLastIndex(({ stop }) => stop !== undefined) + 1)
  const words = pieces.slice(fixed.length).flatMap(({ text, style, start }) =>
    Array.from(text.matchAll(/[^ ]* |[^ ]+/g), ({ 0: word, index }) => ({
      text: word,
      style,
      start: start + index,
      x: 0,
      width: measured(host, word, style),
    })),
  )
  const spaced = words.filter(({ text }) => text.endsWith(' '))
  const extra = (room - widthOf(fixed) - widthOf(words)) / spaced.length
  for (const word of spaced) word.width += extra
  return [...fixed, ...words]
}

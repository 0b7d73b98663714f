// Lays rich text out as CSS would with `white-space: pre-wrap`, so that nothing moves when editing starts.

import type { Box, Size } from '#schema/elements/frame.ts'
import { paragraphText, plainText } from '#schema/elements/text/plain-text.ts'
import type { Paragraph } from '#schema/elements/text/rich-text.ts'
import type { StyledText } from '#schema/elements/text/text-box.ts'
import { type Host, remember, type Setting } from '../painter.ts'
import { lineStartsIn, wrap } from './line-breaks.ts'
import { type ParagraphStyle, paragraphStyles, type RunStyle, runStyle } from './text-style.ts'

/** A stretch of one line in one style. `start` is its offset in the plain text. */
export interface Piece {
  text: string
  style: RunStyle
  start: number
  x: number
  width: number
}

interface Line {
  pieces: Piece[]
  marker: Piece | undefined
  start: number
  x: number
  y: number
  height: number
  baseline: number
}

export interface TextLayout {
  lines: Line[]
  height: number
  /** Below 1 where the text had to shrink. */
  scale: number
}

/** Browsers lay out in sixty-fourths of a pixel. */
const UNIT = 1 / 64
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.25]
const SMALLEST_SIZE = 8
/** A word that is too long even at this scale is cut instead. */
const SMALLEST_FOR_WORDS = 0.5
const SHARES = { left: 0, justify: 0, center: 0.5, right: 1, top: 0, middle: 0.5, bottom: 1 }

const widthOf = (pieces: readonly Piece[]) => pieces.reduce((sum, { width }) => sum + width, 0)

/** Cuts any stretch of a paragraph into measured pieces. */
function cutterOf(host: Host, { runs }: Paragraph, styles: readonly RunStyle[]) {
  const starts = [0]
  for (const { text } of runs) starts.push((starts.at(-1) ?? 0) + text.length)
  const startOf = (at: number) => starts[at] ?? Number.POSITIVE_INFINITY
  // Stretches are asked for in order, so the first run of one is near that of the last.
  let first = 0
  return (from: number, to: number): Piece[] => {
    while (first > 0 && startOf(first) > from) first--
    while (startOf(first + 1) <= from) first++
    const pieces: Piece[] = []
    for (let at = first; startOf(at) < to; at++) {
      const [start, style] = [Math.max(from, startOf(at)), styles[at]]
      const text = runs[at]?.text.slice(start - startOf(at), to - startOf(at)).replaceAll('\t', ' ')
      if (text && style) pieces.push({ text, style, start, x: 0, width: host.measure(text, style.font) })
    }
    return pieces
  }
}

/** Word by word, with the spare room shared among the spaces. */
function justified(host: Host, pieces: readonly Piece[], room: number): Piece[] {
  const words = pieces.flatMap(({ text, style, start }) =>
    Array.from(text.matchAll(/[^ ]* |[^ ]+/g), ({ 0: word, index }) => ({
      text: word,
      style,
      start: start + index,
      x: 0,
      width: host.measure(word, style.font),
    })),
  )
  const spaced = words.filter(({ text }) => text.endsWith(' '))
  const extra = (room - widthOf(words)) / spaced.length
  for (const word of spaced) word.width += extra
  return words
}

/** How far a line reaches above and below its baseline. */
function reachOf(styles: readonly RunStyle[], lineHeight: number) {
  const reaches = styles.map(({ size, ascent, descent }) => {
    const height = Math.floor((size * lineHeight) / UNIT) * UNIT
    const above = Math.floor(ascent + (height - ascent - descent) / 2)
    return { above, below: height - above }
  })
  return {
    above: Math.max(...reaches.map(({ above }) => above)),
    below: Math.max(...reaches.map(({ below }) => below)),
  }
}

/** A paragraph's lines, from its own top and its own first offset. */
function layOutParagraph(
  host: Host,
  paragraph: Paragraph,
  style: ParagraphStyle,
  runs: RunStyle[],
  width: number,
): Line[] {
  const cut = cutterOf(host, paragraph, runs)
  const room = width - style.indent
  const lines: Line[] = []
  let [offset, y] = [0, 0]
  for (const stretch of paragraphText(paragraph).split('\n')) {
    const fits = (from: number, to: number) => widthOf(cut(offset + from, offset + to)) <= room + UNIT
    let from = 0
    for (const to of wrap(stretch, fits)) {
      const isLast = to === stretch.length
      // Spaces count towards alignment only before a forced break.
      const end = isLast && fits(from, to) ? to : from + stretch.slice(from, to).replace(/ +$/, '').length
      const plain = cut(offset + from, offset + end)
      const pieces = style.align === 'justify' && !isLast ? justified(host, plain, room) : plain
      const left = style.indent + Math.max(0, room - widthOf(pieces)) * SHARES[style.align]
      let x = left
      for (const piece of pieces) {
        piece.x = x
        x += piece.width
      }
      const { above, below } = reachOf([style.strut, ...pieces.map((piece) => piece.style)], style.lineHeight)
      lines.push({
        pieces,
        marker: undefined,
        start: offset + from,
        x: left,
        y,
        height: above + below,
        baseline: y + above,
      })
      y += above + below
      from = to
    }
    offset += stretch.length + 1
  }
  const [first] = lines
  if (first && style.marker) {
    const wide = host.measure(style.marker.text, style.marker.style.font)
    first.marker = { ...style.marker, start: 0, x: first.x - style.marker.gap - wide, width: wide }
  }
  return lines
}

function layOutAt({ host, palette }: Setting, text: StyledText, width: number, scale: number): TextLayout {
  const lines: Line[] = []
  let [offset, height] = [0, 0]
  for (const [at, style] of paragraphStyles(text, palette, scale).entries()) {
    const paragraph = text.body[at] ?? { runs: [] }
    const runs = paragraph.runs.map((run) => runStyle(text, run, palette, scale))
    const top = height + style.spaceBefore
    for (const line of layOutParagraph(host, paragraph, style, runs, width)) {
      const pieces = line.pieces.map((piece) => ({ ...piece, start: piece.start + offset }))
      lines.push({
        ...line,
        pieces,
        start: line.start + offset,
        y: top + line.y,
        baseline: top + line.baseline,
      })
      height = top + line.y + line.height
    }
    offset += paragraphText(paragraph).length + 1
  }
  return { lines, height, scale }
}

const cutsWord = ({ lines }: TextLayout, breaks: Set<number>) => lines.some(({ start }) => !breaks.has(start))

/** From the top left corner of the room. Text that may shrink does so until it fits, with its words whole. */
export function layOutText(setting: Setting, text: StyledText, room: Size): TextLayout {
  const { body, font, size, color, fill, bold, italic, underline, strike, align, lineHeight, spacing, fit } =
    text
  const limit = fit === 'shrink' ? room.height : null
  const { colors, fonts } = setting.palette
  const inputs = [font, size, color, fill, bold, italic, underline, strike, align, lineHeight, spacing]
  return remember(setting.host, body, [inputs, room.width, limit, colors, fonts], () => {
    const breaks = limit === null ? new Set<number>() : lineStartsIn(plainText(body))
    let layout = layOutAt(setting, text, room.width, 1)
    const scales = SCALES.slice(1).filter((scale) => size * scale >= SMALLEST_SIZE)
    // Height falls about as the square of the scale, so most scales need not be tried on a very long text.
    const hopeful = (2 * room.height) / layout.height
    for (const scale of scales.filter((each) => each ** 2 <= hopeful || each === scales.at(-1))) {
      if (limit === null) break
      if (layout.height <= limit + 1 && (scale < SMALLEST_FOR_WORDS || !cutsWord(layout, breaks))) break
      layout = layOutAt(setting, text, room.width, scale)
    }
    return layout
  })
}

/** A layout, and the box that it takes once it is aligned in its area. */
export function placeText(setting: Setting, text: StyledText, area: Box): TextLayout & { box: Box } {
  const layout = layOutText(setting, text, area)
  const y = area.y + Math.max(0, area.height - layout.height) * SHARES[text.valign]
  return { ...layout, box: { ...area, y, height: layout.height } }
}

function xOf(host: Host, line: Line, offset: number): number {
  const piece = line.pieces.findLast(({ start }) => start <= offset)
  return piece ? piece.x + host.measure(piece.text.slice(0, offset - piece.start), piece.style.font) : line.x
}

/** The boxes that cover a stretch of the plain text, one a line. A caret's has no width. */
export function boxesOf(host: Host, { lines }: TextLayout, from: number, to: number): Box[] {
  const lineAt = (offset: number) => lines.findLastIndex(({ start }) => start <= offset)
  return lines.slice(lineAt(from), lineAt(to) + 1).map((line) => {
    const x = xOf(host, line, from)
    return { x, y: line.y, width: xOf(host, line, to) - x, height: line.height }
  })
}

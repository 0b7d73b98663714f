import { paragraphText } from '#schema/elements/text/plain-text.ts'
import type { Paragraph } from '#schema/elements/text/rich-text.ts'
import type { Host } from '../painter.ts'
import { HANGING, wrap } from './line-breaks.ts'
import { isGap } from './markers.ts'
import { cutterOf, justified, type Piece, widthOf } from './pieces.ts'
import { openingOf, type ParagraphStyle, type RunStyle } from './text-style.ts'

export interface Line {
  pieces: Piece[]
  marker: Piece | undefined
  start: number
  x: number
  width: number
  y: number
  height: number
  baseline: number
}

/** Browsers lay out in sixty-fourths of a pixel. */
const UNIT = 1 / 64
/** Above and below a formula, in sizes of its text. */
const FORMULA_AIR = 0.1
/** How much of the spare room goes before what is aligned so. */
export const SHARES = { left: 0, justify: 0, center: 0.5, right: 1, top: 0, middle: 0.5, bottom: 1 }

/** How far a line reaches above and below its baseline. */
function reachOf(styles: readonly RunStyle[], lineHeight: number) {
  const reaches = styles.map(({ size, ascent, descent, formula }) => {
    if (formula) {
      const { piece, unit } = formula
      const air = size * FORMULA_AIR
      return { above: piece.ascent * unit + air, below: piece.descent * unit + air }
    }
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
export function layOutParagraph(
  host: Host,
  paragraph: Paragraph,
  style: ParagraphStyle,
  runs: RunStyle[],
  width: number,
): Line[] {
  const cutter = cutterOf(host, paragraph, runs, style)
  const { shift, lead } = openingOf(host, style)
  const lines: Line[] = []
  let [offset, y] = [0, 0]
  const edgeAt = (from: number) => style.indent + (offset + from === 0 ? shift : 0)
  const cut = (from: number, to: number) => cutter(offset + from, offset + to, edgeAt(from))
  const fits = (from: number, to: number) => widthOf(cut(from, to)) <= width - edgeAt(from) + UNIT
  for (const stretch of paragraphText(paragraph).split('\n')) {
    let from = 0
    for (const to of style.wrap ? wrap(stretch, fits) : [stretch.length]) {
      const [isLast, room] = [to === stretch.length, width - edgeAt(from)]
      // Spaces count towards alignment only before a forced break.
      const keepsSpaces = isLast && (!style.wrap || fits(from, to))
      const plain = cut(from, keepsSpaces ? to : from + stretch.slice(from, to).replace(HANGING, '').length)
      const pieces = style.align === 'justify' && !isLast ? justified(host, plain, room) : plain
      const spare = room - widthOf(pieces)
      const left = edgeAt(from) + (style.wrap ? Math.max(0, spare) : spare) * SHARES[style.align]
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
        width: x - left,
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
  if (first && style.marker && !isGap(paragraph)) {
    const wide = host.measure(style.marker.text, style.marker.style.font)
    first.marker = { ...style.marker, start: 0, x: first.x - lead, width: wide }
  }
  return lines
}

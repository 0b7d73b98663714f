// Lays rich text out as CSS would with `white-space: pre-wrap`, so that nothing moves when editing starts.

import type { Box, Size } from '#schema/elements/frame.ts'
import { paragraphText, plainText } from '#schema/elements/text/plain-text.ts'
import type { StyledText } from '#schema/elements/text/text-box.ts'
import { type Host, remember, type Setting } from '../painter.ts'
import { lineStartsIn } from './line-breaks.ts'
import { type Line, layOutParagraph, SHARES } from './paragraph-layout.ts'
import { type Shift, type ShownText, shownOffset, shownText } from './shown-text.ts'
import { paragraphStyles, runStyle } from './text-style.ts'

export interface TextLayout {
  lines: Line[]
  height: number
  /** Below 1 where the text had to shrink. */
  scale: number
}

interface ShiftedLayout extends TextLayout {
  /** Lines and pieces count their offsets in the shown text. */
  shifts: Shift[]
}

const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.25]
const SMALLEST_SIZE = 8
/** A word that is too long even at this scale is cut instead. */
const SMALLEST_FOR_WORDS = 0.5
/** The step between two scales is halved this often, for a text that is short enough to lay out again. */
const HALVINGS = 3
const LONGEST_HALVED = 3000

function layOutAt({ host, palette }: Setting, text: ShownText, width: number, scale: number): TextLayout {
  const lines: Line[] = []
  let [offset, height] = [0, 0]
  for (const [at, style] of paragraphStyles(text, palette, scale).entries()) {
    const paragraph = text.body[at] ?? { runs: [] }
    const room = style.wrap ? width - style.indent - Math.max(0, style.firstLine ?? 0) : undefined
    const runs = paragraph.runs.map((run) => runStyle(text, run, palette, scale, room))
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

/** At the largest scale at which it fits, with its words whole. */
function shrunk(setting: Setting, text: ShownText, room: Size): TextLayout {
  const plain = plainText(text.body)
  const breaks = lineStartsIn(plain)
  const at = (scale: number) => layOutAt(setting, text, room.width, scale)
  const isWhole = ({ start, x, width }: Line) =>
    text.wrap === false ? x >= -1 && x + width <= room.width + 1 : breaks.has(start)
  const fits = ({ height, scale, lines }: TextLayout) =>
    height <= room.height + 1 && (scale < SMALLEST_FOR_WORDS || lines.every(isWhole))

  let [layout, tooLarge] = [at(1), 1]
  const scales = SCALES.slice(1).filter((scale) => text.size * scale >= SMALLEST_SIZE)
  // Height falls about as the square of the scale, so most scales need not be tried on a very long text.
  const hopeful = (2 * room.height) / layout.height
  for (const scale of scales.filter((each) => each ** 2 <= hopeful || each === scales.at(-1))) {
    if (fits(layout)) break
    tooLarge = layout.scale
    layout = at(scale)
  }
  if (layout.scale === 1 || !fits(layout) || plain.length > LONGEST_HALVED) return layout
  for (let halving = 0; halving < HALVINGS; halving++) {
    const between = at(Math.round((layout.scale + tooLarge) * 5000) / 10_000)
    if (fits(between)) layout = between
    else tooLarge = between.scale
  }
  return layout
}

/** From the top left corner of the room. */
export function layOutText(setting: Setting, text: StyledText, room: Size): ShiftedLayout {
  const { body, font, size, color, fill, bold, italic, underline, strike, align, lineHeight, spacing } = text
  const limit = text.fit === 'shrink' ? room.height : null
  const { colors, fonts } = setting.palette
  const inputs = [font, size, color, fill, bold, italic, underline, strike, align, lineHeight, spacing]
  return remember(
    setting.host,
    body,
    [inputs, text.wrap, text.tabSize, text.literal, room.width, limit, colors, fonts],
    () => {
      const { text: shown, shifts } = shownText(setting.host, text)
      return {
        shifts,
        ...(limit === null ? layOutAt(setting, shown, room.width, 1) : shrunk(setting, shown, room)),
      }
    },
  )
}

/** A layout, and the box that it takes once it is aligned in its area. */
export function placeText(setting: Setting, text: StyledText, area: Box): ShiftedLayout & { box: Box } {
  const layout = layOutText(setting, text, area)
  const spare = area.height - layout.height
  const y = area.y + (text.fit === 'overflow' ? spare : Math.max(0, spare)) * SHARES[text.valign]
  return { ...layout, box: { ...area, y, height: layout.height } }
}

function xOf(host: Host, line: Line, offset: number): number {
  const piece = line.pieces.findLast(({ start }) => start <= offset)
  if (!piece) return line.x
  const before = piece.text.slice(0, offset - piece.start)
  return piece.x + (before === piece.text ? piece.width : host.measure(before, piece.style.font))
}

/** The boxes that cover a stretch of the plain text, one a line. A caret's has no width. */
export function boxesOf(host: Host, { lines, shifts }: ShiftedLayout, start: number, end: number): Box[] {
  const [from, to] = [shownOffset(shifts, start), shownOffset(shifts, end)]
  const lineAt = (offset: number) => lines.findLastIndex((line) => line.start <= offset)
  return lines.slice(lineAt(from), lineAt(to) + 1).map((line) => {
    const x = xOf(host, line, from)
    return { x, y: line.y, width: xOf(host, line, to) - x, height: line.height }
  })
}

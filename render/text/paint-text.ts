import { hexOf } from '#schema/design/color.ts'
import { type Box, type Point, SLIDE_SIZE } from '#schema/elements/frame.ts'
import type { StyledText, TextBox } from '#schema/elements/text/text-box.ts'
import { castShadow } from '../ink.ts'
import { paintFormula } from '../notation/paint-formula.ts'
import type { Brush, Context } from '../painter.ts'
import type { Line } from './paragraph-layout.ts'
import type { Piece } from './pieces.ts'
import { placeText } from './text-layout.ts'

/** What overflows its element by this much is off any slide, and is not drawn. */
const DEEPEST = 3 * SLIDE_SIZE.width

type Effects = Partial<Pick<TextBox, 'textShadow' | 'textStroke'>>

/** The font would join `!=` into `≠`, which is not what a student has to type. */
function fillCode({ context, host }: Brush, { text, style, x }: Piece, baseline: number): void {
  let left = x
  for (const part of text.match(/[^!-/:-@[-`{-~]+|./g) ?? []) {
    context.fillText(part, left, baseline)
    left += host.measure(part, style.font)
  }
}

function fillPiece(brush: Brush, piece: Piece, baseline: number): void {
  const [{ context, host }, { text, style, x, width }] = [brush, piece]
  const thickness = Math.max(1, style.size / 16)
  context.fillStyle = style.color
  if (style.formula) {
    const { unit, weight } = style.formula
    context.save()
    context.transform(unit, 0, 0, unit, x, baseline)
    paintFormula(context, host, style.formula.piece, style.color, weight)
    context.restore()
  } else if (style.code) fillCode(brush, piece, baseline)
  else context.fillText(text, x, baseline)
  if (style.underline) context.fillRect(x, baseline + style.size * 0.12, width, thickness)
  if (style.strike) context.fillRect(x, baseline - style.ascent / 3 - thickness / 2, width, thickness)
}

function highlightPiece(context: Context, { style, x, width }: Piece, baseline: number): void {
  if (!style.highlight) return
  context.fillStyle = style.highlight
  // Neighbours overlap a little, or a hairline would show between them.
  context.fillRect(x, baseline - style.ascent, width + 0.5, style.ascent + style.descent)
}

export function paintText(brush: Brush, text: StyledText & Effects, area: Box): void {
  const { lines, box } = placeText(brush, text, area)
  paintLines(brush, lines, box, text)
}

/** Lines that are laid out, from the corner of their box. */
export function paintLines(
  brush: Brush,
  lines: readonly Line[],
  box: Point,
  { textShadow, textStroke }: Effects = {},
): void {
  const { context, palette } = brush

  function eachPiece(draw: (piece: Piece, baseline: number) => void): void {
    let font = ''
    for (const { pieces, marker, baseline } of lines) {
      if (box.y + baseline > DEEPEST) break
      for (const piece of marker ? [marker, ...pieces] : pieces) {
        // Setting a font is slow even when it is the same.
        if (piece.style.font !== font) context.font = font = piece.style.font
        draw(piece, baseline - piece.style.rise)
      }
    }
  }

  function draw(): void {
    if (textStroke && textStroke.width > 0) {
      context.strokeStyle = hexOf(textStroke.color, palette.colors)
      // The letters cover the inner half.
      context.lineWidth = textStroke.width * 2
      context.lineJoin = 'round'
      eachPiece((piece, baseline) => piece.style.formula || context.strokeText(piece.text, piece.x, baseline))
    }
    eachPiece((piece, baseline) => fillPiece(brush, piece, baseline))
  }

  context.save()
  context.translate(box.x, box.y)
  context.textAlign = 'left'
  context.textBaseline = 'alphabetic'
  context.textRendering = 'geometricPrecision'
  for (const { pieces, baseline } of lines)
    for (const piece of pieces) highlightPiece(context, piece, baseline)
  if (textShadow) castShadow(brush, textShadow, draw)
  draw()
  context.restore()
}

/** One paragraph that an element makes up itself, such as a caption. It shrinks to fit. */
export function label(text: string, style: Partial<StyledText>): StyledText {
  const flags = { bold: false, italic: false, underline: false, strike: false }
  return {
    ...flags,
    body: [{ runs: text ? [{ text }] : [] }],
    font: 'body',
    size: 28,
    color: 'text',
    fill: null,
    align: 'center',
    valign: 'middle',
    lineHeight: 1.25,
    spacing: 0,
    fit: 'shrink',
    literal: true,
    ...style,
  }
}

// Setting text: measuring, wrapping and writing it. Lengths are in points.
import type { Engines } from '#render/notation/engines.ts'
import type { Context, Host } from '#render/painter.ts'
import { wrap } from '#render/text/line-breaks.ts'
import { label, paintLines } from '#render/text/paint-text.ts'
import { layOutText } from '#render/text/text-layout.ts'
import { fontOf } from '#schema/design/fonts.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { fromPlainText } from '#schema/elements/text/rich-text.ts'
import { cleanLine } from '#schema/text.ts'
import { COLORS } from '../../report-colors.ts'
import type { EnginesOf } from './authored.ts'

export interface Type {
  size: number
  bold?: boolean
  color?: string
  align?: 'left' | 'center' | 'right'
}

/** Wrapped, and ready to be drawn from its top left corner. */
export interface Text {
  height: number
  draw(context: Context, x: number, y: number): void
}

export const BODY: Type = { size: 9 }
export const SMALL: Type = { size: 7.5, color: COLORS.muted }

const FACE = fontOf('inter', { heading: 'inter', body: 'inter' })
const LEADING = 1.35
/** No text may outgrow a page. A title of the greatest length takes fewer lines, even in Chinese. */
const MOST_LINES = 30
const TALLEST = 420
const SHIFTS = { left: 0, center: 0.5, right: 1 }

const fontFor = ({ size, bold }: Type) => `${bold ? 700 : 400} ${size}px ${FACE.family}`

export type Typesetter = ReturnType<typeof createTypesetter>

export function createTypesetter(host: Host, enginesOf?: EnginesOf) {
  const widths = new Map<string, number>()
  const fonts = new WeakMap<Context, string>()

  /** Word by word: words recur, and measuring is the slow part. */
  function measure(text: string, { size, bold }: Type): number {
    let width = 0
    for (const word of text.split(/(?<=[ \p{Script=Han}])/u)) {
      const key = (bold ? 'b' : 'r') + word
      const known = widths.get(key) ?? host.measure(word, fontFor({ size: 100, bold })) / 100
      widths.set(key, known)
      width += known
    }
    return width * size
  }

  function linesOf(text: string, type: Type, width: number, most: number): string[] {
    if (measure(text, type) <= width) return [text]
    const ends = wrap(text, (from, to) => measure(text.slice(from, to), type) <= width)
    const lines = ends.slice(0, most).map((end, at) => text.slice(ends[at - 1] ?? 0, end).trimEnd())
    if (ends.length <= most) return lines
    const last = [...(lines.pop() ?? '')]
    while (last.length > 0 && measure(`${last.join('')}…`, type) > width) last.pop()
    return [...lines, `${last.join('').trimEnd()}…`]
  }

  /** One line, whose middle is at `y`, and which starts, ends or is centred at `x`. */
  function write(context: Context, text: string, type: Type, x: number, y: number): void {
    if (text === '') return
    const font = fontFor(type)
    // Setting a font is slow even when it is the same.
    if (fonts.get(context) !== font) context.font = font
    fonts.set(context, font)
    context.fillStyle = type.color ?? COLORS.ink
    const shift = SHIFTS[type.align ?? 'left']
    const baseline = y + ((FACE.ascent - FACE.descent) / 2) * type.size
    context.fillText(text, x - (shift && shift * measure(text, type)), baseline)
  }

  /** A text with formulas or code is laid out as a slide's is. */
  function setWorded(text: string, type: Type, width: number, most: number, engines: Engines): Text {
    const { size, bold = false, color = COLORS.ink, align = 'left' } = type
    const setting = { host: { ...host, ...engines }, palette: paletteOf(DEFAULT_LOOK) }
    const styled = label('', {
      size,
      bold,
      color,
      align,
      font: 'inter',
      lineHeight: LEADING,
      fit: 'grow',
      literal: false,
    })
    const all = layOutText(
      setting,
      { ...styled, body: fromPlainText(text.trim()) },
      { width, height: 0 },
    ).lines
    const lines = all.slice(0, most).filter(({ y, height }, at) => at === 0 || y + height <= TALLEST)
    const { x: left = 0, width: taken = 0, y: top = 0, height = 0 } = lines.at(-1) ?? {}
    return {
      height: top + height,
      draw(context, x, y) {
        paintLines({ ...setting, context }, lines, { x, y })
        fonts.delete(context)
        if (lines.length < all.length)
          write(context, '…', { ...type, align: 'left' }, x + left + taken, y + top + height / 2)
      },
    }
  }

  /** What does not fit `most` lines gives way to an ellipsis. */
  function set(text: string, type: Type, width: number, most = MOST_LINES): Text {
    const engines = enginesOf?.(text)
    if (engines) return setWorded(text, type, width, most, engines)
    const [lines, step] = [linesOf(cleanLine(text), type, width, most), type.size * LEADING]
    return {
      height: lines.length * step,
      draw(context, x, y) {
        const anchor = x + SHIFTS[type.align ?? 'left'] * width
        for (const [at, line] of lines.entries()) write(context, line, type, anchor, y + (at + 0.5) * step)
      },
    }
  }

  return { measure, write, set, turnPage: (context: Context) => void fonts.delete(context) }
}

// How runs and paragraphs look. The canvas and the editor's DOM both take it from here.
import { hexOf } from '#schema/design/color.ts'
import { fontOf } from '#schema/design/fonts.ts'
import type { Palette } from '#schema/design/look.ts'
import type { Paragraph, RichText, Run } from '#schema/elements/text/rich-text.ts'
import type { StyledText, TextBox } from '#schema/elements/text/text-box.ts'
import { inkFor } from '../ink.ts'

export interface RunStyle {
  /** As in CSS. */
  font: string
  size: number
  color: string
  underline: boolean
  strike: boolean
  link: string | undefined
  /** In whole pixels, as browsers round them. */
  ascent: number
  descent: number
}

export function runStyle(
  text: StyledText,
  run: Omit<Run, 'text'>,
  palette: Palette,
  scale: number,
): RunStyle {
  const { family, ascent, descent } = fontOf(run.font ?? text.font, palette.fonts)
  const size = (run.size ?? text.size) * scale
  return {
    font: `${run.italic || text.italic ? 'italic ' : ''}${run.bold || text.bold ? 700 : 400} ${size}px ${family}`,
    size,
    color: run.color ? hexOf(run.color, palette.colors) : inkFor(text.color, text.fill, palette.colors),
    underline: Boolean(run.underline || text.underline || run.link),
    strike: Boolean(run.strike || text.strike),
    link: run.link,
    ascent: Math.round(ascent * size),
    descent: Math.round(descent * size),
  }
}

const BULLETS = ['•', '–']
/** In sizes of the paragraph's type. */
const INDENT = 1.3

function numeral(count: number, level: number): string {
  return level % 2 === 1 && count <= 26 ? `${String.fromCharCode(96 + count)})` : `${count}.`
}

function markersOf(body: RichText): (string | undefined)[] {
  let counts: number[] = []
  return body.map(({ list, level = 0 }) => {
    const count = (counts[level] ?? 0) + 1
    counts = counts.slice(0, list ? level : 0)
    if (list !== 'number') return list && BULLETS[level % BULLETS.length]
    counts[level] = count
    return numeral(count, level)
  })
}

export interface ParagraphStyle {
  /** The type that gives an empty line its height, and every line its least height. */
  strut: RunStyle
  align: TextBox['align']
  lineHeight: number
  spaceBefore: number
  indent: number
  /** It ends `gap` before the first line starts. */
  marker: { text: string; style: RunStyle; gap: number } | undefined
}

/** A paragraph whose runs are all smaller than its text's type is as tall as they are, and no taller. */
const strutSize = (text: StyledText, { runs }: Paragraph) =>
  runs.length > 0 ? Math.min(...runs.map(({ size = text.size }) => size)) : text.size

export function paragraphStyles(text: StyledText, palette: Palette, scale: number): ParagraphStyle[] {
  const markers = markersOf(text.body)
  return text.body.map((paragraph, at) => {
    const { runs, list, level = 0, align = text.align, lineHeight = text.lineHeight } = paragraph
    const size = runs.every((run) => run.size) ? strutSize(text, paragraph) : text.size
    const strut = runStyle(text, { size }, palette, scale)
    const marker = markers[at]
    const style = {
      ...runStyle(text, { size, color: runs[0]?.color }, palette, scale),
      underline: false,
      strike: false,
    }
    return {
      strut,
      align,
      lineHeight,
      spaceBefore: at > 0 ? text.spacing * text.size * scale : 0,
      indent: (level + (list ? 1 : 0)) * INDENT * strut.size,
      marker: marker === undefined ? undefined : { text: marker, style, gap: strut.size * 0.4 },
    }
  })
}

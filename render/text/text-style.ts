// How runs and paragraphs look. The canvas and the editor's DOM both take it from here.

import { hexOf } from '#schema/design/color.ts'
import { fontOf } from '#schema/design/fonts.ts'
import type { Palette } from '#schema/design/look.ts'
import type { Paragraph, Run } from '#schema/elements/text/rich-text.ts'
import type { StyledText, TextBox } from '#schema/elements/text/text-box.ts'
import { inkFor } from '../ink.ts'
import { EM, type FormulaPiece, WEIGHTS } from '../notation/formula.ts'
import type { Host } from '../painter.ts'
import { markersOf } from './markers.ts'
import type { ShownRun } from './shown-text.ts'

/** A superscript's or a subscript's size, and how far it is raised, in sizes of its run. They are PowerPoint's. */
export const SCRIPT = { size: 0.66, super: 0.3, sub: -0.25 }

/** A viewer draws no stroke thinner than a pixel, which would blot a formula smaller than this. */
const SMALL_PRINT = 14

export interface RunStyle {
  /** As in CSS. */
  font: string
  /** What it makes room for on its line. A script's font is smaller. */
  size: number
  /** Above the line's baseline. */
  rise: number
  color: string
  highlight: string | undefined
  underline: boolean
  strike: boolean
  link: string | undefined
  /** In whole pixels, as browsers round them. */
  ascent: number
  descent: number
  /** A formula in place of letters. `unit` takes its lengths to the slide's. */
  formula?: { piece: FormulaPiece; unit: number; weight: number }
  code?: boolean
}

export function runStyle(
  text: StyledText,
  run: Omit<ShownRun, 'text'>,
  palette: Palette,
  scale: number,
  /** A wider formula is made smaller, since it cannot be cut. */
  room = Number.POSITIVE_INFINITY,
): RunStyle {
  const { family, ascent, descent } = fontOf(run.font ?? text.font, palette.fonts)
  const size = (run.size ?? text.size) * scale
  const drawn = run.script ? size * SCRIPT.size : size
  const { formula, code } = run
  const [bold, italic] = [!code && (run.bold || text.bold), !code && (run.italic || text.italic)]
  return {
    font: `${italic ? 'italic ' : ''}${bold ? 700 : 400} ${drawn}px ${family}`,
    code,
    formula: formula && {
      piece: formula,
      unit: Math.min(drawn / EM, Math.max(1, room) / formula.width),
      weight: drawn < SMALL_PRINT ? 0 : WEIGHTS[bold ? 'bold' : 'regular'],
    },
    size,
    rise: run.script ? size * SCRIPT[run.script] : 0,
    color: run.color
      ? hexOf(run.color, palette.colors)
      : inkFor(text.color, run.highlight ?? text.fill, palette.colors),
    highlight: run.highlight && hexOf(run.highlight, palette.colors),
    underline: Boolean(run.underline || text.underline || run.link),
    strike: Boolean(run.strike || text.strike),
    link: run.link,
    ascent: Math.round(ascent * size),
    descent: Math.round(descent * size),
  }
}

/** One level of a list, in sizes of the paragraph's type. */
export const INDENT = 1.3
/** Between a marker and its text, where the paragraph does not place the marker. */
const MARKER_GAP = 0.4

export interface ParagraphStyle {
  /** The type that gives an empty line its height, and every line its least height. */
  strut: RunStyle
  align: TextBox['align']
  lineHeight: number
  spaceBefore: number
  indent: number
  firstLine: number | undefined
  marker: { text: string; style: RunStyle } | undefined
  wrap: boolean
  tabSize: number | undefined
}

/** A line break has no style of its own in the document. */
const letteredRuns = ({ runs }: Paragraph) => runs.filter(({ text }) => /[^\n]/.test(text))

/** A paragraph whose runs all have a size, or all a font, is as tall as they make it, whatever its text's type. */
export function strutOf(paragraph: Paragraph): Pick<Run, 'size' | 'font'> {
  const runs = letteredRuns(paragraph)
  if (runs.length === 0) return { size: paragraph.size }
  return {
    size: Math.min(...runs.map(({ size = 0 }) => size)) || undefined,
    font: runs.every(({ font }) => font) ? runs[0]?.font : undefined,
  }
}

/** An imported marker takes after its first run, as in PowerPoint. */
function markerRun(paragraph: Paragraph): Omit<Run, 'text'> {
  const [first] = letteredRuns(paragraph)
  const color = paragraph.markerColor ?? first?.color
  if (!first || paragraph.firstLine === undefined) return { ...strutOf(paragraph), color }
  const { size, font, bold, italic } = first
  return { size, font, color, ...(paragraph.list === 'number' && { bold, italic }) }
}

export function paragraphStyles(text: StyledText, palette: Palette, scale: number): ParagraphStyle[] {
  const markers = markersOf(text.body)
  return text.body.map((paragraph, at) => {
    const { list, level = 0, align = text.align, lineHeight = text.lineHeight, firstLine } = paragraph
    const strut = runStyle(text, strutOf(paragraph), palette, scale)
    const indent =
      paragraph.indent === undefined
        ? (level + (list ? 1 : 0)) * INDENT * strut.size
        : paragraph.indent * scale
    const marker = markers[at]
    const plain = { ...text, underline: false, strike: false }
    return {
      strut,
      align,
      lineHeight,
      spaceBefore: at > 0 ? (paragraph.spaceBefore ?? text.spacing * text.size) * scale : 0,
      indent,
      // Nothing hangs over the text's left edge.
      firstLine: firstLine === undefined ? undefined : Math.max(firstLine * scale, -indent),
      marker: marker
        ? { text: marker, style: runStyle(plain, markerRun(paragraph), palette, scale) }
        : undefined,
      wrap: text.wrap ?? true,
      tabSize: text.tabSize ? text.tabSize * scale : undefined,
    }
  })
}

/** The first line's text starts `shift` after the indent, and its marker `lead` before that text. */
export function openingOf(host: Host, { marker, firstLine, strut }: ParagraphStyle) {
  if (!marker) return { shift: firstLine ?? 0, lead: 0 }
  const width = host.measure(marker.text, marker.style.font)
  if (firstLine === undefined) return { shift: 0, lead: width + strut.size * MARKER_GAP }
  const shift = Math.max(0, firstLine + width)
  return { shift, lead: shift - firstLine }
}

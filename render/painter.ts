import type { Palette } from '#schema/design/look.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import type { Box, Size } from '#schema/elements/frame.ts'
import type { CellRef } from '#schema/elements/grid.ts'
import type { StyledText } from '#schema/elements/text/text-box.ts'
import type { Language } from '#schema/language.ts'
import type { Engines } from './notation/engines.ts'

/** What a browser's canvas and a server's have in common. */
export type Context = Omit<CanvasRenderingContext2D, 'canvas'>

export interface Picture extends Size {
  source: CanvasImageSource
}

/** What painting needs from the browser or the server that does it. */
export interface Host extends Engines {
  /** The width of a text in a CSS font. */
  measure(text: string, font: string): number
  /** Nothing, while the picture is not at hand. */
  picture(fileId: string): Picture | undefined
  /** From SVG path data. */
  path(data: string): Path2D
  language: Language
  /** Layouts, by the text or the cells that they are of. A new one is needed when a font or an engine arrives. */
  layouts: WeakMap<object, Map<string, unknown>>
  /** What an empty text invites the author to type. Only an editor has it, and shows empty places. */
  hint?(element: SlideElement): string
}

export interface Setting {
  host: Host
  palette: Palette
}

export interface Brush extends Setting {
  context: Context
  /** An editor shows the element's text in the DOM, or one cell's, so it is left out. */
  editing?: { cell: CellRef | null }
}

/** A part of an element that leads somewhere, in the element's own coordinates. */
interface Hotspot {
  box: Box
  href: string
  text: string
}

/** How one kind of element is drawn. The origin is the top left corner of its frame, and its axes turn with it. */
export interface Painter<Element> {
  /** What lies between the element's fill and its border. */
  paint(brush: Brush, element: Element): void
  /** Adds its outline in this box to the path. Without it, or if it says false, the outline is the frame with its corners rounded. */
  trace?(context: Context, element: Element, box: Box): boolean
  /** Says true if it has drawn the outer shadow, the fill and the border itself. */
  paintBody?(brush: Brush, element: Element): boolean
  /** Its content is cut to its outline. */
  clipped?: true
  /** It has no inside, and draws its own border and shadow. */
  open?: true
  /** How tall its content makes it, at the least. */
  height?(setting: Setting, element: Element): number
  /** Its text, or that of its cell at `[row, column]`, for placing a caret. */
  textAt?(setting: Setting, element: Element, path: number[]): { text: StyledText; area: Box } | undefined
  hotspots?(setting: Setting, element: Element): Hotspot[]
}

/** Several, because a text is laid out for a thumbnail and for the editor, and at each step of a resize. */
const LAYOUTS_KEPT = 8

/** Lays `content` out once for as long as `inputs` stay the same, so that moving an element measures nothing. */
export function remember<Layout>(
  { layouts }: Host,
  content: object,
  inputs: unknown[],
  layOut: () => Layout,
): Layout {
  const key = JSON.stringify(inputs)
  const known = layouts.get(content) ?? new Map<string, unknown>()
  layouts.set(content, known)
  if (!known.has(key)) {
    if (known.size >= LAYOUTS_KEPT) known.clear()
    known.set(key, layOut())
  }
  return known.get(key) as Layout
}

export const ownBox = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height })

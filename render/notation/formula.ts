// A typeset formula as plain data, which a canvas and the DOM both draw.
import type { Box } from '#schema/elements/frame.ts'

/** Marks have this many units to the size of the text around them. */
export const EM = 870

export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number]

interface Placed {
  matrix: Matrix
  /** Where the author chose one. */
  color?: string
  /** In the piece's own coordinates. */
  clip?: Box
}

export type Mark = Placed &
  (
    | { kind: 'fill'; path: string }
    | { kind: 'stroke'; path: string; thickness: number }
    /** Letters that the font of formulas lacks, such as Cyrillic. They are stretched to `width`. */
    | { kind: 'text'; text: string; width: number; italic: boolean; bold: boolean }
  )

/** A formula, or a piece of a long one. Its origin is where its baseline starts, and `y` runs down. */
export interface FormulaPiece {
  width: number
  ascent: number
  descent: number
  marks: Mark[]
}

export type Fault = { fault: 'syntax' | 'size' } | { fault: 'command'; command: string }

/** A line may break between two pieces. */
export type Formula = { pieces: FormulaPiece[] } | Fault

export const fontOfMark = ({ italic, bold }: { italic: boolean; bold: boolean }): string =>
  `${italic ? 'italic ' : ''}${bold ? 700 : 400} 1000px Tinos, serif`

/** TeX's hairlines vanish on a projector, so outlines are stroked, and more so in bold text. */
export const WEIGHTS = { regular: 10, bold: 24 }

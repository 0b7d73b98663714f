import { LIMITS } from '#schema/plans/limits.ts'
import { type Page, shownAt } from '../../../import/pdf/document.ts'
import { characterAt, glyphMatrix } from '../../../import/pdf/page-text.ts'
import { withSymbols } from '../../../import/slides/symbol-text.ts'
import { plainLine, raised } from '../plain-lines.ts'

/** In points, from the top left corner of the page as it is shown. */
export interface Line {
  text: string
  /** Of most of its type. */
  size: number
  left: number
  right: number
  baseline: number
}

export interface PageLines {
  height: number
  lines: Line[]
}

interface Glyph {
  character: string
  /** In the page's own coordinates. */
  x: number
  y: number
  size: number
}

const SPACE: Glyph = { character: ' ', x: 0, y: 0, size: 0 }
/** Of a line's type: a superscript is smaller than this, and is lifted by more than that. */
const [SCRIPT_SIZE, SCRIPT_RISE] = [0.85, 0.2]
/** Of a letter, to its size. */
const USUAL_WIDTH = 0.5

function glyphAt(page: Page, index: number, character: string): Glyph {
  const { call, memory, scratch, text } = page
  const { c, d } = glyphMatrix(page, index)
  call('FPDFText_GetCharOrigin', text, index, scratch, scratch + 8)
  const origin = memory(scratch)
  return { character, x: origin.readDoubleLE(0), y: origin.readDoubleLE(8), size: Math.hypot(c, d) }
}

function lineOf(page: Page, glyphs: Glyph[]): Line[] {
  const inked = glyphs.filter(({ size }) => size > 0)
  const usual = inked.toSorted((one, other) => one.size - other.size)[inked.length >> 1]
  if (!usual) return []
  const { size } = usual
  const shown = (glyph: Glyph) => shownAt(page, glyph, page.size)
  const baseline = shown(usual).y
  const isRaised = (glyph: Glyph) =>
    glyph.size > 0 && glyph.size < size * SCRIPT_SIZE && baseline - shown(glyph).y > size * SCRIPT_RISE
  let [letters, script] = ['', '']
  for (const glyph of [...glyphs, SPACE]) {
    if (isRaised(glyph)) script += glyph.character
    else [letters, script] = [letters + (script && raised(script)) + glyph.character, '']
  }
  const text = plainLine(withSymbols(letters.trimEnd().replace(/\u00ad$/, '-')))
  const ends = [inked[0], inked.at(-1)].map((glyph) => shown(glyph ?? usual).x)
  const [left, right] = [Math.min(...ends), Math.max(...ends) + size * USUAL_WIDTH]
  return text ? [{ text, size, left, right, baseline }] : []
}

/** PDFium also ends a line where a superscript or a subscript does. */
function goesOn(last: Glyph | undefined, next: Glyph): boolean {
  if (!last || last.size === next.size) return false
  const size = Math.max(last.size, next.size)
  return Math.abs(next.y - last.y) < size * 0.7 && next.x > last.x && next.x - last.x < size * 1.5
}

/** In the order in which the file draws them, which is nearly always that of reading. */
export function pageLines(page: Page): PageLines {
  const count = Math.min(page.call('FPDFText_CountChars', page.text), 2 * LIMITS.materialLength)
  const rows: Glyph[][] = [[]]
  let [last, isEnded]: [Glyph | undefined, boolean] = [undefined, false]
  for (let index = 0; index < count; index++) {
    const character = characterAt(page, index)
    if (/[\r\n]/.test(character)) isEnded = true
    else if (/\s/.test(character)) rows.at(-1)?.push(SPACE)
    else {
      const glyph = glyphAt(page, index, character)
      if (isEnded && !goesOn(last, glyph)) rows.push([])
      else if (isEnded && last && glyph.x - last.x > last.size * 0.8) rows.at(-1)?.push(SPACE)
      rows.at(-1)?.push(glyph)
      last = glyph
      // PDFium puts no line end after a hyphen that ends a line.
      isEnded = character === '-' && page.call('FPDFText_IsHyphen', page.text, index) === 1
    }
  }
  return { height: page.size.height, lines: rows.flatMap((row) => lineOf(page, row)) }
}

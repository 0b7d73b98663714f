// A font that has a box for every character, so that the machine's own fonts are never asked for one.
import { createCanvas, GlobalFonts } from '@napi-rs/canvas'
import { oneShapeFont } from './one-shape-font.ts'

export const LAST_RESORT = 'Missing'

GlobalFonts.register(
  oneShapeFont({ name: LAST_RESORT, boxed: true, groups: [[0, 0x10ffff, 1]] }),
  LAST_RESORT,
)

const ruler = createCanvas(1, 1).getContext('2d')

function extentOf(character: string, families: string): string {
  ruler.font = `100px ${families}`
  const { width, actualBoundingBoxLeft, actualBoundingBoxAscent } = ruler.measureText(character)
  return `${width} ${actualBoundingBoxLeft} ${actualBoundingBoxAscent}`
}

export const hasGlyph = (family: string, character: string): boolean =>
  extentOf(character, `${family}, ${LAST_RESORT}`) !== extentOf(character, LAST_RESORT)

// Text that can be copied from a PDF but is not seen, as under a scanned page. Its font reaches each blank glyph
// from two characters: a private one, which is drawn and never joins its neighbours, and the real one, which
// Skia writes down as the glyph's meaning because it is the lower.
import { GlobalFonts } from '@napi-rs/canvas'
import { type Group, oneShapeFont } from './one-shape-font.ts'

export const UNSEEN = 'Unseen'

/** All that emoji are made of. */
const REAL: Group[] = [
  [0x23, 0x3299, 1],
  [0xfe0f, 0xfe0f, 0x3300],
  [0x1f000, 0x1faff, 0x3400],
  [0xe0020, 0xe007f, 0x4000],
]
const FIRST_PRIVATE = 0x100000

GlobalFonts.register(
  oneShapeFont({
    name: UNSEEN,
    boxed: false,
    groups: [...REAL, [FIRST_PRIVATE + 1, FIRST_PRIVATE + 0x4060, 1]],
  }),
  UNSEEN,
)

export const isUnseen = (character: string): boolean => (character.codePointAt(0) ?? 0) > FIRST_PRIVATE

export function unseen(emoji: string): string {
  const codes = Array.from(emoji, (character) => character.codePointAt(0) ?? 0).flatMap((code) =>
    REAL.flatMap(([from, to, glyph]) =>
      code >= from && code <= to ? [FIRST_PRIVATE + glyph + code - from] : [],
    ),
  )
  return String.fromCodePoint(...codes)
}

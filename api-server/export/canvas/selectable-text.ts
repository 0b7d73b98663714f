// Skia tells a PDF's reader what a glyph says only if the font maps one character to it. A ligature or a
// contextual form says nothing: "nation" in Carlito would be copied as "na on", and "12:30" in Inter as "1230".
import type { Context } from '#render/painter.ts'

const ONE_GLYPH_EACH = '"liga" 0, "clig" 0, "calt" 0, "locl" 0'

/** Makes a page draw each character as its own glyph, in no more room than the text was measured to take. */
export function withSelectableText(context: Context): Context {
  const plain =
    (draw: Context['fillText']): Context['fillText'] =>
    (text, x, y, room = Number.POSITIVE_INFINITY) => {
      const { width } = context.measureText(text)
      Object.assign(context, { fontFeatureSettings: ONE_GLYPH_EACH })
      draw(text, x, y, Math.min(room, width + 0.01))
      Object.assign(context, { fontFeatureSettings: 'normal' })
    }
  return Object.assign(context, { fillText: plain(context.fillText), strokeText: plain(context.strokeText) })
}

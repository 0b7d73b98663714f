// Skia tells a PDF's reader what a glyph says only if the font maps one character to it. A ligature or a
// contextual form says nothing: "nation" in Carlito would be copied as "na on", and "12:30" in Inter as "1230".
import type { Context } from '#render/painter.ts'
import { unseen } from './unseen.ts'

const ONE_GLYPH_EACH = '"liga" 0, "clig" 0, "calt" 0, "locl" 0'

const [JOINER, IN_COLOR] = ['\u200d', '\ufe0f']
/** A flag, a keycap, or a pictograph with what modifies it. */
const SEQUENCE =
  /(\p{RI}{2}|[#*\d]\ufe0f?\u20e3|\p{ExtPict}(?:\p{EMod}|\ufe0f|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})+)/u
/** A line with these is not drawn from left to right, and so is not cut up. */
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u
const SHARES = { left: 0, start: 0, center: 0.5, right: 1, end: 1 }
/** Readers skip text that has no width at all. */
const SLIVER = 0.1

/** What is shown, and the characters that are written unseen over it, or just after it. */
interface Stretch {
  shown: string
  over?: string
  after?: string
}

/** An emoji of several characters has to stay a ligature. The font shows some as their parts. */
function stretchesOf(context: Context, emoji: string): Stretch[] {
  const [base = '', ...rest] = emoji
  if (rest.length === 0 || rest.join('') === IN_COLOR)
    return [{ shown: emoji, after: emoji.slice(base.length) }]
  if (context.measureText(emoji).width < 1.5 * context.measureText('😀').width)
    return [{ shown: emoji, over: emoji }]
  if (!emoji.includes(JOINER)) return [{ shown: emoji }]
  return emoji
    .split(JOINER)
    .flatMap((part, at) => [...(at > 0 ? [{ shown: '', after: JOINER }] : []), ...stretchesOf(context, part)])
}

/** Makes a page draw each character as its own glyph, in no more room than the text was measured to take. */
export function withSelectableText(context: Context): Context {
  const plain =
    (draw: Context['fillText']): Context['fillText'] =>
    (text, x, y, room = Number.POSITIVE_INFINITY) => {
      const parts = RIGHT_TO_LEFT.test(text) ? [text] : String(text).split(SEQUENCE)
      const stretches = parts
        .flatMap((part, at): Stretch[] => (at % 2 === 0 ? [{ shown: part }] : stretchesOf(context, part)))
        .map((stretch) => ({ ...stretch, width: context.measureText(stretch.shown).width }))
      const whole = stretches.reduce((sum, { width }) => sum + width, 0)
      const squeeze = whole > room ? room / whole : 1
      const { textAlign } = context
      let left = x - whole * squeeze * SHARES[textAlign]
      Object.assign(context, { fontFeatureSettings: ONE_GLYPH_EACH, textAlign: 'left' })
      for (const { shown, over, after, width } of stretches) {
        if (shown) draw(shown, left, y, width * squeeze + 0.01)
        if (over) draw(unseen(over), left, y, width * squeeze)
        left += width * squeeze
        if (after) draw(unseen(after), left, y, SLIVER)
      }
      Object.assign(context, { fontFeatureSettings: 'normal', textAlign })
    }
  return Object.assign(context, { fillText: plain(context.fillText), strokeText: plain(context.strokeText) })
}

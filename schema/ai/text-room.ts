// How much text a box holds, estimated without fonts. What is still too long shrinks when it is drawn.

import type { Size } from '../elements/frame.ts'

/** A letter's width as a share of the type's size, with what is lost at the ends of lines. It suits Russian. */
const LETTER = 0.62
const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Extended_Pictographic}]/gu

export interface Room {
  lines: number
  perLine: number
}

export const roomIn = ({ width, height }: Size, fontSize: number, lineHeight = 1.3): Room => ({
  lines: Math.max(1, Math.floor(height / (fontSize * lineHeight))),
  perLine: Math.max(1, Math.floor(width / (fontSize * LETTER))),
})

/** In letters' widths. */
export const lengthOf = (text: string): number => [...text].length + (text.match(WIDE)?.length ?? 0)

export const linesOf = (paragraphs: readonly string[], { perLine }: Room): number =>
  paragraphs.reduce((sum, paragraph) => sum + Math.max(1, Math.ceil(lengthOf(paragraph) / perLine)), 0)

/** Its whole sentences that fit; failing that its words, or its letters, and an ellipsis. */
export function cutTo(text: string, max: number): string {
  if (lengthOf(text) <= max) return text
  for (const granularity of ['sentence', 'word', 'grapheme'] as const) {
    let kept = ''
    for (const { segment } of new Intl.Segmenter('und', { granularity }).segment(text.slice(0, 4 * max))) {
      if (lengthOf(kept + segment.trimEnd()) >= max) break
      kept += segment
    }
    if (lengthOf(kept) < max / 3) continue
    return granularity === 'sentence' ? kept.trim() : `${kept.replace(/[\s,;:.(«—–-]+$/, '')}…`
  }
  return '…'
}

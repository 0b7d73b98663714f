import type { Frame } from '#schema/elements/frame.ts'

export const LINE_HEIGHT = 1.2
const SMALLEST_SIZE = 12

/** The width of a text at a font size. */
export type Measure = (text: string, size: number) => number

function wrapParagraph(paragraph: string, fits: (text: string) => boolean): string[] {
  const lines: string[] = []
  let line = ''
  for (const word of paragraph.split(/[ \t]+/)) {
    const longer = line === '' ? word : `${line} ${word}`
    if (fits(longer)) {
      line = longer
      continue
    }
    if (line !== '') lines.push(line)
    line = ''
    // A word that is wider than the frame, or a script without spaces, breaks between characters.
    for (const piece of fits(word) ? [word] : word) {
      if (line !== '' && !fits(line + piece)) {
        lines.push(line)
        line = ''
      }
      line += piece
    }
  }
  return [...lines, line]
}

/** Wraps a text at the largest size, up to `largest`, at which it fits the frame. */
export function layOutText(text: string, frame: Frame, largest: number, measure: Measure) {
  for (let size = largest; ; size = Math.max(SMALLEST_SIZE, Math.floor(size * 0.88))) {
    const fits = (line: string) => measure(line, size) <= frame.width
    const lines = text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, fits))
    const room = Math.floor(frame.height / (size * LINE_HEIGHT))
    if (lines.length <= room || size <= SMALLEST_SIZE) return { size, lines: lines.slice(0, room) }
  }
}

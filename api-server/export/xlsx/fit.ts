// A program that opens a workbook may not fit its rows to their texts, so their heights are estimated here.
import type { Value } from './sheet.ts'

export const LINE_POINTS = 15
/** Excel's tallest row is 409 points. */
const MOST_LINES = 27
/** What a cell's indent and edges take of its column, in characters. */
const PADDING = 2
/** Ideographs and emoji take the room of two digits. */
const WIDE = /[\u2e80-\ud7ff\uff00-\uff60]|\p{Emoji_Presentation}/gu
/** Words do not fill their lines. */
const FILL = 0.88

/** In the width of a digit, which is how a column is measured. */
const lengthOf = (text: string): number => text.replace(WIDE, '00').length

export function linesOf(value: Value, width: number): number {
  const room = width - PADDING
  if (typeof value !== 'string' || (value.length * 2 <= room && !value.includes('\n'))) return 1
  let lines = 0
  for (const line of value.split('\n')) {
    const length = lengthOf(line)
    lines += length <= room ? 1 : Math.ceil(length / (room * FILL))
  }
  return Math.min(MOST_LINES, lines)
}

/** Of a column in which these texts take one line each, but for those that are too long. */
export const widthFor = (texts: readonly string[], least: number, most: number): number =>
  Math.min(
    most,
    texts.reduce((width, text) => Math.max(width, lengthOf(text) + PADDING + 1), least),
  )

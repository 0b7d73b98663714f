// Running heads and page numbers, at the top or at the foot. They are known by coming again at the same height.
import type { Line, PageLines } from './page-lines.ts'

/** Of a page's height, at each end. */
const MARGIN = 0.2
/** In sizes of the type, from a running row to the next. */
const GAP = 1.6
/** Of a page's height. So near the edge a head needs no gap, if it is words and not a table's row of numbers. */
const EDGE = 0.1
const WORDED = /^(?=.*\p{L}{3})\D*(\d+\D*)?$/u
/** How many rows at each end may be running ones. */
const ROWS = 2
/** In points. */
const SAME_HEIGHT = 2
/** Of the body's type. A larger line is a heading, even if it comes again: "Exercise 2". */
const LARGEST = 1.15
const ROMAN = '(?=[ivxl])l?x{0,3}(?:ix|iv|v?i{0,3})'
const PAGE_NUMBER = new RegExp(
  `^[-–—[( ]*((page|p\\.|стр\\.?|страница) ?)?(\\p{Nd}{1,4}|${ROMAN})( ?(/|of|из) ?\\d+)?[-–—\\]) ]*$`,
  'iu',
)

const isLevel = (one: Line, other: Line) => Math.abs(one.baseline - other.baseline) <= SAME_HEIGHT
const wordingOf = ({ text }: Line) => text.replace(/[\p{Nd}\s]/gu, '')

function bodySizeOf(pages: PageLines[]): number {
  const lengths = new Map<number, number>()
  for (const { size, text } of pages.flatMap(({ lines }) => lines))
    lengths.set(Math.round(size), (lengths.get(Math.round(size)) ?? 0) + text.length)
  return [...lengths].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 0
}

/** A page's first rows, from one end inwards, as far as a gap parts them from the rest. */
function rowsAtEnd({ lines, height }: PageLines, end: 'top' | 'foot'): Line[][] {
  const depthOf = ({ baseline }: Line) => (end === 'top' ? baseline : height - baseline)
  const rows: Line[][] = []
  let parted = 0
  let last: Line | undefined
  for (const line of lines.toSorted((one, other) => depthOf(one) - depthOf(other))) {
    if (!last || !isLevel(last, line)) {
      const isAtEdge = last && rows.length === 1 && depthOf(last) < height * EDGE && WORDED.test(last.text)
      if (isAtEdge || (last && depthOf(line) - depthOf(last) > last.size * GAP)) parted = rows.length
      if (rows.length === ROWS || depthOf(line) > height * MARGIN) return rows.slice(0, parted)
      rows.push([])
    }
    rows.at(-1)?.push(line)
    last = line
  }
  return rows
}

/** Of one row of many pages. */
function runningAmong(rows: Line[][]): Line[] {
  const lines = rows.flat()
  const repeats = (line: Line, at: number) =>
    PAGE_NUMBER.test(line.text) ||
    // Heads alternate between left and right pages, and change with the chapter.
    [-2, -1, 1, 2].some((step) =>
      rows[at + step]?.some((other) => isLevel(line, other) && wordingOf(line) === wordingOf(other)),
    )
  const repeated = new Set(rows.flatMap((row, at) => row.filter((line) => repeats(line, at))))
  const byHeight = new Map<number, Line[]>()
  for (const line of lines) {
    const height = Math.round(line.baseline / SAME_HEIGHT)
    byHeight.set(height, byHeight.get(height) ?? [])
    byHeight.get(height)?.push(line)
  }
  // A short chapter's head comes once, where the others do. And a body's first line may repeat by chance.
  return [...byHeight.values()].flatMap((level) =>
    level.filter((line) => repeated.has(line)).length * 2 > level.length ? level : [],
  )
}

export function withoutRunningHeads(pages: PageLines[]): Line[][] {
  const largest = bodySizeOf(pages) * LARGEST
  const running = new Set<Line>()
  for (const end of ['top', 'foot'] as const) {
    const ends = pages.map((page) => rowsAtEnd(page, end))
    for (let row = 0; row < ROWS; row++) {
      // Only behind a row that was a running one itself.
      const rows = ends.map((each) =>
        each[row - 1]?.some((line) => !running.has(line)) ? [] : (each[row] ?? []),
      )
      for (const line of runningAmong(rows))
        if (line.size <= largest || (end === 'foot' && PAGE_NUMBER.test(line.text))) running.add(line)
    }
  }
  return pages.map(({ lines }) => lines.filter((line) => !running.has(line)))
}

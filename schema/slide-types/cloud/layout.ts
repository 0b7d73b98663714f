// Places words on a spiral, the most frequent in the middle. The cloud has no edge to fall off: it is scaled to
// its box afterwards, so every word appears. The same words give the same picture on every screen.
import type { Box } from '../../elements/frame.ts'
import type { Word } from '../typed.ts'

const SIZE = { least: 30, most: 100 }
const LINE_HEIGHT = 1.08
/** A few words must not be blown up to fill a screen. */
const LEAST_HEIGHT = 300

export interface PlacedWord extends Word, Box {
  size: number
}

/** `x` and `y` are a word's middle. `widthOf` measures a text at size 1, and `aspect` is width over height. */
export function layOutCloud(
  words: readonly Word[],
  widthOf: (text: string) => number,
  aspect: number,
): { placed: PlacedWord[]; bounds: Box } {
  const most = Math.max(...words.map(({ count }) => count))
  const placed: PlacedWord[] = []
  for (const word of words) {
    const size =
      SIZE.least + (SIZE.most - SIZE.least) * (most === 1 ? 0.45 : Math.sqrt((word.count - 1) / (most - 1)))
    const box = { x: 0, y: 0, width: (widthOf(word.text) + 0.45) * size, height: LINE_HEIGHT * size }
    const hits = (other: Box) =>
      Math.abs(box.x - other.x) < (box.width + other.width) / 2 &&
      Math.abs(box.y - other.y) < (box.height + other.height) / 2
    let obstacle = placed[0]
    for (let angle = 0; obstacle; angle += 0.2) {
      box.x = aspect * 1.6 * angle * Math.cos(angle + placed.length)
      box.y = 1.6 * angle * Math.sin(angle + placed.length)
      // The word that was in the way most often still is.
      if (!hits(obstacle)) obstacle = placed.find(hits)
    }
    placed.push({ ...word, ...box, size })
  }

  const span = (at: 'x' | 'y', length: 'width' | 'height', least: number) => {
    const ends = placed.flatMap((word) => [word[at] - word[length] / 2, word[at] + word[length] / 2])
    const [from, to] = [Math.min(0, ...ends), Math.max(0, ...ends)]
    const whole = Math.max(least, to - from)
    return [(from + to - whole) / 2, whole] as const
  }
  const [[x, width], [y, height]] = [
    span('x', 'width', LEAST_HEIGHT * aspect),
    span('y', 'height', LEAST_HEIGHT),
  ]
  return { placed, bounds: { x, y, width, height } }
}

import { layOutCloud } from '#schema/slide-types/cloud/layout.ts'
import type { Word } from '#schema/slide-types/typed.ts'
import { shortened } from '#schema/text.ts'
import { COLORS } from '../../../report-colors.ts'
import type { Block, Desk } from '../pages.ts'
import { INDENT } from './bars.ts'

const ASPECT = 2.8
const INKS = [COLORS.accent, COLORS.ink, '#382ea6', COLORS.muted, '#6c61e8']
/** One long entry would shrink all the others. */
export const WORD_LENGTH = 32
/** The most that the layout's largest word takes, in points. */
const LARGEST = 30

export function cloud({ measure, write, width }: Desk, words: readonly Word[]): Block {
  const short = words.map(({ text, count }) => ({ text: shortened(text, WORD_LENGTH), count }))
  const { placed, bounds } = layOutCloud(short, (text) => measure(text, { size: 1, bold: true }), ASPECT)
  const scale = Math.min(
    (width - INDENT) / bounds.width,
    LARGEST / Math.max(...placed.map(({ size }) => size)),
  )
  // The layout leaves a screen's worth of room around a few words.
  const top = Math.min(...placed.map(({ y, height }) => y - height / 2))
  const bottom = Math.max(...placed.map(({ y, height }) => y + height / 2))
  return {
    gap: 8,
    height: (bottom - top) * scale + 4,
    draw(context, y) {
      for (const [at, word] of placed.entries()) {
        const type = {
          size: word.size * scale,
          bold: true,
          color: INKS[at % INKS.length],
          align: 'center',
        } as const
        const x = (width + INDENT) / 2 + (word.x - bounds.x - bounds.width / 2) * scale
        write(context, word.text, type, x, y + (word.y - top) * scale)
      }
    },
  }
}

import { answerMark } from '../../design/answers.ts'
import type { Palette } from '../../design/look.ts'
import type { SlideElement } from '../../elements/element.ts'
import { inset } from '../../elements/frame.ts'
import type { AskingSettings } from '../asking.ts'
import type { SlideContent } from '../slide-type.ts'
import { answerTile, cellsOf, stillPicture, stillPrompt, stillText, stillTick, stillTile } from '../still.ts'

const MARK = 40

export function choiceStill(
  slide: SlideContent<AskingSettings>,
  palette: Palette,
  keyed = false,
): SlideElement[] {
  const isMarked = keyed && slide.options.some(({ correct }) => correct)
  const { prompt, rest } = stillPrompt(slide)
  const tiles = cellsOf(rest, slide.options, 2).flatMap(
    ({ item: { text, picture, correct }, box }, index) => {
      const { x, y, width, height } = box
      const hue = isMarked && !correct ? undefined : index
      const { ink = 'text' } = palette.answers[hue ?? -1] ?? {}
      const { outline } = answerMark(index)
      const mark = { x: x + 30, y: y + (height - MARK) / 2, width: MARK, height: MARK }
      const side = picture ? Math.min(height, width / 2) : 0
      return [
        answerTile(box, hue, palette),
        stillTile(mark, ink, { shape: outline === 'square' ? 'rectangle' : outline, radius: [0, 0, 0, 0] }),
        ...(picture ? [stillPicture(picture, inset({ x: x + 84, y, width: side, height }, 8))] : []),
        stillText(text, inset({ x: x + 84 + side, y, width: width - 92 - side, height }, 10), {
          color: ink,
          size: 44,
        }),
        ...(isMarked && correct ? [stillTick(box)] : []),
      ]
    },
  )
  return [...prompt, ...tiles]
}

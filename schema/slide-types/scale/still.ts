import type { Palette } from '../../design/look.ts'
import type { SlideElement } from '../../elements/element.ts'
import type { AskingSettings } from '../asking.ts'
import type { SlideContent } from '../slide-type.ts'
import { answerTile, cellsOf, stillPrompt, stillText } from '../still.ts'
import { type Ends, pointsOf } from './ratings.ts'

const LABELS = 44
const TALLEST = 130
const GAP = 8

export function scaleStill(
  slide: SlideContent<AskingSettings & Ends>,
  statements: readonly string[],
  palette: Palette,
): SlideElement[] {
  const { prompt, rest } = stillPrompt(slide, statements.length > 2 ? 'long' : 'short')
  const points = pointsOf(slide.settings)
  const side = statements[0] ? 440 : 0
  const [x, width] = [rest.x + side, rest.width - side]
  const step = (width + GAP) / points.length
  const height = Math.min(rest.height - LABELS, statements.length * TALLEST)
  const list = { ...rest, y: rest.y + (rest.height - LABELS - height) / 2, height }
  const rows = cellsOf(list, statements, 1).flatMap(({ item, box }, index) => [
    ...(item ? [stillText(item, { ...box, width: side - 20 }, { size: 32 })] : []),
    ...points.flatMap((point, at) => {
      const tile = { ...box, x: x + at * step, width: step - GAP }
      const color = palette.answers[index]?.ink ?? 'text'
      return [
        answerTile(tile, index, palette),
        stillText(String(point), tile, { color, size: 36, align: 'center' }),
      ]
    }),
  ])
  const under = { x, y: list.y + height + GAP, width: width / 2 - GAP, height: LABELS - GAP }
  const { lowLabel, highLabel } = slide.settings
  const style = { size: 26, bold: false, color: 'muted' } as const
  return [
    ...prompt,
    ...rows,
    ...(lowLabel ? [stillText(lowLabel, under, style)] : []),
    ...(highLabel
      ? [stillText(highLabel, { ...under, x: x + width / 2 + GAP }, { ...style, align: 'right' })]
      : []),
  ]
}

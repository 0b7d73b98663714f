import { answerMark } from '../../design/answers.ts'
import { withAlpha } from '../../design/color.ts'
import type { Palette } from '../../design/look.ts'
import type { SlideElement } from '../../elements/element.ts'
import { type Box, inset } from '../../elements/frame.ts'
import type { SlideContent } from '../slide-type.ts'
import { stillText, stillTile, stillTitle } from '../still.ts'

const TITLE: Box = { x: 80, y: 48, width: 1120, height: 264 }
const OPTIONS: Box = { x: 56, y: 344, width: 1168, height: 328 }
const GAP = 20
const MARK = 40

export function choiceStill(
  { title, options }: SlideContent<unknown>,
  { answers, colors }: Palette,
): SlideElement[] {
  const rows = Math.ceil(options.length / 2)
  const half = (OPTIONS.width - GAP) / 2
  const height = (OPTIONS.height - GAP * (rows - 1)) / rows
  // A white tile needs an edge on a white slide.
  const border = { color: withAlpha(colors.text, 0.16), width: 2, style: 'solid' } as const
  const tiles = options.flatMap((option, index) => {
    const { fill = 'surface', ink = 'text' } = answers[index] ?? {}
    const { outline } = answerMark(index)
    const isAloneInRow = index % 2 === 0 && index === options.length - 1
    const width = isAloneInRow ? OPTIONS.width : half
    const x = OPTIONS.x + (index % 2) * (half + GAP)
    const y = OPTIONS.y + Math.floor(index / 2) * (height + GAP)
    const mark = { x: x + 30, y: y + (height - MARK) / 2, width: MARK, height: MARK }
    const label = inset({ x: x + 84, y, width: width - 92, height }, 10)
    return [
      stillTile({ x, y, width, height }, fill, { border }),
      stillTile(mark, ink, { shape: outline === 'square' ? 'rectangle' : outline, radius: [0, 0, 0, 0] }),
      stillText(option.text, label, { color: ink, size: 44 }),
    ]
  })
  return [stillTitle(title, TITLE), ...tiles]
}

import { answerStyle } from '../../deck/theme.ts'
import type { SlideElement } from '../../elements/element.ts'
import { type Frame, inset } from '../../elements/frame.ts'
import { shapeElement } from '../../elements/shape/shape.ts'
import { textElement } from '../../elements/text/text.ts'
import type { SlideContent } from '../slide-type.ts'
import { stillTitle } from '../still-title.ts'

const TITLE: Frame = { x: 80, y: 48, width: 1120, height: 264 }
const OPTIONS: Frame = { x: 56, y: 344, width: 1168, height: 328 }
const GAP = 20
const MARK = 44

export function choiceStill({ title, options }: SlideContent<unknown>): SlideElement[] {
  const rows = Math.ceil(options.length / 2)
  const half = (OPTIONS.width - GAP) / 2
  const height = (OPTIONS.height - GAP * (rows - 1)) / rows
  const tiles = options.flatMap((option, index) => {
    const { fill, ink, outline } = answerStyle(index)
    const isAloneInRow = index % 2 === 0 && index === options.length - 1
    const width = isAloneInRow ? OPTIONS.width : half
    const x = OPTIONS.x + (index % 2) * (half + GAP)
    const y = OPTIONS.y + Math.floor(index / 2) * (height + GAP)
    const mark = { x: x + 28, y: y + (height - MARK) / 2, width: MARK, height: MARK }
    const label = inset({ x: x + 84, y, width: width - 92, height }, 10)
    return [
      shapeElement({ frame: { x, y, width, height }, fill, radius: 20 }),
      shapeElement({ frame: mark, shape: outline, fill: ink }),
      textElement({ frame: label, text: option.text, color: ink, size: 44 }),
    ]
  })
  return [stillTitle(title, TITLE), ...tiles]
}

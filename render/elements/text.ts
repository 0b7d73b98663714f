import type { TextElement } from '#schema/elements/text/text.ts'
import { FONT_FAMILY, type Painter } from '../painter.ts'
import { LINE_HEIGHT, layOutText } from '../text-layout.ts'

export const paintText: Painter<TextElement> = (context, { frame, text, color, size, weight, align }) => {
  const setFont = (px: number) => {
    context.font = `${weight} ${px}px ${FONT_FAMILY}`
  }
  const layout = layOutText(text, frame, size, (line, px) => {
    setFont(px)
    return context.measureText(line).width
  })
  const lineHeight = layout.size * LINE_HEIGHT
  const x = align === 'center' ? frame.x + frame.width / 2 : frame.x
  const top = frame.y + (frame.height - layout.lines.length * lineHeight) / 2
  setFont(layout.size)
  context.fillStyle = color
  context.textAlign = align
  context.textBaseline = 'middle'
  for (const [index, line] of layout.lines.entries())
    context.fillText(line, x, top + (index + 0.5) * lineHeight)
}
